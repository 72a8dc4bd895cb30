"""Who is asking: a seat, by its token, or an onlooker."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from ...table.errors import Refused
from ...table.state import TableState
from ...table.state.tokens import hash_token

_BEARER = HTTPBearer(auto_error=False, description="A seat's token. Without one, the caller is an onlooker.")


async def _caller(
    request: Request, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)]
) -> str | None:
    if "authorization" not in request.headers:
        return None
    return hash_token(bearer.credentials if bearer else "")


Caller = Annotated[str | None, Depends(_caller)]
"""The hash of his token, if he has sent one."""


def require_token(caller: str | None) -> str:
    if caller is None:
        raise Refused("no_token")
    return caller


def seats_of(caller: str | None, state: TableState) -> list[int]:
    """Refuses a token that holds no seat."""
    return [] if caller is None else [state.seat_of(caller)]
