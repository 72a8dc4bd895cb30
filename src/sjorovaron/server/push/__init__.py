"""Tells a player by Web Push that it is his turn."""
