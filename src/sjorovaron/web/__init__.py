"""The front end: templates, styles and scripts. It knows nothing of the rules, or of who serves it."""

from pathlib import Path

STATIC = Path(__file__).parent / "static"
