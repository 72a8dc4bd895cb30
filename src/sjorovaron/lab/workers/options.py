"""How the workers run the bots. Unlike the experiment, this does not affect the results."""

from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class WorkerOptions:
    patience: float = 30.0
    """The seconds that one choice may take."""
    folder: Path = field(default_factory=Path.cwd)
    """Where the modules of custom bots are looked for, after Python's path."""
