"""Starts the command as a user would, on a database that the release wrote."""

import json
import os
import re
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import httpx
from transcript import SAMPLES, show

GAMES = json.loads((SAMPLES / "database-0003-every-stage.json").read_text(encoding="utf-8"))
OWN_BOT = """
class First:
    def choose(self, view):
        return view.legal_actions()[0]
"""


def sql(statements):
    with closing(sqlite3.connect("games.sqlite")) as db:
        db.executescript(statements)


def fill_the_folder():
    sql((SAMPLES / "database-0003-every-stage.sql").read_text(encoding="utf-8"))
    Path("mine.py").write_text(OWN_BOT)


@contextmanager
def server(*arguments, **variables):
    """Yields a client for it."""
    command = [sys.executable, "-m", "sjorovaron", *map(str, arguments)]
    environment = os.environ | {f"SJOROVARON_{name}": str(value) for name, value in variables.items()}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            url = next(found[0] for line in process.stdout if (found := re.search(r"http://127\.0\.0\.1:\d+", line)))
            with httpx.Client(base_url=url, timeout=60, trust_env=False) as client:
                yield client
        finally:
            process.terminate()
    show("status after SIGTERM", process.returncode)
