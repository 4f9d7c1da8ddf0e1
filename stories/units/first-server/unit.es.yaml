title: Tu primer servidor MCP
