"""Holds a reason's English words to what the engine then does. It shares no code with the coach or the bots.

A claim is found by its words and not by its key, so a reason that is reworded must be thought through again here.
"""

from math import ceil, inf

from sjorovaron import CHANCE, Game
from sjorovaron.i18n import words

CLAIMS = {}
BEST_THROW, RUNNERS_THROW = 6, 3
"""He comes in time if he would with the best of throws, while the chest moves a little slower than usual."""


def is_true(game, action, reason):
    return bool(CLAIMS[words("en")[f"hint.reason.{reason.key}"]](Advice(game, str(action), reason)))


def claim(*sentences):
    return lambda check: CLAIMS.update(dict.fromkeys(sentences, check))


def after(game, *actions):
    game = game.copy()
    for action in actions:
        game.play(action)
    return game


def legal(game):
    return [str(action) for action in game.legal_actions()]


def routes(game):
    return [action for action in legal(game) if action.startswith("go ")]


def pirate(game, seat):
    return game.snapshot()["pirates"][seat]


def holder(game):
    state = game.snapshot()
    return state["rider"] if state["chest"] == "raft" else state["chest"]


def steps(island, start, goal):
    """Over land and by crossings. Only the first and the last cell may be water."""
    if start in island.water and goal in island.neighbours[start] and goal in island.water:
        start_from = {cell for cell in island.neighbours[start] if cell in island.land}
        return 1 + min((steps(island, cell, goal) for cell in start_from), default=inf)
    edge, seen, count = {start}, {start}, 0
    while edge and goal not in edge:
        near = {cell for at in edge for cell in (*island.neighbours[at], *island.crossings_from.get(at, ()))}
        edge = {cell for cell in near - seen if cell in island.land or cell == goal}
        seen, count = seen | edge, count + 1
    return count if edge else inf


def ways_off(game):
    state = game.snapshot()
    return [*state["boats"], *[game.island.jetty] * (state["raft"] == "moored")]


def takings(game, go):
    return [event.to_dict() for event in game.copy().play(go) if event.to_dict()["type"].startswith("took_")]


def idle(game):
    """The next actions of a pirate who shoots nobody and takes nothing. One with the chest makes for a way off."""
    seat, offered = game.to_act, legal(game)
    if routes(game):
        return [min(offered, key=lambda go: len(takings(game, go)))]
    if "walk" in offered and holder(game) == seat:
        moves = [["walk", f"die {pips}", go] for pips in range(1, RUNNERS_THROW + 1) for go in _thrown(game, pips)]
        moves += [[call, "die 6"] for call in offered if call.startswith(("jump", "wade"))]

        def to_go(move):
            stop = (move[2:] or move)[0].split()[-1]
            return min((steps(game.island, stop, cell) for cell in ways_off(game)), default=inf)

        return min(moves, key=to_go, default=["walk", "die 1"])
    verbs = ("end", "rest", "wait", "sail", "drift", "climb", "ashore", "walk", "float", "wade", "jump")
    action = next(action for verb in verbs for action in offered if action.startswith(verb))
    pips = {"sail": RUNNERS_THROW, "drift": RUNNERS_THROW, "wade": 6, "jump": 6}.get(action.split()[0], 1)
    return [action, f"die {pips}"] if after(game, action).to_act == CHANCE else [action]


def _thrown(game, pips):
    return routes(after(game, "walk", f"die {pips}"))


