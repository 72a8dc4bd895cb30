"""The parts of the rules that a game may or may not bring into play."""

from collections.abc import Sequence

from ..engine import Event
from ..engine import events as told

HAPPENINGS = {
    "pistol_hit": "A pistol shot hits",
    "pieces_robbed": "Pieces of the map are robbed",
    "pushed": "Somebody is pushed into the water",
    "jump_tried": "A jump is tried",
    "ford_tried": "A ford is tried",
    "fell_in_water": "Somebody falls into the water",
    "fell_in_ravine": "Somebody falls into a ravine",
    "islet_climbed": "A swimmer climbs onto an islet",
    "lost_at_sea": "Somebody is lost at sea",
    "pieces_washed_up": "Pieces of the map wash up",
    "throw_lost": "A throw is lost",
    "second_knower": "A second pirate learns the site",
    "chest_dug_up": "The chest is dug up",
    "chest_changed_hands": "The chest changes hands",
    "chest_spilled": "The chest spills in a ravine",
    "chest_sunk": "The chest sinks",
    "shot_dead": "Somebody is shot dead",
    "cast_off": "Somebody casts off in a boat",
    "raft_launched": "The raft is launched",
    "raft_adrift": "The raft drifts empty",
    "raft_boarded": "The empty raft is boarded",
    "mortar_fired": "The mortar is fired",
    "boat_destroyed": "The mortar wrecks a boat",
    "raft_destroyed": "The mortar sinks the raft",
}


def happenings(story: Sequence[Event]) -> set[str]:
    found = {happening for event in story if (happening := _happening(event))}
    if len(set(holders(story))) > 1:
        found.add("chest_changed_hands")
    return found


def holders(story: Sequence[Event]) -> list[int]:
    """Who came to hold the chest, in order: the first is he who dug it up."""
    return [
        event.seat
        for event in story
        if isinstance(event, told.TookChest | told.Boarded) or (isinstance(event, told.Searched) and event.found)
    ]


def _happening(event: Event) -> str | None:
    match event:
        case told.Called(call="jump"):
            return "jump_tried"
        case told.Called(call="wade"):
            return "ford_tried"
        case told.Fired(weapon="pistol", hit=True):
            return "pistol_hit"
        case told.Fired(weapon="mortar"):
            return "mortar_fired"
        case told.TookPieces(victim=int()):
            return "pieces_robbed"
        case told.Pushed():
            return "pushed"
        case told.Fell(into=into):
            return f"fell_in_{into}"
        case told.Climbed():
            return "islet_climbed"
        case told.WentOut(fate="drifted"):
            return "lost_at_sea"
        case told.WentOut(fate="shot"):
            return "shot_dead"
        case told.PiecesWashedUp():
            return "pieces_washed_up"
        case told.ThrowLost():
            return "throw_lost"
        case told.LearnedSite(extra_turns=0):
            return "second_knower"
        case told.Searched(chest="buried", found=True):
            return "chest_dug_up"
        case told.ChestDropped(chest="spilled" | "sunk" as how):
            return f"chest_{how}"
        case told.CastingOff():
            return "cast_off"
        case told.RaftMoved(how="launched"):
            return "raft_launched"
        case told.RaftMoved(how="drifted"):
            return "raft_adrift"
        case told.Boarded():
            return "raft_boarded"
        case told.Destroyed(vessel=vessel):
            return f"{vessel}_destroyed"
    return None
