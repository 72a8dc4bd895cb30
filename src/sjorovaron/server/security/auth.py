"""Who is asking: a seat, by its token, or an onlooker."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from ...table.errors import Refused
from ...table.state.seats import token_hash
from ...table.state.table_state import Sitting

_BEARER = HTTPBearer(auto_error=False, description="A seat's token. Without one, the caller is an onlooker.")


async def _caller(
    request: Request, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)]
) -> str | None:
    if "authorization" not in request.headers:
        return None
    return token_hash(bearer.credentials if bearer else "")


Caller = Annotated[str | None, Depends(_caller)]
"""The hash of his token, if he has sent one."""


def proof_of(caller: str | None) -> str:
    if caller is None:
        raise Refused("no_token")
    return caller


def seats_of(caller: str | None, sitting: Sitting) -> list[int]:
    return [] if caller is None else [sitting.seat_of(caller)]
