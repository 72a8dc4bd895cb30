"""The measurements. Each starts the servers that it needs, one at a time, and adds to the figures."""

import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from statistics import median

from .copies import fill
from .processes import Failure, Generator, Server, generator_for, our_server, their_server

SIDES = ("ours", "theirs")
BY_POST = "ours by POST"
BOT_GAMES = 20
CAPTAINS_GAMES = 30
MOVES_TO_WARM_UP = 10
MOVES_IN = 36
ORIGINALS = 20
MOVES_STORED = 100
VISITS = 200
REOPENED = 20


@dataclass(frozen=True)
class Plan:
    rows: list[int]
    rounds: int
    seconds: int
    games: int
    by_post: bool

    @property
    def live_games(self) -> int:
        return 5 * self.games

    @property
    def stored_games(self) -> tuple[int, int]:
        few = max(5 * self.games, ORIGINALS + REOPENED + 10)
        return few, 10 * few


class Trials:
    def __init__(self, plan: Plan, folder: Path) -> None:
        self.figures: defaultdict[str, defaultdict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
        """By trial and by name, one value a round."""
        self._plan = plan
        self._databases: Iterator[Path] = (folder / f"{number}.sqlite" for number in count())

    def run(self) -> None:
        rows = set(self._plan.rows)
        if rows & {1, 2, 5}:
            sides = SIDES[:1] if not rows & {1, 2} else (*SIDES, BY_POST) if self._plan.by_post else SIDES
            for round in range(self._plan.rounds):
                for side in sides[:: -1 if round % 2 else 1]:
                    self._speed(side)
        if 3 in rows:
            for side in SIDES:
                self._memory(side)
        if 4 in rows:
            self._stored()
        if 6 in rows:
            for _ in range(self._plan.rounds):
                self._beside_captains()

    def _speed(self, side: str) -> None:
        rows = set(self._plan.rows)
        with self._server(side) as server, generator_for(server) as generator:
            generator.do("open", games=self._plan.games, moves=MOVES_TO_WARM_UP)
            if 2 in rows:
                self._time(f"{side}, flat out", server, generator, "flat_out", post=side == BY_POST)
            if rows & {1, 5}:
                self._time(f"{side}, paced", server, generator, "paced", post=side == BY_POST)
            if 5 in rows and side == "ours":  # last, since nothing stops the bots
                generator.do("bots", games=BOT_GAMES)
                self._time("ours beside bots, paced", server, generator, "paced")

    def _memory(self, side: str) -> None:
        _tell(f"{side}, memory")
        with self._server(side) as server, generator_for(server) as generator:
            generator.do("open", games=self._plan.live_games, moves=MOVES_IN)
            if side == "ours":
                generator.do("bots", games=BOT_GAMES)
            usage = server.usage()
            if side == "ours" and usage.processes == 1:
                raise Failure("the bots' workers are not among the server's processes")
            generator.do("open", games=0, moves=0)  # it answers only if no socket has been dropped
        self._note(f"{side}, memory", mib=usage.mib, processes=usage.processes)

    def _stored(self) -> None:
        played = next(self._databases)
        with our_server(played) as server, generator_for(server) as generator:
            generator.do("open", games=ORIGINALS, moves=MOVES_STORED)
        databases = {games: next(self._databases) for games in self._plan.stored_games}
        copies = {games: fill(played, database, games) for games, database in databases.items()}
        for round in range(self._plan.rounds):
            for games in self._plan.stored_games[:: -1 if round % 2 else 1]:
                trial, start = f"ours, {games:,} stored", time.perf_counter()
                with our_server(databases[games]) as server:
                    self._note(trial, start_up=1000 * (time.perf_counter() - start))
                    self._note(trial, front_page=median(server.milliseconds_to_get("") for _ in range(VISITS)))
                    reopened = [server.milliseconds_to_get(f"api/games/{id}") for id in copies[games][:REOPENED]]
                    self._note(trial, reopening=median(reopened))
                    with generator_for(server) as generator:
                        generator.do("open", games=min(self._plan.games, 50), moves=2)
                        self._time(trial, server, generator, "paced", seconds=min(self._plan.seconds, 2))

    def _beside_captains(self) -> None:
        with self._server("ours") as server, generator_for(server) as generator:
            generator.do("captains", games=CAPTAINS_GAMES)
            for trial, task in (("captains", "watch"), ("captains and mates", "mates")):
                _tell(trial)
                start = time.perf_counter()
                answer = generator.do(task, seconds=self._plan.seconds)
                rate = answer["bot_moves"] / (time.perf_counter() - start)
                self._note(trial, bot_rate=rate, standstill=answer["standstill"])
            waits = sorted(answer["waits"])
            self._note(trial, wait=median(waits), wait_p95=waits[int(0.95 * len(waits))], waits=len(waits))

    def _time(
        self, trial: str, server: Server, generator: Generator, task: str, *, post: bool = False, seconds: int = 0
    ) -> None:
        _tell(trial)
        commits, committing = server.commits()
        serving, generating = server.usage().cpu_seconds, generator.usage().cpu_seconds
        start = time.perf_counter()
        answer = generator.do(task, seconds=seconds or self._plan.seconds, post=post)
        spent = time.perf_counter() - start
        self._note(
            trial,
            rate=answer["moves"] / spent,
            server=100 * (server.usage().cpu_seconds - serving) / spent,
            generator=100 * (generator.usage().cpu_seconds - generating) / spent,
            bot_rate=answer["bot_moves"] / spent,
        )
        if took := sorted(answer.get("took", [])):
            self._note(trial, median=median(took), p99=took[int(0.99 * len(took))], late=median(answer["late"]))
        now, in_all = server.commits()
        if now > commits:
            self._note(trial, commit=1000 * (in_all - committing) / (now - commits), commits=(now - commits) / spent)

    def _note(self, trial: str, **figures: float) -> None:
        for name, value in figures.items():
            self.figures[trial][name].append(value)

    def _server(self, side: str) -> AbstractContextManager[Server]:
        return their_server() if side == "theirs" else our_server(next(self._databases))


def _tell(trial: str) -> None:
    print(f"measuring {trial}", file=sys.stderr)
