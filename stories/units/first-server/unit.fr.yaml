title: Ton premier serveur MCP
