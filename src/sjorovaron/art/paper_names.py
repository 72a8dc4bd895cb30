"""The papers that a game can be printed on. Outside `printing`, which is slow to load."""

from typing import Literal

Paper = Literal["a4", "letter", "poster"]
