"""How the bots are kept. Unlike the experiment, this has no bearing on the result."""

from dataclasses import dataclass, field
from pathlib import Path

PATIENCE = 30.0


@dataclass(frozen=True)
class WorkerOptions:
    patience: float = PATIENCE
    """The seconds that one choice may take."""
    folder: Path = field(default_factory=Path.cwd)
    """Where their modules may lie, besides Python's path."""
