'''Draw a board and a position as text, and play on from it.

    game = scene("A . b . .", pieces={"b": 3})
    game.walk(3, to="d1")
    assert game.pieces("A") == 3

A drawing has a line for each row and a word for each cell. As in an island file, rows 2, 4, ... sit half a cell
to the right. A word is made of these signs, and is land unless one of them says otherwise:

    . = o ~ : # ^   land, water, lake, open sea, chasm, jungle, rock
    A to F          the pirate in seat 0 to 5. A small letter lies wounded, and one who is not drawn is out
    X               a site; the chest is buried at the first
    U               a boat; the first is the one that A started from, the second B's, and so on
    M  J            the mortar, the jetty
    R               the raft afloat, with the chest; a capital on it is its rider
    $               the chest, dug up: carried by the first pirate in the word, else loose, or sunk in water

So "Ab" stands over a wounded man, "=B" swims, "A$U" has the chest on a boat and "RC" rides the raft:

    scene("""
        . A$J . . . BM
         = = = = = = =
    """)

Each stretch of water flows east and out to sea, unless `currents` says otherwise. The first is the raft's course.
Whatever every island has but the drawing lacks is put away behind a wall of rock below it.

`place` sets the same kind of position on a whole island:

    place(SAMPLE, {"A$": "i7", "b": "j7", "C": "l8"})

Both return a `Scene`, whose `game` is a real `Game`.
'''

import re
from itertools import groupby

from sjorovaron import Game, IllegalAction, Island, Rules
from sjorovaron.engine.actions import BURY
from sjorovaron.engine.cells import cell_name
from sjorovaron.engine.chapters import turns
from sjorovaron.engine.game import resume
from sjorovaron.engine.island_plan import BOATS, SITES, Crossing, Plan, Site, Terrain
from sjorovaron.engine.state import Pirate, State

LETTERS = "ABCDEF"
_TERRAIN = "".join(Terrain)
_WORD = re.compile(f"[{re.escape(_TERRAIN)}A-Fa-fXUMJR$]+")
_STOREROOM = SITES + BOATS + 2


def seat_of(letter):
    return LETTERS.index(letter.upper())


def scene(drawing, *, currents=None, crossings=(), launch=None, **position):
    """A game on a drawn board. `position` is as for `place`.

    currents    as in an island file: ["a1 b1 b2", "c1 b2"]
    crossings   kind, ends and fall cell: ["jump a1 c1 b1", "ford c1 e1 d1"]
    launch      by default the last cell of the course that is next to the jetty
    """
    grid = [line.split() for line in drawing.strip().splitlines()]
    words = {cell_name(column, row): word for row, line in enumerate(grid) for column, word in enumerate(line)}
    assert all(map(_WORD.fullmatch, words.values())), f"unknown sign in {drawing}"
    island = _drawn_island(grid, words, currents, crossings, launch)
    return _set_up(island, words, **position)


def place(island, signs, **position):
    """A game on a whole island, given as such or as its file. `signs` says where each is: {"A$": "c4", "b": "d4"}.

    turn        whose turn starts now: "A"
    players     by default up to the last letter used, and at least two
    rules       a `Rules`
    pieces      {"b": 3}; the others hold none
    wounded     turns left to sit out: {"b": 1}; otherwise 3
    knows       who knows the site: "AC"
    swept       who is swept: "B"
    site        where the chest is or was buried; by default the first site
    chest       "spilled" makes a `$` without a pirate, or beneath one, lie in a ravine
    boats       the boats in the game, in seat order; by default the island's first
    washed_up   {"a1": 2}
    keeper      who throws for an empty raft; by default the last seat
    raft        "gone" if it is destroyed
    casting_off who is casting off: "B"
    extra_turns those still to come for the pirate whose turn it is
    """
    island = island if isinstance(island, Island) else Island.load(island)
    words = {}
    for word, cell in signs.items():
        assert cell in island.land or cell in island.water, f"{word} cannot be on {cell}"
        words[cell] = words.get(cell, "") + word
    return _set_up(island, words, **position)


