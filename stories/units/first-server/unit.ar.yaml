title: أول خادم MCP لك
