"""The captain as a teacher: a hint from one seat's view, and the review of a game. It has no words for people."""