class Advice:
    def __init__(self, game, action, reason):
        self.game, self.action, self.verb = game, action, action.split()[0]
        self.island, self.me = game.island, game.to_act
        self.named, self.site, self.count = reason.seat, reason.cell, reason.count
        self.state, self.here = game.snapshot(), pirate(game, game.to_act)["at"]
        self.rival = None if reason.seat is None else pirate(game, reason.seat)

    def then(self, *actions):
        return after(self.game, self.action, *actions)

    def throws(self, works):
        """How many of a walk's throws offer a route that `works`, given the game and the route."""
        thrown = (self.then(f"die {pips}") for pips in range(1, 7))
        return sum(any(works(game, go) for go in routes(game)) for game in thrown)

    def may_shoot(self, game, go):
        """Before his turn is over."""
        game = game.copy()
        goes_on = "turn_began" not in [event.to_dict()["type"] for event in game.play(go)]
        return goes_on and f"shoot {self.named}" in legal(game)

    def in_line(self, cell):
        """Whether the named pirate has nothing between him and that cell, when the one advised has left his own."""
        others = [it for seat, it in enumerate(self.state["pirates"]) if seat != self.me and it["wounded"] is None]
        between = self.island.lines_from(self.rival["at"]).get(cell)
        return between is not None and not any(it["at"] in between for it in others)

    def turns(self, actions, wanted, until=lambda game: False):
        """The game at the start of each of his turns after these actions, while everybody idles."""
        game, starts = self.game.copy(), []
        while len(starts) < wanted and not game.over:
            for action in actions or idle(game):
                began = [event.seat for event in game.play(action) if event.to_dict()["type"] == "turn_began"]
                starts += [game.copy()] * (self.me in began)
            if until(game):
                break
            actions = []
        return starts

    def next_turn(self):
        return self.turns([self.action], 1)

    def leads_to(self, goal, turns_there=0, arriving=True, until=lambda game: False):
        """Nearer, with time left to come there. Of a walk, that must hold for most throws."""

        def in_time(*actions):
            stop = next(action for action in actions[::-1] if not action.startswith("die")).split()[-1]
            if not (left := steps(self.island, stop, goal)) < steps(self.island, self.here, goal):
                return False
            walking = ceil((left - (goal in self.island.water)) / BEST_THROW)
            wanted = max(1, walking + turns_there) if arriving else 1
            return holder(self.game) == self.me or len(self.turns(actions, wanted, until)) >= wanted

        if self.verb != "walk":
            return in_time(self.action, *["die 6"] * (self.verb in ("jump", "wade")))
        best = (
            (pips, min(gos, key=lambda go: steps(self.island, go.split()[-1], goal)))
            for pips in range(1, 7)
            if (gos := _thrown(self.game, pips))
        )
        return sum(in_time("walk", f"die {pips}", go) for pips, go in best) > 3

    def nears(self, goal):
        """As `leads_to`, where one more turn is all that it takes."""
        return self.leads_to(goal, arriving=False)

    def is_nearest_way_off(self):
        away = {cell: steps(self.island, self.rival["at"], cell) for cell in ways_off(self.game)}
        return self.state["chest"] == self.named and away.get(self.site) == min(away.values())

    def lies_in_wait(self):
        return steps(self.island, self.action.split()[-1], self.site) <= 3 and self.next_turn()

    def can_dig(self):
        return self.rival["knows"] and not self.rival["out"] and self.state["chest"] == "buried"

    def mortar_is_of_use(self):
        """It hits only a boat that casts off, and the raft with a rider."""
        taken = [it["at"] for seat, it in enumerate(self.state["pirates"]) if seat != self.me and it["wounded"] is None]
        return holder(self.game) not in (self.me, None) and self.island.mortar not in taken


@claim("there is nothing else to do just now")
def _(it):
    return legal(it.game) == [it.action]


@claim("the throw will show where it is best to go")
def _(it):
    return it.verb == "walk" and it.throws(lambda *_: True)


@claim("only a hit can keep the chest from getting away")
def _(it):
    missed, hit = it.then("miss"), it.then("hit")
    while not missed.over and holder(missed) == it.named and missed.snapshot()["round"] < it.state["round"] + 40:
        missed = after(missed, *idle(missed))
    escaping = it.named in (it.state["casting_off"], it.state["rider"])
    return escaping and missed.winner == it.named and hit.winner != it.named and _is_down(hit, it.named)


def _is_down(game, seat):
    return pirate(game, seat)["out"] or pirate(game, seat)["wounded"] is not None


@claim("a hit stops the one who has the chest")
def _(it):
    return it.action == f"shoot {holder(it.game)}" and _is_down(it.then("hit"), holder(it.game))


@claim("a hit puts {name} out of the game")
def _(it):
    return not it.rival["out"] and pirate(it.then("hit"), it.named)["out"]


def _loses_turns(it):
    return it.rival["wounded"] is None and pirate(it.then("hit"), it.named)["wounded"] == it.count


claim("a hit costs {name} {count} turns")(_loses_turns)
claim("{name} knows where to dig, and loses {count} turns if hit")(lambda it: it.can_dig() and _loses_turns(it))


@claim("after a hit, {count} map pieces lie there for the taking")
def _(it):
    victim = pirate(it.then("hit"), it.named)
    turns = len(it.turns([it.action, "hit"], 9, lambda game: not _is_down(game, it.named))) + (not it.state["moved"])
    within_reach = steps(it.island, it.here, victim["at"]) <= BEST_THROW * turns
    return victim["pieces"] == it.count and not victim["swimming"] and within_reach


@claim("a pirate who is pushed in must float with the current")
def _(it):
    return it.verb == "push" and pirate(it.then(), it.named)["swept"]


@claim("one good throw gives the chest")
def _(it):
    return holder(it.game) != it.me and holder(it.then("die 6")) == it.me


@claim("the mortar can sink a boat or the raft that has the chest")
def _(it):
    return pirate(it.then(), it.me)["at"] == it.island.mortar and it.mortar_is_of_use() and it.next_turn()


@claim("that leads towards the mortar, which can sink a boat or the raft")
def _(it):
    return it.mortar_is_of_use() and it.leads_to(it.island.mortar, turns_there=1)


@claim("the current ends in the open sea")
def _(it):
    cell = it.here
    for _ in it.island.water:
        cell = it.island.downstream.get(cell)
    return it.verb == "ashore" and cell is None


@claim("whoever rides the raft past the last sea mark wins")
def _(it):
    game = it.then("die 6")
    while not game.over:
        game = after(game, *idle(game))
    return (game.winner, game.snapshot()["ending"]) == (it.me, "raft")


claim("{count} throws in 6 reach the loot")(lambda it: it.throws(takings) == it.count > 0)


