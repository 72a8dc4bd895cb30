"""Hosts tables over HTTP and WebSockets. It knows nothing of the rules."""
