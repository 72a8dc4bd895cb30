"""Rules of thumb: distances, goals, shots and cover. The mate plays by them, and the others borrow some."""