@claim("{count} throws in 6 give a clear shot at {name}")
def _(it):
    return f"shoot {it.named}" not in legal(it.game) and it.throws(it.may_shoot) == it.count > 0


@claim("whatever the throw, the shot can be saved until after the move")
def _(it):
    return f"shoot {it.named}" in legal(it.game) and it.throws(it.may_shoot) == 6


@claim("the boat casts off with the chest, and one round unhit wins")
def _(it):
    game = it.then()
    while not game.over and game.snapshot()["casting_off"] == it.me:
        game = after(game, *idle(game))
    return game.winner == it.me


claim("that way takes the chest")(lambda it: holder(it.game) != it.me and holder(it.then()) == it.me)


@claim("that way makes the map whole")
def _(it):
    return pirate(it.game, it.me)["pieces"] < pirate(it.then(), it.me)["pieces"] == 8


@claim("that way takes {count} map pieces")
def _(it):
    return pirate(it.then(), it.me)["pieces"] - pirate(it.game, it.me)["pieces"] == it.count > 0


def _may_next_turn(it, *verbs):
    return any(set(verbs) & set(legal(game)) for game in it.next_turn())


claim("from the jetty, the raft can sail next turn")(lambda it: _may_next_turn(it, "sail"))
claim("from there the chest is within reach")(lambda it: _may_next_turn(it, "dig", "drag", "board"))


@claim("that is {site}, where the digging can start next turn")
def _(it):
    return it.action.split()[-1] == it.site and _may_next_turn(it, "dig")


def _had_the_shot(it):
    return not pirate(it.game, it.me)["swimming"] and it.in_line(it.here)


@claim("from there, there is a clear shot at {name}")
def _(it):
    return it.may_shoot(it.game, it.action) and not _had_the_shot(it)


claim("that keeps {name} in the line of fire")(lambda it: it.may_shoot(it.game, it.action) and _had_the_shot(it))


@claim("from there {name} can be pushed into the water")
def _(it):
    return any(action.startswith(f"push {it.named} ") for action in legal(it.then()))


def _keeps_clear(it, cells):
    armed = not it.rival["wounded"] and not it.rival["swimming"]
    return armed and not it.in_line(it.action.split()[-1]) and any(map(it.in_line, cells))


claim("that is out of {name}’s line of fire")(lambda it: _keeps_clear(it, [it.here]))
claim("that keeps clear of {name}’s line of fire")(
    lambda it: _keeps_clear(it, [go.split()[-1] for go in routes(it.game)])
)


@claim("that leads further away from {name}")
def _(it):
    return steps(it.island, it.action.split()[-1], it.rival["at"]) > steps(it.island, it.here, it.rival["at"])


@claim("that lies in wait for {name}, close by {site}")
def _(it):
    return it.can_dig() and it.site in [site.cell for site in it.island.sites] and it.lies_in_wait()


claim("that lies in wait by {name}’s nearest way off the island")(
    lambda it: it.is_nearest_way_off() and it.lies_in_wait()
)
claim("that leads towards {name}’s nearest way off the island")(
    lambda it: it.is_nearest_way_off() and it.leads_to(it.site)
)


def _leads_to_the_site(it):
    return it.state["chest"] == "buried" and it.game.view(it.me).site == it.site and it.nears(it.site)


claim("that leads towards {site}, where the chest lies")(_leads_to_the_site)
claim("that leads towards {site}, where the chest lies and {name} can dig")(
    lambda it: it.can_dig() and _leads_to_the_site(it)
)


@claim("that leads towards {site}, where {name} seems to be going")
def _(it):
    game = Game(it.island, it.game.players, it.game.rules)
    for action in it.game.history:
        if not pirate(game, it.named)["knows"]:
            game.play(action)
    then, now = (steps(it.island, at, it.site) for at in (pirate(game, it.named)["at"], it.rival["at"]))
    return it.can_dig() and now < then and it.nears(it.site)


@claim("that brings the chest nearer a boat")
def _(it):
    return holder(it.game) == it.me and it.site in it.state["boats"] and it.nears(it.site)


@claim("that brings the chest nearer the raft")
def _(it):
    return holder(it.game) == it.me and it.state["raft"] == "moored" and it.nears(it.island.jetty)


@claim("that leads towards the chest, which is anybody’s")
def _(it):
    cell = it.state["raft"] if holder(it.game) is None else it.state["chest"]
    return cell in it.island.terrain and it.leads_to(cell)


claim("that closes in on {name} and the chest")(lambda it: holder(it.game) == it.named and it.nears(it.rival["at"]))
claim("that closes in on {name}, who knows where to dig")(lambda it: it.can_dig() and it.nears(it.rival["at"]))
claim("that closes in on {name}, who has some of the map")(lambda it: it.rival["pieces"] and it.nears(it.rival["at"]))
claim("that leads towards the map that has washed up")(lambda it: any(map(it.nears, it.state["washed_up"])))


@claim("that leads towards {name}, who lies wounded with loot")
def _(it):
    has_loot = it.rival["pieces"] or holder(it.game) == it.named
    return has_loot and it.leads_to(it.rival["at"], until=lambda game: pirate(game, it.named)["wounded"] is None)
