"""What a table holds, as values that never change."""
