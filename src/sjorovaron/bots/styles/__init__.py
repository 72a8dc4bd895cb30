"""Styles of play. Each says what a pirate likes, and every level leans that way as far as he can afford."""

from .characters import Avenger, Brawler, Dandy, Gunslinger, Rafter, Sneak
from .style import Plain, Style

BY_NAME: dict[str, type[Style]] = {
    style.__name__.lower(): style for style in (Avenger, Dandy, Gunslinger, Rafter, Brawler, Sneak)
}

__all__ = ["BY_NAME", "Plain", "Style"]
