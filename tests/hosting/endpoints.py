"""How a client reaches a server: directly, or through nginx."""

import json
import socket
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect

from tests.hosting.services import NAME
from tests.servers import hear


class Endpoint:
    """Straight to a server."""

    def __init__(self, port):
        self.port = port

    def client(self, address="127.0.0.1"):
        """From that address on loopback."""
        transport = httpx.HTTPTransport(verify=False, local_address=address)  # there is no TLS to load certificates for
        return httpx.Client(base_url=f"http://127.0.0.1:{self.port}", transport=transport, timeout=60, trust_env=False)

    @contextmanager
    def live(self, id, tokens=()):
        with socket.create_connection(("127.0.0.1", self.port)) as connection, self._upgrade(connection, id) as live:
            live.send(json.dumps({"tokens": list(tokens)}))
            yield live

    def _upgrade(self, connection, id):
        return connect(f"ws://127.0.0.1:{self.port}/api/games/{id}/live", sock=connection, **_SOCKET_OPTIONS)


class ProxyEndpoint(Endpoint):
    """Through nginx, as a browser at the public address would come."""

    def __init__(self, port, tls):
        self.port, self._tls, self._host = port, tls, f"{NAME}:{port}"
        self.url = f"https://{self._host}/pirates/"

    def client(self, address="127.0.0.1"):
        return httpx.Client(
            base_url=f"https://127.0.0.1:{self.port}/pirates",
            headers={"Host": self._host, "Origin": f"https://{self._host}"},
            transport=httpx.HTTPTransport(verify=self._tls, local_address=address),
            timeout=60,
            trust_env=False,
        )

    def _upgrade(self, connection, id):
        url = f"wss://{self._host}/pirates/api/games/{id}/live"
        return connect(url, sock=connection, ssl=self._tls, origin=f"https://{self._host}", **_SOCKET_OPTIONS)


_SOCKET_OPTIONS = {"open_timeout": 60, "max_size": None, "max_queue": None, "ping_interval": None}


def hear_until(live, key, wanted):
    """The next news under this key that is as wanted."""
    while not wanted(news := hear(live, key)[key]):
        pass
    return news


def present(company):
    return [seat["here"] for seat in company["seats"]]
