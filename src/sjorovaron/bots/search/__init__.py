"""The captain's search: of his own turn, of the turns after it, and for the site."""
