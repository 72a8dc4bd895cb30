"""The two servers and the generator as processes, and what Linux says that they use."""

import hashlib
import json
import os
import re
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from subprocess import PIPE, STDOUT
from typing import Any
from urllib.request import ProxyHandler, build_opener

HERE = Path(__file__).parent
PATIENCE_SECONDS = 60

_direct = build_opener(ProxyHandler({}))


class Failure(Exception):
    """No figure of this run can be trusted."""


@dataclass(frozen=True)
class Usage:
    processes: int
    cpu_seconds: float
    mib: float


class Program:
    def __init__(self, process: subprocess.Popen[str]) -> None:
        assert process.stdin
        assert process.stdout
        self._pid, self._input, self._output = process.pid, process.stdin, process.stdout

    def usage(self) -> Usage:
        """Summed over the program and all that it has started, which share its group. See proc_pid_stat(5)."""
        processes = ticks = pages = 0
        for file in Path("/proc").glob("[0-9]*/stat"):
            with suppress(FileNotFoundError, ProcessLookupError):
                fields = file.read_bytes().rpartition(b")")[2].split()
                if int(fields[2]) == self._pid:
                    processes += 1
                    ticks += sum(map(int, fields[11:15]))
                    pages += int(fields[21])
        return Usage(processes, ticks / os.sysconf("SC_CLK_TCK"), pages * os.sysconf("SC_PAGE_SIZE") / 2**20)


class Server(Program):
    def __init__(self, process: subprocess.Popen[str], side: str) -> None:
        super().__init__(process)
        notable = (line for line in self._output if " INFO " not in line)
        for line in notable:
            if address := re.search(r"http://127\.0\.0\.1:\d+/", line):
                break
            sys.stderr.write(line)
        else:
            raise Failure(f"the server ({side}) did not start")
        self.side, self.url = side, address[0]
        threading.Thread(target=sys.stderr.writelines, args=[notable], daemon=True).start()

    def get(self, path: str) -> str:
        with _direct.open(self.url + path, timeout=PATIENCE_SECONDS) as answer:
            return str(answer.read().decode())

    def milliseconds_to_get(self, path: str) -> float:
        start = time.perf_counter()
        self.get(path)
        return 1000 * (time.perf_counter() - start)

    def commits(self) -> tuple[float, float]:
        """How many there have been, and their seconds in all."""
        if self.side == "theirs":
            return 0, 0
        found = dict(re.findall(r"^sjorovaron_commit_seconds_(count|sum) (\S+)$", self.get("metrics"), re.MULTILINE))
        return float(found["count"]), float(found["sum"])


class Generator(Program):
    def do(self, name: str, **arguments: float) -> dict[str, Any]:
        """One of the tasks in generator.js."""
        with suppress(BrokenPipeError):
            print(json.dumps({"name": name, **arguments}), file=self._input, flush=True)
        if not (answer := self._output.readline()):
            raise Failure(f"the generator gave up in '{name}'; its reason is above")
        return dict(json.loads(answer))


def install() -> None:
    """On first use, and when the lock file has changed."""
    stamp = HERE / "node_modules" / ".installed"
    digest = hashlib.sha256((HERE / "package-lock.json").read_bytes()).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        quietly = ("--no-audit", "--no-fund", "--loglevel=error")
        subprocess.run(["npm", "ci", "--ignore-scripts", *quietly], cwd=HERE, stdout=sys.stderr, check=True)
        stamp.write_text(digest)


@contextmanager
def our_server(database: Path) -> Iterator[Server]:
    options = ("--port", "0", "--database", f"sqlite:///{database}", "--limit-factor", "1000")
    with _running(sys.executable, "-m", "sjorovaron", "serve", *options, errors=STDOUT) as process:
        server = Server(process, "ours")
        server.get("healthz")
        yield server


@contextmanager
def their_server() -> Iterator[Server]:
    with _running("node", HERE / "boardgame-server.js", errors=STDOUT) as process:
        yield Server(process, "theirs")


@contextmanager
def generator_for(server: Server) -> Iterator[Generator]:
    with _running("node", HERE / "generator.js", server.side, server.url) as process:
        yield Generator(process)


@contextmanager
def _running(*command: str | Path, errors: int | None = None) -> Iterator[subprocess.Popen[str]]:
    settings = os.environ | {"NODE_ENV": "production", "PYTHONUNBUFFERED": "1"}
    settings.pop("FLATFILE_DIR", None)  # it would make boardgame.io store its games in files
    process = subprocess.Popen(
        command, stdin=PIPE, stdout=PIPE, stderr=errors, encoding="utf-8", env=settings, process_group=0
    )
    try:
        yield process
    finally:
        process.terminate()
        with suppress(subprocess.TimeoutExpired):
            process.wait(10)
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
