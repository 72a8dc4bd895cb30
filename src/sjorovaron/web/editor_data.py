"""What the editor's page needs of the painter and the generator."""

from functools import cache
from typing import Any

from ..art import svg
from ..islands.generation.names import HABITATS, names_of

_SPRITES = ("arrow", "jetty", "tower", "three-stones", "tuft", "tree-green", "peak-sharp", "bone", "bubbles", "wave")


@cache
def landmarks() -> dict[str, Any]:
    """As js/editor/landmarks.js describes them."""
    return {name: {"habitat": liked[0].name.lower(), "names": names_of(name)} for name, liked in HABITATS.items()}


@cache
def editor_sprites() -> str:
    """Their ids begin with "island-", since the game's own sprites use some of the same."""
    used = "".join(map(svg.sprite, [*_SPRITES, *(f"landmark-{name}" for name in HABITATS)]))
    return svg.prefix_ids(svg.definitions(used, "island"), "island-")
