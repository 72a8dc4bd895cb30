"""Fits the captain's weights by self-play."""
