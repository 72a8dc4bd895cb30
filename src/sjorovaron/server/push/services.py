"""Which addresses a message may be sent to. A client names the address, so any other would let it aim the server."""

import re
from collections.abc import Collection

# Chrome's and those built on it, Firefox's, Safari's and Edge's.
_KNOWN = re.compile(
    r"https://(fcm\.googleapis\.com|jmt17\.google\.com|"
    r"([a-z0-9-]+\.)+(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))"
)
_ENDPOINT = re.compile(r"(https?://[^/]+)/[!-~]*")


def service_of(endpoint: str, named: Collection[str]) -> str | None:
    """Its origin, if that is a browser's known push service, or one that the host has named."""
    found = _ENDPOINT.fullmatch(endpoint)
    return found[1] if found and (_KNOWN.fullmatch(found[1]) or found[1] in named) else None
