"""What a client may send to a table, and what each viewer is sent."""
