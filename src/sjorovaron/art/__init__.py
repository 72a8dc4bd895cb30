"""Islands and positions as SVG. `layout` says where things lie on an island's picture."""

from .painting import paint
from .placement import Layout, layout
from .position import draw_position
from .torn_map import torn

__all__ = ["Layout", "draw_position", "layout", "paint", "torn"]
