"""Writes the game as plain files for any static host. In the browser, `local` takes the server's place."""
