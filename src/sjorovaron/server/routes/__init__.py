"""The HTTP routes and the WebSocket, a file for each topic."""
