"""Routes, the live connection, pages, and the words in Swedish and English. It knows nothing of the rules."""
