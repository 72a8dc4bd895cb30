"""The computer pirates: a view in, an action out."""

from .levels import LEVELS, STYLES, Bot, make_bot

__all__ = ["LEVELS", "STYLES", "Bot", "make_bot"]
