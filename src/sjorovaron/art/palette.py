"""The colours that several drawings share."""

DEEP_SEA = "#14506f"
SHALLOWS = "#78d0c4"
FOAM = "#f6fcf2"
INK = "#3b2a1a"
CREAM = "#fff6dc"
SAND = "#f4e1a9"
CLIFF = "#66535a"
RED = "#b5301c"
NAVY = "#17506e"

# As in the page's stylesheets.
TEXT = "#33220f"
PAPER = "#fffaea"
GOLD = "#ffd65a"
COATS = {
    "hook": "#2b5fb4",
    "markisen": "#c8322b",
    "tjo-pang": "#e3a812",
    "svullo": "#5da53c",
    "hannibal": "#7d8791",
    "manskaran": "#3a3340",
}
