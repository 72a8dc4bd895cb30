"""Answers the page's requests, as the server's routes do. Each page has a host of its own, on the same storage."""

import asyncio
import hashlib
import json
import time
import traceback
from dataclasses import asdict, replace
from typing import TYPE_CHECKING, Any

from pydantic import TypeAdapter, ValidationError

from ..bots import LEVELS, make_bot
from ..engine import Action, IllegalAction, View
from ..i18n import Wording, wording
from ..table.change import Change
from ..table.commands import dispatch, moves, new_game
from ..table.errors import Refused
from ..table.protocol.command_bodies import Command
from ..table.protocol.messages import Refusal
from ..table.protocol.replay import replay_data
from ..table.protocol.requests import GameWanted
from ..table.protocol.validation import problem_at
from ..table.protocol.viewer import Viewer
from ..table.record import BadRecord
from ..table.state import Setup, TableState
from ..table.state.tokens import hash_token, new_id
from ..table.table import Table
from . import saved_files
from .browser import Browser, or_refused
from .browser_store import BrowserStore

if TYPE_CHECKING:
    from ..coach.reviewer import Reviewer

RETRY_SECONDS = 5
SLICE_SECONDS = 0.5
SLOWNESS = 2.5
"""Of Python in a browser. A review gets so much longer, so that it covers as much of the game."""


