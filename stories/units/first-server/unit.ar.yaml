title: خادم MCP الأول لك
