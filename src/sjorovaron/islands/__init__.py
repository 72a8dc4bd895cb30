"""An island's file, its checks and its generator, and the built-in islands."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..engine import Island

BUILT_IN = ("kidd", "skerry")
SIZES = ("small", "medium", "large")


def generate(seed: int, size: str = "medium") -> "Island":
    """A sound island, the same for the same arguments on every platform. `size` is one of `SIZES`."""
    # Not at the top, since the engine imports this package.
    from ..engine import Island
    from .file_format import write_data
    from .generation import new_island

    if not isinstance(seed, int) or isinstance(seed, bool):
        raise ValueError(f"the seed must be a whole number, not {seed!r}")
    if size not in SIZES:
        raise ValueError(f"the size must be one of {', '.join(SIZES)}, not {size!r}")
    return Island.from_dict(write_data(new_island(seed, size)))
