"""The routes of a game, which the page and any script share. The functions' names are OpenAPI's operation ids."""

from fastapi import APIRouter, Request, Response

from ...table import record
from ...table.commands import moves, new_game
from ...table.errors import Refused
from ...table.protocol.messages import Report
from ...table.protocol.reports import report
from ...table.protocol.requests import ActionWanted, GameWanted, LobbyWanted, RematchWanted
from ...table.state import PIRATES, TableState
from ..config import ServerConfig
from ..error_responses import described
from ..island_library import IslandLibrary
from ..security.auth import Caller, require_token, seats_of
from ..security.password import admit_new_game
from ..security.rate_limits import Limits
from ..tables.registry import Registry
from .responses import PAGES_OWN, GameBegun, LobbyOpened, Options, Rematch


def routes(
    registry: Registry, available: new_game.Available, library: IslandLibrary, config: ServerConfig, limits: Limits
) -> APIRouter:
    router = APIRouter(prefix="/api")

    @router.get("/options")
    async def options() -> Options:
        """The names that a new game may use."""
        names = {key: dict(island.name) for key, island in available.islands.items()}
        return Options(islands=names, bots=list(available.bots), pirates=list(PIRATES))

    @router.post("/games", status_code=201, responses=described(413, 422))
    async def start_game(wanted: GameWanted, request: Request) -> GameBegun:
        """Starts a game, and buries the chest. The first person is its host."""
        setup, tokens = new_game.game_setup(wanted, await library.available_with(wanted.island, request))
        admit_new_game(request, config.password, limits)
        return GameBegun(id=(await registry.open(setup)).id, tokens=tokens, commitment=setup.dice.commitment)

    @router.post("/lobbies", status_code=201, tags=[PAGES_OWN], responses=described(413, 422))
    async def open_lobby(wanted: LobbyWanted, request: Request) -> LobbyOpened:
        """A game that has not begun, with no seats yet. The first to sit down is its host."""
        setup = new_game.lobby_setup(wanted, await library.available_with(wanted.island, request))
        admit_new_game(request, config.password, limits)
        table = await registry.open(setup)
        return LobbyOpened(id=table.id, code=setup.settings.code or "", commitment=setup.dice.commitment)

    @router.get("/games/{id}", responses=described(401, 404, 409, 410, 422))
    async def look(id: str, caller: Caller) -> Report:
        """The game as the caller may know it."""
        table = await registry.fresh_table(id)
        return report(table.state, seats_of(caller, table.state), table.clock())

    @router.post("/games/{id}/actions", responses=described(401, 404, 409, 410, 413, 422))
    async def act(id: str, wanted: ActionWanted, caller: Caller) -> Report:
        """Plays an action, or "undo". It answers once the action, and the throw that it calls for, are stored."""
        table, token_hash = await registry.table(id), require_token(caller)
        await table.apply(lambda change: moves.act(change, [token_hash], wanted.version, wanted.action))
        return report(table.state, seats_of(caller, table.state), table.clock())

    @router.get("/games/{id}/record", responses=described(401, 404, 409, 410, 422))
    async def game_record(id: str, caller: Caller, response: Response) -> record.Record:
        """The record of a game that is over."""
        state = (await registry.fresh_table(id)).state
        seats_of(caller, state)
        return download(state, response)

    @router.post("/games/{id}/rematch", responses=described(401, 404, 409, 410, 413, 422))
    async def rematch(id: str, caller: Caller, request: Request, wanted: RematchWanted | None = None) -> Rematch:
        """The next game of the same crew, with the second seat first. Their tokens hold there too."""
        table = await registry.fresh_table(id)
        table.state.seat_of(token_hash := require_token(caller))
        limits.count_game(request)
        name = wanted.island if wanted else None
        island = None if name is None else (await library.available_with(name, request)).island(name)
        following = await registry.rematch(table, token_hash, island)
        return Rematch(id=following.id, commitment=following.state.setup.dice.commitment)

    @router.delete("/games/{id}", status_code=204, responses=described(401, 404, 410, 422))
    async def delete(id: str, caller: Caller) -> None:
        """The host deletes the game for everybody, with its talk and its replay."""
        table = await registry.fresh_table(id)
        table.state.holder(require_token(caller)).require_host()
        await table.delete()

    return router


def download(state: TableState, response: Response) -> record.Record:
    if not state.over:
        raise Refused("game_is_not_over")
    response.headers["Content-Disposition"] = (
        f'attachment; filename="sjorovaron-{state.setup.settings.replay[:8]}.json"'
    )
    return record.write(state.setup, state.game)