class Scene:
    """A game, with pirates called by their letters. Whatever plays returns the events that it caused."""

    def __init__(self, game: Game):
        self.game = game

    def play(self, *actions):
        return [event for action in actions for event in self.game.play(action)]

    def throw(self, call, pips):
        return self.play(call, f"die {pips}")

    def walk(self, pips, *, to=None, by=None, call="walk"):
        """Throws, and takes the route `by`, or else the only one listed that leads `to` that cell."""
        events = self.throw(call, pips)
        if by is None:
            routes = [route for route in self.routes if route.split()[-1] == to]
            assert len(routes) == 1, f"{len(routes)} routes to {to} among {self.routes}"
            by = routes[0]
        return events + self.play(f"go {by}")

    def shoot(self, letter, outcome="hit"):
        return self.play(f"shoot {seat_of(letter)}", outcome)

    def pass_turn(self):
        """Lets the pirate to act do as little as he can, and not shoot: he rests, waits, or walks one step."""
        seat = self.game.to_act
        if "end" in self.legal:
            return self.play("end")
        if idle := [action for action in ("rest", "wait") if action in self.legal]:
            events = self.play(idle[0])
        else:
            events = self.throw("walk", 1)
            events += self.play(f"go {self.routes[0]}") if self.routes else []
        return events + (self.play("end") if self.game.to_act == seat and "end" in self.legal else [])

    def refusal(self, action):
        """The cause for which the action is refused."""
        try:
            self.game.copy().play(action)
        except IllegalAction as refused:
            return refused.cause
        raise AssertionError(f"{action} is allowed")

    @property
    def legal(self):
        return {str(action) for action in self.game.legal_actions()}

    @property
    def routes(self):
        return [" ".join(action.cells) for action in self.game.legal_actions() if action.verb == "go"]

    @property
    def stops(self):
        return {route.split()[-1] for route in self.routes}

    @property
    def to_act(self):
        """A letter, CHANCE or None."""
        actor = self.game.to_act
        return LETTERS[actor] if isinstance(actor, int) else actor

    @property
    def winner(self):
        return None if self.game.winner is None else LETTERS[self.game.winner]

    @property
    def chest(self):
        """The letter of its carrier, "buried", "raft", or how and where it lies: "sunk on c2"."""
        chest = self["chest"]
        if isinstance(chest, int):
            return LETTERS[chest]
        return chest if chest in ("buried", "raft") else f"{self['chest_is']} on {chest}"

    def __getitem__(self, key):
        """A key of the snapshot."""
        return self.game.snapshot()[key]

    def pirate(self, letter):
        return self["pirates"][seat_of(letter)]

    def at(self, letter):
        return self.pirate(letter)["at"]

    def pieces(self, letter):
        return self.pirate(letter)["pieces"]

    def wounded(self, letter):
        return self.pirate(letter)["wounded"]

    def view(self, letter):
        return self.game.view(None if letter is None else seat_of(letter))


def _drawn_island(grid, words, currents, crossings, launch):
    width = max(_STOREROOM, *map(len, grid))
    rows = ["".join(map(_terrain_of, line)).ljust(width, "~") for line in grid]
    spare = (cell_name(column, len(grid) + 1) for column in range(width))
    rows += ["^" * width, "." * width]
    if not any(_eastward(rows)):
        rows.append("=" * width)

    def marked(sign, count):
        cells = [cell for cell, word in words.items() if sign in word]
        return (*cells, *(next(spare) for _ in range(count - len(cells))))

    streams = tuple(tuple(current.split()) for current in currents) if currents else tuple(_eastward(rows))
    (jetty,), (mortar,) = marked("J", 1), marked("M", 1)
    plan = {
        "name": {"en": "A scene"},
        "rows": tuple(rows),
        "currents": streams,
        "jetty": jetty,
        "mortar": mortar,
        "boats": marked("U", BOATS),
        "sites": tuple(Site(cell, {"en": cell}) for cell in marked("X", SITES)),
        "crossings": tuple(Crossing(kind, (a, b), fall) for kind, a, b, fall in map(str.split, crossings)),
    }
    if launch is None:
        island = Island(Plan(**plan, launch=jetty))
        launch = next((cell for cell in island.course[::-1] if cell in island.neighbours[jetty]), jetty)
    return Island(Plan(**plan, launch=launch))


def _terrain_of(word):
    return next((sign for sign in word if sign in _TERRAIN), "=" if "R" in word else ".")


def _eastward(rows):
    for row, signs in enumerate(rows):
        for wet, stretch in groupby(enumerate(signs), key=lambda pair: pair[1] in "=o"):
            if wet:
                yield tuple(cell_name(column, row) for column, _ in stretch)


def _set_up(
    island, words, *, turn="A", players=None, rules=None, pieces=(), wounded=(), knows="", swept="", site=None,
    chest=None, boats=None, washed_up=(), keeper=None, raft=None, casting_off=None, extra_turns=0,
):  # fmt: skip
    drawn = {sign: cell for cell, word in words.items() for sign in word if sign in LETTERS + LETTERS.lower()}
    players = players or max(2, *(seat_of(letter) + 1 for letter in drawn))
    boats = tuple(island.boats[:players] if boats is None else boats)
    pirates = [Pirate(seat, boat=(*boats, *island.boats)[seat], out=True) for seat in range(players)]
    for letter, cell in drawn.items():
        pirate = pirates[seat_of(letter)]
        pirate.at, pirate.out, pirate.wounded = cell, False, 3 if letter.islower() else None
    for letter, count in dict(pieces).items():
        pirates[seat_of(letter)].pieces = count
    for letter, count in dict(wounded).items():
        pirates[seat_of(letter)].wounded = count
    for letter in knows:
        pirates[seat_of(letter)].knows = True
    for letter in swept:
        pirates[seat_of(letter)].swept = True

    sites = [place.cell for place in island.sites]
    state = State(island, rules or Rules(), pirates, site=site or sites[0], boats=boats, round=1)
    state.washed_up, state.raft, state.extra_turns = dict(washed_up), raft or "moored", extra_turns
    state.casting_off = None if casting_off is None else seat_of(casting_off)
    for cell, word in words.items():
        there = [pirates[seat_of(sign)] for sign in word if sign in drawn]
        if "R" in word:
            state.raft, state.raft_at = "afloat", cell
            state.lay_chest("on_raft")
            state.rider = there[0].seat if there else None
            state.keeper = None if there else players - 1 if keeper is None else seat_of(keeper)
        elif "$" in word and cell in island.water:
            state.lay_chest("sunk", cell)
        elif "$" in word and there and chest is None:
            state.carry_chest(there[0])
        elif "$" in word:
            state.lay_chest(chest or "loose", cell)
    state.site_shown = state.chest != "buried"
    turns.begin_turn(state, seat_of(turn))
    state.events.clear()
    return Scene(resume(state, [BURY[sites.index(state.site)]]))
