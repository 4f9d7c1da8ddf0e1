title: Seu primeiro servidor MCP
