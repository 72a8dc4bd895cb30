"""The routes of a game, which the page and any script share."""

import asyncio
import random
from collections.abc import Mapping
from dataclasses import replace

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from ...engine import Island
from ...table import record
from ...table.errors import Refused
from ...table.protocol.requests import ActionWanted, GameWanted, LobbyWanted, SeatWanted
from ...table.state.lobby_codes import new_code
from ...table.state.seats import PIRATES, Seat, Settings, Setup, new_token, token_hash
from ...table.state.table_state import Sitting
from ..error_responses import Malformed, described
from ..messages import PAGES_OWN, GameBegun, LobbyOpened, Options, Rematch, Report
from ..orders import listed_bot, listed_island
from ..reports import Json, report
from ..security.auth import Caller, proof_of, seats_of
from ..security.rate_limits import Limits
from ..tables.registry import Harbour


def routes(harbour: Harbour, islands: Mapping[str, Island], limits: Limits) -> APIRouter:
    router = APIRouter()

    def set_up(wanted: LobbyWanted, seats: list[Seat], terms: Settings) -> Setup:
        terms = replace(
            terms, clock=wanted.clock, free_talk=wanted.free_talk, draw_lots=wanted.draw_lots, hints=wanted.hints
        )
        return Setup.with_new_secrets(listed_island(islands, wanted.island), wanted.rules.rules(), seats, terms)

    @router.get("/healthz")
    async def health() -> dict[str, str]:
        """200 when the server can serve."""
        await asyncio.to_thread(harbour.storage.ping)
        return {"status": "ok"}

    @router.get("/metrics", include_in_schema=False)
    async def metrics() -> Response:
        return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)

    @router.get("/api/options")
    async def options() -> Options:
        """The names that a new game may use."""
        names = {key: dict(island.name) for key, island in islands.items()}
        return Options(islands=names, bots=harbour.bots, pirates=list(PIRATES))

    @router.post("/api/games", status_code=201, responses=described(413, 422))
    async def start_game(wanted: GameWanted, request: Request) -> GameBegun:
        """Starts a game, and buries the chest. The first person is its host."""
        crew = _seat_the_crew(wanted.seats, harbour.bots)
        if wanted.draw_lots:
            random.SystemRandom().shuffle(crew)
        setup = set_up(wanted, [seat for seat, _ in crew], Settings())
        limits.admit_game(request)
        table = await harbour.open(setup)
        return GameBegun(id=table.id, tokens=[token for _, token in crew], commitment=setup.dice.commitment)

    @router.post("/api/lobbies", status_code=201, tags=[PAGES_OWN], responses=described(413, 422))
    async def open_lobby(wanted: LobbyWanted, request: Request) -> LobbyOpened:
        """A game that has not begun, with no seats yet. The first to sit down is its host."""
        setup = set_up(wanted, [], Settings("lobby", code := new_code()))
        limits.admit_game(request)
        return LobbyOpened(id=(await harbour.open(setup)).id, code=code, commitment=setup.dice.commitment)

    @router.get("/api/games/{id}", response_model=Report, responses=described(401, 404, 409, 410, 422))
    async def look(id: str, caller: Caller) -> Json:
        """The game as the caller may know it."""
        sitting = (await harbour.fresh_table(id)).sitting
        return report(sitting, seats_of(caller, sitting))

    @router.post("/api/games/{id}/actions", response_model=Report, responses=described(401, 404, 409, 410, 413, 422))
    async def act(id: str, wanted: ActionWanted, caller: Caller) -> Json:
        """Plays an action, or "undo". It answers once the action, and the throw that it calls for, are stored."""
        table, proof = await harbour.table(id), proof_of(caller)
        await table.change(lambda change: change.act(change.before.seat_of(proof), wanted.version, wanted.action))
        return report(table.sitting, seats_of(caller, table.sitting))

    @router.get("/api/games/{id}/record", responses=described(401, 404, 409, 410, 422))
    async def game_record(id: str, caller: Caller, response: Response) -> record.Record:
        """The record of a game that is over."""
        sitting = (await harbour.fresh_table(id)).sitting
        seats_of(caller, sitting)
        return download(sitting, response)

    @router.post("/api/games/{id}/rematch", responses=described(401, 404, 409, 410, 422))
    async def rematch(id: str, caller: Caller, request: Request) -> Rematch:
        """The next game of the same crew, with the second seat first. Their tokens hold there too."""
        table = await harbour.fresh_table(id)
        table.sitting.seat_of(proof := proof_of(caller))
        limits.count_game(request)
        following = await harbour.rematch(table, proof)
        return Rematch(id=following.id, commitment=following.sitting.setup.dice.commitment)

    @router.delete("/api/games/{id}", status_code=204, responses=described(401, 404, 410, 422))
    async def delete(id: str, caller: Caller) -> None:
        """The host deletes the game for everybody, with its talk and its replay."""
        table = await harbour.fresh_table(id)
        table.sitting.holder(proof_of(caller)).need_powers()
        await table.delete()

    return router


def download(sitting: Sitting, response: Response) -> record.Record:
    if not sitting.over:
        raise Refused("game_is_not_over")
    response.headers["Content-Disposition"] = f'attachment; filename="sjorovaron-{sitting.setup.terms.replay[:8]}.json"'
    return record.write(sitting.setup, sitting.log.game)


def _seat_the_crew(wanted: list[SeatWanted], bots: list[str]) -> list[tuple[Seat, str | None]]:
    """Each seat, with its token if it is a person's."""
    picked = [seat.pirate for seat in wanted]
    free = (pirate for pirate in PIRATES if pirate not in picked)
    host = next((seat for seat in wanted if not seat.bot), None)
    crew = []
    for each in wanted:
        if each.pirate is not None and picked.count(each.pirate) > 1:
            raise Malformed(f"pirate: {each.pirate!r} cannot have two seats")
        bot, token = (listed_bot(bots, each.bot), None) if each.bot else (None, new_token())
        seat = Seat(each.pirate or next(free), each.name, bot, each.auto, token_hash=token and token_hash(token))
        crew.append((replace(seat, rank="host") if each is host else seat, token))
    return crew
