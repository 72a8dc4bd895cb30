"""The laboratory: many games between bots, and their statistics."""
