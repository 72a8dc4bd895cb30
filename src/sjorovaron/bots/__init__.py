"""The computer pirates: a view in, an action out."""

from .levels import LEVELS, Bot, make_bot

__all__ = ["LEVELS", "Bot", "make_bot"]
