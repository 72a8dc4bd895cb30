"""The rules of Sjörövarön: islands, actions, events and views. It throws no dice and stores nothing."""

from .actions import Action
from .events import Event
from .game import Game, View
from .geometry import Geometry
from .island import Island, IslandError
from .refusal import Cause, IllegalAction
from .rules import Rules
from .snapshot import CHANCE

__all__ = [
    "CHANCE",
    "Action",
    "Cause",
    "Event",
    "Game",
    "Geometry",
    "IllegalAction",
    "Island",
    "IslandError",
    "Rules",
    "View",
]
