"""Makes islands that look like places and play well."""

from .new_island import new_island

__all__ = ["new_island"]
