"""What a bot is, and how one is made from its name."""

import inspect
from importlib import import_module
from typing import Protocol

from ..engine import Action, View
from . import styles


class Bot(Protocol):
    def choose(self, view: View) -> Action | str:
        """A legal action, or its notation. Asked only when the view's seat is to act."""


LEVELS = ("deckhand", "mate", "captain")
"""The shipped bots, the weakest first."""
STYLES = tuple(styles.BY_NAME)
"""The habits that any level can be given."""


def make_bot(name: str, seed: int = 0, work: int | None = None, style: str | None = None) -> Bot:
    """One of LEVELS, or "module:Class". That imports the module, so never pass on a name from a stranger.

    `seed` and `work` go to a constructor that takes them. `work` bounds a search; None leaves it to the bot.
    `style` is one of STYLES, for one of LEVELS.
    """
    # A level is the class of that name in the module of that name. Imported late, since the captain loads NumPy.
    source = f"{__package__}.{name}:{name.title()}" if name in LEVELS else name
    offered: dict[str, object] = {"seed": seed} if work is None else {"seed": seed, "work": work}
    if style is not None:
        if style not in STYLES:
            raise ValueError(f"there is no style called {style!r}: use {', '.join(STYLES)}")
        if name not in LEVELS:
            raise ValueError(f"only {', '.join(LEVELS)} can have a style, not {name!r}")
        offered["style"] = styles.BY_NAME[style]
        if name == "captain":
            source = f"{__package__}.styles.captain:StyledCaptain"
    bot_class = _import_class(source)
    constructor = inspect.signature(bot_class)
    arguments = {key: value for key, value in offered.items() if key in constructor.parameters}
    try:
        constructor.bind(**arguments)
    except TypeError as error:
        raise ValueError(f"the class {name!r} cannot be made from a seed alone: {error}") from error
    return bot_class(**arguments)


def _import_class(name: str) -> type[Bot]:
    module_name, _, class_name = name.partition(":")
    if not all(word.isidentifier() for word in (*module_name.split("."), class_name)):
        raise ValueError(f"there is no bot called {name!r}: use {', '.join(LEVELS)} or module:Class")
    if module_name.endswith(".py"):
        raise ValueError(f"name the module without its .py: {module_name.removesuffix('.py')}:{class_name}")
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
