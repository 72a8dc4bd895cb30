"""How long a review takes, and how long a live table's bot waits meanwhile: python -m benchmarks.review"""

import random
import statistics
import tempfile
import time
from pathlib import Path

import httpx

from sjorovaron import Action, Game, Island, Rules
from sjorovaron.bots import make_bot
from sjorovaron.table import record
from sjorovaron.table.commands.new_game import opening
from sjorovaron.table.dice import Dice
from sjorovaron.table.record_import import MAX_ACTIONS
from sjorovaron.table.state import PIRATES, Seat, Setup
from tests.server.matches import Match
from tests.servers import Server

GAMES = {
    "a usual game": (4, None),
    "a long one": (6, 900),
    "the longest": (6, MAX_ACTIONS),
}
POLL_SECONDS = 0.12  # as the page


def played(players: int, length: int | None) -> record.Record:
    """By mates on Kidd's Island. To reach a `length`, they dawdle in the hunt, which is the dearest to review."""
    seats = tuple(Seat(pirate, bot="mate", bot_seed=1) for pirate in PIRATES[:players])
    setup, mate, rng = Setup(Island.load("kidd"), Rules(), seats, Dice(bytes(32))), make_bot("mate"), random.Random(1)
    change = opening(setup)
    assert change.log
    while not (game := change.log.game).over and len(game.history) < (length or MAX_ACTIONS) - 1:
        assert isinstance(game.to_act, int)
        dawdling = length and game.snapshot()["phase"] == "hunt"
        change.play(dawdle(game, rng) if dawdling else mate.choose(game.view(game.to_act)))
        change.play_until_a_choice()
    return record.write(setup, game)


def dawdle(game: Game, rng: random.Random) -> Action:
    legal = game.legal_actions()
    return rng.choice([action for action in legal if action.verb in ("walk", "go", "ashore", "end")] or legal)


def bots_answer(client: httpx.Client) -> float:
    """The seconds until a mate has picked his boat in a new game."""
    game, began = Match.start(client, seats=[{}, {"bot": "mate"}]), time.monotonic()
    while game.look()["version"] == 1:
        time.sleep(0.005)
    return time.monotonic() - began


def told(waits: list[float]) -> str:
    return f"a live table's bot answers in {1000 * statistics.median(waits):.0f} ms, at most {1000 * max(waits):.0f}"


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client,
    ):
        print(f"With no review, {told([bots_answer(client) for _ in range(21)][1:])}")
        for name, (players, length) in GAMES.items():
            written = played(players, length)
            replay = client.post("/api/replays", content=written.model_dump_json()).json()["replay"]
            began, waits = time.monotonic(), []
            while not (review := client.get(f"/api/replays/{replay}/review").json()["review"]):
                waits.append(bots_answer(client))
                time.sleep(POLL_SECONDS)
            took, length = time.monotonic() - began, len(written.actions)
            print(f"{name.capitalize()}, of {players} pirates and {length} actions, is ready in {took:.1f} s")
            print(f"  with the last {length - review['start'] + 1} actions counted; {told(waits)}")


if __name__ == "__main__":
    main()
