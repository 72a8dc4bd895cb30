"""Turns every kind of refusal into the same JSON: a `detail` in words and a `cause` as a code."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from ..engine import IllegalAction
from ..table.refusals import Reason, Refused
from .messages import Refusal
from .words import language_of, words

STATUS: dict[Reason, int] = {
    "unknown_token": 401,
    "no_token": 401,
    "out_of_turn": 403,
    "game_is_over": 403,
    "no_such_game": 404,
    "stale_version": 409,
    "game_is_not_over": 409,
    "damaged_game": 410,
    "nothing_to_undo": 422,
    "storage_failed": 503,
}


class Malformed(Exception):
    """A request has the right form, but names something that this server lacks."""


def described(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """The refusals of a route, for OpenAPI."""
    return {status: {"model": Refusal, "description": HTTPStatus(status).phrase} for status in statuses}


def refuse(
    request: Request, status: int, cause: str, detail: str | None = None, headers: Mapping[str, str] | None = None
) -> JSONResponse:
    detail = detail or words(language_of(request))[f"cause.{cause}"]
    # A detail may quote the request, and JSON lets through half characters that UTF-8 cannot carry.
    return JSONResponse({"detail": detail.encode(errors="replace").decode(), "cause": cause}, status, headers)


def install(app: FastAPI) -> None:
    @app.exception_handler(Refused)
    async def refused(request: Request, error: Refused) -> JSONResponse:
        status = STATUS[error.reason]
        return refuse(request, status, error.reason, headers={"WWW-Authenticate": "Bearer"} if status == 401 else None)

    @app.exception_handler(IllegalAction)
    async def illegal(request: Request, error: IllegalAction) -> JSONResponse:
        return refuse(request, 422, error.cause)

    @app.exception_handler(Malformed)
    async def malformed(request: Request, error: Malformed) -> JSONResponse:
        return refuse(request, 422, "malformed", str(error))

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> JSONResponse:
        return refuse(request, 422, "malformed", "; ".join(map(_fault, error.errors()[:5])))

    @app.exception_handler(HTTPException)
    async def other(request: Request, error: HTTPException) -> JSONResponse:
        if error.status_code == 400:  # FastAPI's answer to a body that it cannot even decode
            return refuse(request, 422, "malformed", "the body is not valid JSON")
        if error.status_code in (413, 429):  # raised by our guards, with the cause as their detail
            return refuse(request, error.status_code, error.detail, headers=error.headers)
        return refuse(
            request, error.status_code, HTTPStatus(error.status_code).name.lower(), error.detail, error.headers
        )


def _fault(error: Mapping[str, Any]) -> str:
    if error["type"] == "json_invalid":
        return f"the body is not valid JSON: {error['ctx']['error']}"
    place = ".".join(str(part)[:40] for part in error["loc"][1:])
    return f"{place}: {error['msg']}" if place else "the body must be a JSON object, sent as application/json"
