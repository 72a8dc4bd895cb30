"""Sjörövarön, the Swedish pirate board game. These names, and `bots.make_bot`, are its public Python interface."""

from .engine import (
    CHANCE,
    Action,
    Cause,
    Event,
    Game,
    Geometry,
    IllegalAction,
    Island,
    IslandError,
    Rules,
    View,
    events,
)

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
    "events",
]
