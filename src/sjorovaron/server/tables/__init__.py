"""Keeps the tables of one server in memory, and runs them in the background."""
