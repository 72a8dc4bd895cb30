"""The rules page: the rules told for reading aloud, with pictures from an island of its own."""
