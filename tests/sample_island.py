from pathlib import Path

SAMPLE = Path(__file__).with_name("samples") / "island-1.toml"
"""For tests that name cells: the built-in islands are rebalanced now and then, and this one never."""
