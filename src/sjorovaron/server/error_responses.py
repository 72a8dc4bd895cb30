"""Turns every kind of refusal into the same JSON: a `detail` in words and a `cause` as a code."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection

from ..engine import IllegalAction, IslandError
from ..i18n import ENGLISH, Wording, wording, words
from ..table.errors import Reason, Refused
from ..table.protocol.messages import Refusal
from ..table.protocol.validation import place, problem_at
from .island_faults import island_refused
from .language import language_of

_REASONS: dict[int, tuple[Reason, ...]] = {
    401: ("unknown_token", "unknown_pass", "no_token"),
    403: ("out_of_turn", "game_is_over", "not_the_host", "talk_is_off", "hints_are_off"),
    404: ("no_such_game", "no_such_code"),
    410: ("damaged_game",),
    422: ("nothing_to_undo", "malformed"),
    503: ("storage_failed", "coach_is_busy", "coach_failed"),
}


class Denied(HTTPException):
    """The server's own refusal, where Refused is a table's. Without a `wording`, the cause's words are used."""

    def __init__(
        self, status: int, cause: str, wording: Wording | None = None, headers: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(status, headers=headers)
        self.cause, self.wording = cause, wording


AnyRefusal = Denied | Refused | IllegalAction


def status_of(error: AnyRefusal) -> int:
    if isinstance(error, Refused):  # all the others are at odds with how the table stands
        return next((status for status, reasons in _REASONS.items() if error.reason in reasons), 409)
    return error.status_code if isinstance(error, Denied) else 422


def cause_of(error: AnyRefusal) -> str:
    return error.reason if isinstance(error, Refused) else error.cause


def in_words(request: HTTPConnection, error: AnyRefusal) -> Refusal:
    cause = cause_of(error)
    own = None if isinstance(error, IllegalAction) else error.wording
    detail = (own or wording(f"cause.{cause}"))(language_of(request))
    return {"detail": _encodable(detail), "cause": cause}


def _encodable(text: str) -> str:
    """It may quote the request, and JSON lets through half characters that UTF-8 cannot carry."""
    return text.encode(errors="replace").decode()


def error_response(request: HTTPConnection, error: AnyRefusal) -> JSONResponse:
    status = status_of(error)
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else error.headers if isinstance(error, Denied) else None
    return JSONResponse(in_words(request, error), status, headers)


def described(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """The refusals of a route, for OpenAPI."""
    return {status: {"model": Refusal, "description": HTTPStatus(status).phrase} for status in statuses}


def install(app: FastAPI) -> None:
    app.add_exception_handler(IslandError, island_refused)

    @app.exception_handler(Denied)
    @app.exception_handler(Refused)
    @app.exception_handler(IllegalAction)
    async def refused(request: Request, error: AnyRefusal) -> JSONResponse:
        return error_response(request, error)

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> JSONResponse:
        found = error.errors()[:5]
        refused = Refused("malformed", lambda language: "; ".join(_describe(each)(language) for each in found))
        places = [_encodable(place(each["loc"][1:])) for each in found]
        return JSONResponse(in_words(request, refused) | {"places": places}, status_of(refused))

    @app.exception_handler(ClientDisconnect)
    async def cut_short(request: Request, _: ClientDisconnect) -> JSONResponse:
        return error_response(request, Refused("malformed", wording("invalid.body.cut_short")))

    @app.exception_handler(HTTPException)
    async def other(request: Request, error: HTTPException) -> JSONResponse:
        if error.status_code == 400:  # FastAPI's answer to a body that it cannot even decode
            return error_response(request, Refused("malformed", wording("invalid.body.not_json")))
        cause = HTTPStatus(error.status_code).name.lower()
        key = f"cause.{cause}" if f"cause.{cause}" in words(ENGLISH) else "cause.malformed"
        return error_response(request, Denied(error.status_code, cause, wording(key), error.headers))


def _describe(error: Mapping[str, Any]) -> Wording:
    path = error["loc"][1:] or (("order",) if error["type"].startswith("union_tag") else ())
    if error["type"] == "json_invalid":
        return wording("invalid.body.not_json")
    if not path:
        return wording("invalid.body.not_an_object")
    return problem_at(path, error)
