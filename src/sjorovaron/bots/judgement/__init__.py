"""The captain's eye for a position: each pirate's chance to win, as a turn begins."""