class LocalHost:
    def __init__(self, browser: Browser, language: str) -> None:
        self._browser, self._language = browser, language
        self._store = BrowserStore(browser)
        self._tables: dict[str, Table] = {}
        self._reviews: dict[str, tuple[Reviewer, float]] = {}
        self._following: asyncio.Task[None] | None = None

    async def answer(self, request: str) -> str:
        """`request` is the name of one of the public methods below, and its arguments."""
        name, arguments = json.loads(request)
        try:
            return json.dumps({"answer": await getattr(self, name)(*arguments)})
        except (Refused, IllegalAction, BadRecord, ValidationError) as error:
            return json.dumps({"refusal": self._in_words(error)})

    async def follow(self, id: str, tokens: list[str]) -> None:
        """From now on the page is told of this game, and its bots move."""
        table = await self._table(id)
        if any(seat.bot == "captain" for seat in table.state.setup.seats) and not table.state.over:
            await self._fetch_the_captain()
        if self._following:
            self._following.cancel()
        self._following = asyncio.create_task(self._run(table, [*map(hash_token, tokens)]))
        self._following.add_done_callback(self._tell_of_a_fault)

    async def catch_up(self, id: str) -> None:
        """Another tab may have written."""
        await (await self._table(id)).catch_up()

    async def play(self, id: str, token: str, version: int, action: str) -> None:
        await (await self._table(id)).apply(lambda change: moves.act(change, [hash_token(token)], version, action))

    async def command(self, id: str, token: str, body: dict[str, Any]) -> dict[str, Any]:
        command: Command = TypeAdapter(Command).validate_python(body)
        available = new_game.Available({}, LEVELS)
        await (await self._table(id)).apply(lambda change: dispatch.run(change, hash_token(token), command, available))
        return {}

    async def rematch(self, id: str, token: str, digest: str | None) -> dict[str, str]:
        """Its id follows from this game's, so asking again, from any tab, gives the same game."""
        table, following = await self._table(id), hashlib.sha256(id.encode()).hexdigest()[:32]
        island = await self._store.island(digest) if digest else None
        await self._store.add(new_game.opening(new_game.rematch_setup(table.state, island), id=following))
        await table.apply(lambda change: new_game.invite_to_rematch(change, hash_token(token), following))
        return {"id": following, "commitment": (await self._table(following)).state.setup.dice.commitment}

    async def hint(self, id: str, token: str) -> dict[str, Any]:
        state = (await self._table(id)).state
        view = state.view_for_a_hint(state.seat_of(hash_token(token)))
        await self._fetch_the_captain()
        from ..coach import hints

        return {"version": state.version, **asdict(hints.hint(view))}

    async def replay(self, replay: str) -> dict[str, Any]:
        return replay_data(await self._finished(replay))

    async def review(self, replay: str) -> dict[str, Any]:
        """Each request takes the work a step further."""
        if replay not in self._reviews:
            await self._fetch_the_captain()
            from ..coach.reviewer import Reviewer

            state = await self._finished(replay)
            self._reviews[replay] = Reviewer(state.game, [seat.bot for seat in state.setup.seats]), 0
        (reviewer, spent), began = self._reviews[replay], time.monotonic()
        while (now := time.monotonic() - began) < SLICE_SECONDS and not reviewer.done:
            reviewer.step((spent + now) / SLOWNESS)
        self._reviews[replay] = reviewer, spent + now
        review, so_far = (reviewer.review(), None) if reviewer.done else (None, reviewer.so_far())
        return {"progress": reviewer.progress, "review": review and asdict(review), "so_far": so_far and asdict(so_far)}

    async def file(self, source: dict[str, str]) -> str:
        """A game that is followed is saved from memory, so this works when the storage does not."""
        state = (
            (await self._table(source["game"])).state if "game" in source else await self._finished(source["replay"])
        )
        return saved_files.write(state)

    async def open_file(self, content: str) -> dict[str, str]:
        """`content` is the file's bytes, in hexadecimal. The answer leads to its game, or to its replay."""
        await or_refused(self._browser.install("rest"))
        setup, actions = saved_files.read(bytes.fromhex(content))
        if not await self._store.keep_island(setup.island.digest):
            raise BadRecord("record.unknown_island")
        in_play = setup.settings.stage == "playing"
        if in_play and (bot := next((each.bot for each in setup.seats if each.bot not in (None, *LEVELS)), None)):
            raise BadRecord("record.unknown_bot", name=bot)
        opening = Change(TableState(new_id(), _for_this_device(setup), changes=-1))
        for action in actions:
            opening.play(action)
        if in_play:
            opening.play_until_a_choice()
        await self._store.add(opening, listed=in_play)
        return {"game": opening.after.id} if in_play else {"replay": setup.settings.replay}

    async def _table(self, id: str) -> Table:
        if id not in self._tables:
            # The page that sets a game up only writes down what is wanted, so that it need not start Python too.
            if "wanted" in (kept := await self._store.read(id)):
                wanted = GameWanted.model_validate(kept["wanted"])
                available = new_game.Available({wanted.island: await self._store.island(kept["island"])}, LEVELS)
                setup, _ = new_game.game_setup(wanted, available)
                await self._store.add(new_game.opening(_for_this_device(setup), id=id))
            state, _ = await self._store.load(id)
            self._tables.setdefault(id, Table(state, self._store, time.time, _ask_bot))
        return self._tables[id]

    async def _finished(self, replay: str) -> TableState:
        state = (await self._table(await self._store.with_replay(replay))).state
        if not state.over:
            raise Refused("no_such_game")
        return state

    async def _run(self, table: Table, token_hashes: list[str]) -> None:
        """Every open tab lets the bots move, since any other may be closed. A move that comes second is dropped."""
        changed = asyncio.Event()
        viewer = Viewer(token_hashes, changed.set)
        with table.viewed_by(viewer):
            while not table.deleted:
                changed.clear()
                if news := viewer.take_update(table.state, table.present).news(table.clock()):
                    self._browser.tell(json.dumps(news))
                if table.state.awaits != "bot":
                    await changed.wait()
                    continue
                try:
                    await table.play_bot()
                except Refused as refused:
                    if not table.deleted:
                        self._browser.tell(json.dumps({"refusal": self._in_words(refused)}))
                        await asyncio.sleep(RETRY_SECONDS)
        self._browser.tell(json.dumps({"refusal": self._in_words(Refused("no_such_game"))}))

    async def _fetch_the_captain(self) -> None:
        await or_refused(self._browser.install("numpy"), "local.no_captain")

    def _tell_of_a_fault(self, following: "asyncio.Task[None]") -> None:
        """Or the page would wait for ever."""
        if not following.cancelled() and (error := following.exception()):
            self._browser.tell(json.dumps({"fault": "".join(traceback.format_exception(error))}))

    def _in_words(self, error: Refused | IllegalAction | BadRecord | ValidationError) -> Refusal:
        words: Wording | None
        match error:
            case Refused():
                cause, words = str(error.reason), error.wording
            case IllegalAction():
                cause, words = str(error.cause), None
            case BadRecord():
                cause, words = "bad_record", error.refusal
            case ValidationError():
                cause, words = "malformed", problem_at(error.errors()[0]["loc"], error.errors()[0])
        return {"cause": cause, "detail": (words or wording(f"cause.{cause}"))(self._language)}


def _for_this_device(setup: Setup) -> Setup:
    """All its people sit at one screen, so a seat needs no secret: its token is the name of its first pirate."""
    host = next((seat for seat in setup.seats if not seat.bot), None)
    seats = (
        seat if seat.bot else replace(seat, token_hash=hash_token(seat.pirate), rank="host" if seat is host else None)
        for seat in setup.seats
    )
    return replace(setup, seats=tuple(seats))


async def _ask_bot(name: str, seed: int, view: View, style: str | None) -> Action | str:
    return make_bot(name, seed, style=style).choose(view)
