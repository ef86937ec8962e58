"""The page, the HTTP API and the MCP server."""
