"""Servers in processes of their own, and the ways in to them."""

import json
import re
import socket
import sys
from contextlib import ExitStack, contextmanager

import httpx
from websockets.sync.client import connect

from tests.hosting.services import NAME, Postgres, reserved_port
from tests.servers import Server, hear

# The command with a quicker scheduler, so that servers race for every bot's turn. It never catches up merely because
# time has passed, which would hide a lost notification.
HASTY = (
    sys.executable,
    "-c",
    """
from sjorovaron import cli
from sjorovaron.server.tables import peers, scheduler
scheduler.TICK_SECONDS, scheduler.ORPHAN_SECONDS, scheduler.CATCH_UP_SECONDS, peers.SILENT_SECONDS = 0.1, 0, 1e9, 2
cli.main()
""",
    "serve",
)


class Door:
    """Straight to a server."""

    def __init__(self, port):
        self.port = port

    def client(self, address="127.0.0.1"):
        """From that address on loopback."""
        transport = httpx.HTTPTransport(verify=False, local_address=address)  # there is no TLS to load certificates for
        return httpx.Client(base_url=f"http://127.0.0.1:{self.port}", transport=transport, timeout=60, trust_env=False)

    @contextmanager
    def live(self, id, tokens=()):
        with socket.create_connection(("127.0.0.1", self.port)) as line, self._upgrade(line, id) as live:
            live.send(json.dumps({"tokens": list(tokens)}))
            yield live

    def _upgrade(self, line, id):
        return connect(f"ws://127.0.0.1:{self.port}/api/games/{id}/live", sock=line, **_PATIENT)


class FrontDoor(Door):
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

    def _upgrade(self, line, id):
        url = f"wss://{self._host}/pirates/api/games/{id}/live"
        return connect(url, sock=line, ssl=self._tls, origin=f"https://{self._host}", **_PATIENT)


_PATIENT = {"open_timeout": 60, "max_size": None, "max_queue": None, "ping_interval": None}


class Watched(Server):
    """It may be dead when the test ends, and its log may have the errors that the test has caused."""

    def __init__(self, folder, *flags, command=HASTY, database=None, limit_factor=1000, errors=()):
        folder.mkdir(exist_ok=True)
        super().__init__(folder, "--limit-factor", limit_factor, *flags, command=command, database=database)
        self._errors, self._held = errors, ExitStack()
        self.port = self._held.enter_context(reserved_port())
        self.door = Door(self.port)
        self.client = self._held.enter_context(self.door.client())

    def start(self):
        super().start()
        self.client.get("/healthz").raise_for_status()

    def metric(self, name):
        return float(re.search(rf"^sjorovaron_{name} (.+)", self.client.get("/metrics").text, re.MULTILINE)[1])

    def __exit__(self, failure, *_):
        if self.process.poll() is None:
            self.kill()
        self.process.stdout.close()
        self._held.close()
        log = self.log.read_text()
        print(log)
        if not failure:
            assert not re.search(f"Traceback|[0-9a-f]{{32}}|{Postgres.password}", log)
            assert [line for line in re.findall("ERROR (.*)", log) if not line.startswith(self._errors)] == []


def hear_until(live, key, wanted):
    """The next news under this key that is as wanted."""
    while not wanted(news := hear(live, key)[key]):
        pass
    return news


def present(company):
    return [seat["here"] for seat in company["seats"]]
