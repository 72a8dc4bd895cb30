"""Fetches Pyodide with npm and its wheels with pip, once. Every file is pinned by its hash."""

import hashlib
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

import platformdirs

PYODIDE = "pyodide@314.0.8"
PYODIDE_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
PYTHON, PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"
WHEELS = Path(__file__).with_name("wheels.txt")

_NODE = "Install Node.js 20 or later, which has it"


class CannotBuild(Exception):
    """It names the cause, and what to do about it."""


def pyodide(say: Callable[[str], None]) -> Path:
    """Its npm package, as a .tgz."""
    command = ["pack", PYODIDE, "--loglevel=error", "--ignore-scripts"]
    [package] = _cached({PYODIDE_SHA256}, "Pyodide", lambda: [program("npm", "fetch Pyodide"), *command], say)
    return package


def wheels(say: Callable[[str], None]) -> list[Path]:
    flags = ["--no-deps", "--only-binary=:all:", f"--platform={PLATFORM}", f"--python-version={PYTHON}", "--quiet"]
    hashes = set(re.findall("sha256:([0-9a-f]+)", WHEELS.read_text(encoding="utf-8")))
    return _cached(hashes, "Pyodide's wheels", lambda: [*_pip(), "download", *flags, "-r", str(WHEELS)], say)


def program(name: str, purpose: str) -> str:
    """One of Node.js's."""
    if found := shutil.which(name):
        return found
    raise CannotBuild(f"{name} is needed to {purpose}, and is not on the PATH. {_NODE}.")


def run(command: list[str], folder: Path, purpose: str) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        last_lines = [line[:300] for line in (done.stderr or done.stdout).strip().splitlines()[-12:]]
        raise CannotBuild("\n".join([f"could not {purpose} ({Path(command[0]).name} failed)", *last_lines]))


def _pip() -> list[str]:
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    if found := shutil.which("pip") or shutil.which("pip3"):
        return [found]
    raise CannotBuild("pip is needed to fetch Pyodide's wheels, and is neither in this Python nor on the PATH.")


def _cached(hashes: set[str], what: str, command: Callable[[], list[str]], say: Callable[[str], None]) -> list[Path]:
    """The files with these hashes. `command` fetches them into the folder that it runs in."""
    cache = platformdirs.user_cache_path("sjorovaron", appauthor=False, ensure_exists=True)
    files = [cache / name for name in sorted(hashes)]
    if all(file.exists() and _sha256(file) == file.name for file in files):
        return files
    fetch = command()
    say(f"Fetching {what} into {cache}")
    with tempfile.TemporaryDirectory(dir=cache) as folder:
        run(fetch, Path(folder), f"fetch {what}. That takes a network, the first time")
        fetched = {_sha256(file): file for file in Path(folder).iterdir()}
        if fetched.keys() != hashes:
            raise CannotBuild(f"what came as {what} is not what its hash says, so it is not used.")
        for name, file in fetched.items():
            file.replace(cache / name)
    return files


def _sha256(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()
