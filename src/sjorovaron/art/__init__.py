"""An island in, SVG out: `paint` gives the picture, and `layout` says where things lie on it."""

from .painting import paint
from .placing import Layout, layout
from .tearing import torn

__all__ = ["Layout", "layout", "paint", "torn"]
