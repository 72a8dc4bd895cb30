"""Makes islands that look like places and play well: whole ones, and the rest of one that somebody has begun.

What `generate` returns is public, and must be the same everywhere. So nothing here may depend on the order of a set,
or use `math`, `**` or `sum` on floats, whose last digits differ between platforms and versions of Python.
"""

from .finishing import finish
from .new_island import new_island

__all__ = ["finish", "new_island"]
