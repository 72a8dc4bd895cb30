"""The server's password, which is asked before anything new is stored for a stranger."""

import hmac
from urllib.parse import unquote_to_bytes

from starlette.requests import HTTPConnection

from ..error_responses import Denied
from .rate_limits import Limits, client_of

HEADER = "Sjorovaron-Password"


def admit_new_game(request: HTTPConnection, password: str | None, limits: Limits) -> None:
    require_password(request, password, limits)
    limits.count_game(request)


def require_password(request: HTTPConnection, password: str | None, limits: Limits) -> None:
    if password is not None:
        if (given := request.headers.get(HEADER)) is None:
            raise Denied(403, "password_needed")
        with limits.guesses.guess(client_of(request)):
            if not hmac.compare_digest(unquote_to_bytes(given), password.encode(errors="replace")):
                raise Denied(403, "wrong_password")
