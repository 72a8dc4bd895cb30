"""Hints from one seat's view, and the review of a game, both by the captain. The catalogues word them."""
