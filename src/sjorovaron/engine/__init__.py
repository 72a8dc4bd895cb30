"""The rules of Sjörövarön: islands, actions, events and views. It throws no dice and stores nothing."""

from .island import Island
from .plan import IslandError

__all__ = ["Island", "IslandError"]
