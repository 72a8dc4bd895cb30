"""Real servers for tests, on loopback ports."""

import json
import os
import re
import signal
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import closing, contextmanager
from functools import cache

import httpx
from websockets.sync.client import connect

from sjorovaron import Island
from sjorovaron.islands import BUILT_IN
from sjorovaron.server import run_server
from sjorovaron.server.app import create_app
from sjorovaron.server.config import ServerConfig
from sjorovaron.storage import database
from sjorovaron.storage.queries import Storage
from sjorovaron.table.store import restore

COMMAND = (sys.executable, "-m", "sjorovaron")


def clean_environment(**more):
    """No test may open a real browser, or take its flags from the developer's shell."""
    dropped = ("SJOROVARON_", "DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return {**{name: value for name, value in os.environ.items() if not name.startswith(dropped)}, **more}


class Server:
    """The command itself, in a process of its own."""

    def __init__(self, folder, *flags, command=(*COMMAND, "serve"), database=None):
        self.folder = folder
        self.database = database or f"sqlite:///{folder / 'games.sqlite'}"
        self.log = folder / "server.log"
        self.command = [*command, "--database", self.database, *map(str, flags)]
        self.port = 0

    def start(self):
        """After a stop, it comes back on the same port."""
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, "--port", str(self.port)],
                stdout=subprocess.PIPE,
                stderr=log,
                encoding="utf-8",
                cwd=self.folder,
                env=clean_environment(),
                start_new_session=True,  # so that a kill takes a launcher's child too
            )
        for line in self.process.stdout:
            if found := re.search(r"is at (http://127\.0\.0\.1:(\d+))", line):
                self.url, self.port = found[1], int(found[2])
                return
        raise AssertionError(f"the server did not start: {self.log.read_text()}")

    def kill(self):
        os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, failure, *_):
        self.kill()
        # A bot that fails is only logged, since the table goes on. In a test it is a failure.
        assert failure or not re.search("ERROR|Traceback", self.log.read_text()), self.log.read_text()


def client_for(url):
    return httpx.Client(base_url=url, timeout=60, trust_env=False, verify=False)  # certificates are slow to load


@cache
def _built_in_islands():
    return {name: Island.load(name) for name in BUILT_IN}


@contextmanager
def hosted(storage, **config):
    """A server in a thread of this process, so that a test can reach into it. Yields a client for it."""
    with run_server.listen("127.0.0.1", 0) as listener:
        app = create_app(storage, _built_in_islands(), ServerConfig(**config))
        server = run_server.server(app)
        thread = threading.Thread(target=server.run, args=[[listener]])
        address = run_server.address(*listener.getsockname())
        thread.start()
        try:
            with client_for(address) as client:
                yield client
        finally:
            server.should_exit = True
            thread.join()


@contextmanager
def listening(client, id, tokens=()):
    """The live connection, after its hello."""
    url = f"ws://{client.base_url.netloc.decode()}/api/games/{id}/live"
    # With a full queue of unread messages, closing would wait ten seconds.
    with connect(url, proxy=None, max_size=None, max_queue=None) as socket:
        socket.send(json.dumps({"tokens": list(tokens)}))
        yield socket


def hear(socket, key=None):
    """The next message, or the next that has this key."""
    while True:
        message = json.loads(socket.recv(timeout=60))
        if key is None or key in message:
            return message


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


def eventually(condition):
    """For what the bots do in the background. The limit only ends a test that would hang."""
    deadline = time.monotonic() + 120
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


@contextmanager
def storage_at(url):
    engine = database.connect(url)
    try:
        yield Storage(engine)
    finally:
        engine.dispose()


def stored_game(storage, id):
    """The game as the database has it, secret and all."""
    return restore(storage.read, id)[0].game


def sql(storage, statement):
    """On a connection of its own, as another program would."""
    with closing(sqlite3.connect(storage.engine.url.database)) as db, db:
        return db.execute(statement).fetchall()
