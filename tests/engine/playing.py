"""Seeded random games. Pure chance seldom digs up the chest, so most moves are steered along a plot."""

from dataclasses import dataclass
from functools import cache
from random import Random

from sjorovaron import CHANCE, Game, Island, Rules
from sjorovaron.engine.actions import HIT, MORTAR, WAIT
from sjorovaron.engine.analysis import known_state
from sjorovaron.engine.cells import cell_name
from sjorovaron.islands.odd_islands import random_island

FAR = 1000


@dataclass(frozen=True)
class Plot:
    steered: float = 0.9
    """The share of moves that serve the plot; the others are random."""
    flee_by: str = "boat"
    """Or "raft". He who finds no boat left takes the raft, and the other way round."""
    pistols_in_flight: bool = True
    gunner: bool = False
    """One pirate runs to the mortar once the chest is up, and never misses."""
    swim: bool = False
    """Everybody looks for a crossing to fall from, and floats on."""


def new_game(seed):
    """The built-in islands and odd ones by turns, with every size of table and every option."""
    rng = Random(f"table {seed}")
    island = random_island(seed) if seed % 2 else Island.load("skerry" if seed % 4 else "kidd")
    rules = Rules(rng.randint(1, 5), rng.choice([None, None, True, False]), rng.randint(1, 3), rng.randint(0, 5))
    return Game(island, 2 + seed % 5, rules)


def choose(game, plot, rng):
    if game.to_act == CHANCE:
        if plot.gunner and game.history[-1:] == (MORTAR,):
            return HIT
        actions, odds = zip(*game.chance_outcomes(), strict=True)
        return rng.choices(actions, odds)[0]
    actions = game.legal_actions()
    rng.shuffle(actions)
    if len(actions) == 1 or actions[0].verb == "boat" or rng.random() > plot.steered:
        return actions[0]
    return min(actions, key=_reluctance(known_state(game.view(game.to_act)), plot))


def any_action(game, rng):
    """Well formed, and near enough to the pirate whose turn it is that it is sometimes legal."""
    island, snapshot = game.island, game.snapshot()
    cell = snapshot["pirates"][snapshot["turn"]]["at"] or cell_name(0, 0)
    route = [cell := rng.choice(island.neighbours[cell]) for _ in range(snapshot["steps"] or 2)]
    seat = rng.randint(-1, game.players)
    plain = "hit miss walk ashore float dig drag board sail rest wait mortar drift end"
    return rng.choice(
        [
            *plain.split(),
            *(f"{verb} {rng.randint(0, 10)}" for verb in ("bury", "die")),
            *(f"{verb} {rng.choice(route)}" for verb in ("boat", "jump", "wade", "climb")),
            f"shoot {seat}",
            f"push {seat} {route[0]}",
            f"go {' '.join(route)}",
        ]
    )


def _reluctance(state, plot):
    """Ranks the actions of the pirate to act: he takes the lowest."""
    pirate = state.pirates[state.turn]
    others = [other for other in state.pirates if other.seat != state.carrier and not other.out]
    is_gunner = plot.gunner and state.chest != "buried" and others[-1:] == [pirate] and pirate.seat != state.rider
    goals = [state.island.mortar] if is_gunner else _goals(state, pirate, plot)
    ways = [_steps_to(state.island, goal) for goal in goals]

    def way_from(cell):
        return min((way.get(cell, FAR) for way in ways), default=FAR)

    def rank(action):
        match action.verb:
            case "mortar" | "dig" | "drag" | "board":
                return -3
            case "shoot":
                return -2 if state.chest == "buried" or plot.pistols_in_flight else FAR
            case "jump" | "wade":
                return -1 if plot.swim or way_from(action.cells[0]) < way_from(pirate.at) else FAR
            case "go":
                return way_from(action.cells[-1])
            case "float":
                return -1 if plot.swim else FAR
        return -1 if is_gunner and action == WAIT else 0

    return rank


def _goals(state, pirate, plot):
    island = state.island
    if plot.swim:
        return list(island.crossings_from)
    if state.carrier == pirate.seat:
        by_raft = state.raft == "moored" and (plot.flee_by == "raft" or not state.boats)
        return [island.jetty] if by_raft else state.boats
    if state.chest == "buried" and pirate.knows:
        return [state.site]
    if state.chest == "buried":
        holders = [other for other in state.pirates if other.pieces and other is not pirate]
        wounded = [other for other in holders if other.wounded]
        return [*state.washed_up, *(other.at for other in wounded or holders)]
    return [state.chest_at or state.raft_at or state.pirates[state.carrier].at]


@cache
def _steps_to(island, goal):
    steps = {goal: 0}
    queue = [goal]
    for cell in queue:
        for near in (*island.neighbours[cell], *island.crossings_from.get(cell, ())):
            if near in island.land and near not in steps:
                steps[near] = steps[cell] + 1
                queue.append(near)
    return steps
