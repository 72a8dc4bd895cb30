"""How a server is hosted: where others reach it, and what it lets them do."""

import ipaddress
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

# Nobody on the internet can own a name under these, and so cannot point one at this server.
_HOME_DOMAINS = (".local", ".localdomain", ".lan", ".home", ".home.arpa", ".internal", ".test", ".fritz.box")


@dataclass(frozen=True)
class ServerConfig:
    public_url: str | None = None
    """The front page as others reach it. It ends with a slash."""
    lan_url: str | None = None
    """The same on the home network, if the server listens there."""
    beyond_loopback: bool = False
    password: str | None = field(default=None, repr=False)
    expiry: timedelta | None = None
    limit_factor: float = 1
    own_bots: Mapping[str, str] = field(default_factory=dict)
    """The host's: the "module:Class" of each, by the name that it is offered under."""
    push_services: Collection[str] = ()
    """The origins of those that may be sent to, besides the browsers' known ones."""

    def answers_to(self, host: str) -> bool:
        """Another site's page must not reach us under that site's own name."""
        name = _name(host)
        if name is None:
            return False
        if _address(name) or _is_loopback(name) or (self.public_url and name == urlsplit(self.public_url).hostname):
            return True
        return self.beyond_loopback and ("." not in name or name.endswith(_HOME_DOMAINS))

    def trusts(self, origin: str, host: str) -> bool:
        """Whether a page from there is one of ours."""
        origin = origin.lower()
        return origin.partition("://")[2] == host.lower() or (self.public_url or "").startswith(f"{origin}/")

    def front_page(self, request: HTTPConnection) -> str | None:
        """The address to give to others. Never one on loopback, which would lead each to his own machine."""
        host = request.headers.get("host", "")
        if self.public_url or _is_loopback(_name(host) or "localhost"):
            return self.public_url or self.lan_url
        return f"{request.url.scheme}://{host}/"


def read_public_url(typed: str) -> str:
    """As a browser would write it. Raises ValueError, which names the cause."""
    url = urlsplit(typed.strip())
    if url.scheme not in ("http", "https") or not url.hostname or url.query or url.fragment or url.username:
        raise ValueError("it must be the front page's whole address, such as https://example.org/pirates/")
    name = f"[{url.hostname}]" if ":" in url.hostname else url.hostname.encode("idna").decode()
    port = "" if url.port in (None, {"http": 80, "https": 443}[url.scheme]) else f":{url.port}"
    return f"{url.scheme}://{name}{port}{url.path.rstrip('/')}/"


def _name(host: str) -> str | None:
    try:
        url = urlsplit(f"//{host}")
        return (url.hostname or "").removesuffix(".") or None if url.netloc == host and "@" not in host else None
    except ValueError:
        return None


def _address(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name)
    except ValueError:
        return None


def _is_loopback(name: str) -> bool:
    address = _address(name)
    return address.is_loopback or address.is_unspecified if address else f".{name}".endswith(".localhost")
