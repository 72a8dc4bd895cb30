"""An experiment's results for people: as text, and as an HTML page."""
