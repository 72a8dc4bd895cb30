"""A server in a process of its own, with a client, its metrics and a check of its log."""

import re
import sys
from contextlib import ExitStack

from tests.hosting.endpoints import Endpoint
from tests.hosting.services import Postgres, reserved_port
from tests.servers import Server

# The command with a quicker scheduler, so that servers race for every bot's turn. It never catches up merely because
# time has passed, which would hide a lost notification.
SERVE_WITH_FAST_SCHEDULER = (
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


class MonitoredServer(Server):
    """A test may kill it. Its log must hold no secret, and no error but those that begin with one of `errors`."""

    def __init__(self, folder, *flags, command=SERVE_WITH_FAST_SCHEDULER, database=None, limit_factor=1000, errors=()):
        folder.mkdir(exist_ok=True)
        super().__init__(folder, "--limit-factor", limit_factor, *flags, command=command, database=database)
        self._errors, self._held = errors, ExitStack()
        self.port = self._held.enter_context(reserved_port())
        self.endpoint = Endpoint(self.port)
        self.client = self._held.enter_context(self.endpoint.client())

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
