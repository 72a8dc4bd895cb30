"""Games being played: seats, dice, the bots' turns, storage and records. It knows nothing of HTTP."""
