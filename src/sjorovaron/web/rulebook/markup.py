"""Small helpers that write SVG."""

from html import escape

from ...art.grid import Point


def tag(name: str, *children: str, kind: str = "", **attributes: str | float) -> str:
    """`kind` is the class. The children are markup already."""
    if kind:
        attributes["class"] = kind
    written = "".join(
        f' {key}="{escape(value) if isinstance(value, str) else round(value, 1)}"' for key, value in attributes.items()
    )
    return f"<{name}{written}>{''.join(children)}</{name}>"


def pair(point: Point) -> str:
    return f"{point[0]:.1f} {point[1]:.1f}"


def at(point: Point, *children: str, kind: str = "") -> str:
    return tag("g", *children, kind=kind, transform=f"translate({pair(point)})")


def sprite(name: str, transform: str = "scale(1)") -> str:
    """One of those that every page carries."""
    return tag("use", href=f"#{name}", transform=transform)
