"""What a bot is, and how one is made from its name."""

import inspect
from importlib import import_module
from typing import Protocol

from ..engine import Action, View
from .deckhand import Deckhand
from .mate import Mate


class Bot(Protocol):
    def choose(self, view: View) -> Action | str:
        """A legal action, or its notation. Asked only when the view's seat is to act."""


_SHIPPED: dict[str, type[Bot]] = {"deckhand": Deckhand, "mate": Mate}

LEVELS = tuple(_SHIPPED)
"""The shipped bots, the weakest first."""


def make_bot(name: str, seed: int = 0) -> Bot:
    """One of LEVELS, or "module:Class". That imports the module, so never pass on a name from a stranger."""
    bot_class = _SHIPPED.get(name) or _import_class(name)
    constructor = inspect.signature(bot_class)
    seeding = {"seed": seed} if "seed" in constructor.parameters else {}
    try:
        constructor.bind(**seeding)
    except TypeError as error:
        raise ValueError(f"the class {name!r} cannot be made from a seed alone: {error}") from error
    return bot_class(**seeding)


def _import_class(name: str) -> type[Bot]:
    module_name, _, class_name = name.partition(":")
    if not all(word.isidentifier() for word in (*module_name.split("."), class_name)):
        raise ValueError(f"there is no bot called {name!r}: use {', '.join(LEVELS)} or module:Class")
    try:
        module = import_module(module_name)
    except ImportError as error:
        raise ValueError(f"the module of the bot {name!r} cannot be imported: {error}") from error
    found = getattr(module, class_name, None)
    if not isinstance(found, type):
        raise ValueError(f"the module {module_name!r} has no class {class_name!r}")
    if not callable(getattr(found, "choose", None)):
        raise ValueError(f"the class {name!r} has no method choose(view)")
    return found
