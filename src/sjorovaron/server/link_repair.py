"""Redirects a link that a chat has spoilt, such as one with the sentence's full stop, to the page that was meant."""

import re
from urllib.parse import unquote

from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from ..table.state.lobby_codes import read_code

# An id has a fixed length, so whatever follows it is not part of it.
_WITH_ID = r"(?:games|replays)/[0-9a-f]{32}|islands/[0-9a-f]{64}(?!/print\.pdf$)"
_NAMED = r"rules|score|tutorial|editor|islands/new-[a-z]+-[0-9]+|"
_PAGE = re.compile(rf"/(?:({_WITH_ID}).*|({_NAMED})[\W_]*)", re.IGNORECASE | re.DOTALL)
_TELEVISION_WITH_MARKS = re.compile(r"(?:^|&)tv[^a-z0-9=&]", re.IGNORECASE)


class LinkRepair:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        reads = scope["type"] == "http" and scope["method"] in ("GET", "HEAD")
        meant = _meant(scope["path"], scope["query_string"].decode("latin-1")) if reads else None
        if meant is None:
            await self.app(scope, receive, send)
        else:
            # Relative, so that it works under any path. A browser takes the #fragment along.
            root = "../" * (scope["raw_path"].count(b"/") - 1) or "./"
            await RedirectResponse(root + meant)(scope, receive, send)


def _meant(path: str, query: str) -> str | None:
    """From the front page. None if there is nothing to repair."""
    if found := _PAGE.fullmatch(path):
        page = (found[1] or found[2]).lower()
        kept = "tv" if _TELEVISION_WITH_MARKS.search(unquote(query)) else query
        return None if (f"/{page}", kept) == (path, query) else page + f"?{kept}" * bool(kept)
    # The front page looks a code up, since that is where wrong guesses are counted.
    code = read_code(path.removeprefix("/games"))
    return code and f"?code={code}"
