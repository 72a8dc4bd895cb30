"""The colours that more than one part of the picture uses."""

DEEP_SEA = "#14506f"
FOAM = "#f6fcf2"
INK = "#3b2a1a"
CREAM = "#fff6dc"
SAND = "#f4e1a9"
RED = "#b5301c"
NAVY = "#17506e"
