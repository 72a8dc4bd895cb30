"""What keeps a server on the open internet safe: who is asking, and how much he may ask."""
