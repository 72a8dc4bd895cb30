"""Estimates each pirate's chance to win as a turn begins: position → encoding → features → network."""
