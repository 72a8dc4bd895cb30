"""The public state as JSON data. It is an allow-list: what is not named here is not shown."""

from typing import Any, Final, Literal

from .state import State

CHANCE: Final = "chance"
Actor = int | Literal["chance"] | None


def to_act(state: State) -> Actor:
    awaiting = state.awaiting
    if awaiting == "throw" or awaiting == "bury":
        return CHANCE
    return None if awaiting == "nothing" else state.turn


def phase(state: State) -> Literal["setup", "battle", "hunt", "flight"]:
    if state.chest != "buried":
        return "flight"
    if any(pirate.knows for pirate in state.pirates):
        return "hunt"
    return "battle" if state.round else "setup"


def snapshot(state: State) -> dict[str, Any]:
    chest = {"buried": "buried", "carried": state.carrier, "on_raft": "raft"}.get(state.chest, state.chest_at)
    return {
        "to_act": to_act(state),
        "pirates": [
            {
                "at": pirate.at or None,
                "wounded": pirate.wounded,
                "pieces": pirate.pieces,
                "knows": pirate.knows,
                "out": pirate.out,
                "swimming": state.is_swimmer(pirate),
                "swept": pirate.swept,
                "boat": pirate.boat or None,
            }
            for pirate in state.pirates
        ],
        "chest": chest,
        "raft": state.raft_at or state.raft,
        "boats": list(state.boats),
        "winner": state.winner,
        "ending": state.ending,
        "phase": phase(state),
        "round": state.round,
        "turn": state.turn,
        "extra_turns": state.extra_turns,
        "steps": state.steps,
        "moved": state.moved,
        "chest_is": state.chest,
        "washed_up": dict(state.washed_up),
        "rider": state.rider,
        "casting_off": state.casting_off,
    }
