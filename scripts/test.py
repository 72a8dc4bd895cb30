"""Installs what the tests need, and runs every check. Flags go on to pytest; --full runs all at full size."""

import os
import shutil
import subprocess
import sys
from importlib.util import find_spec

from environment import ROOT, prepare


def run(*command: str) -> None:
    print(f"\n$ {' '.join(command)}", flush=True)
    if status := subprocess.call(command, cwd=ROOT):
        sys.exit(status)


def install_from_debian() -> None:
    missing = [program for program in ("chromium", "git", "npm") if not shutil.which(program)]
    if find_spec("ensurepip") is None:
        missing.append("python3-venv")
    if not missing:
        return
    if not shutil.which("apt-get"):
        sys.exit(f"Install {', '.join(missing)} first: this script knows only Debian's packages.")
    apt = [*(["sudo"] if os.geteuid() else []), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    run(*apt, "update")
    run(*apt, "install", "--yes", "--no-install-recommends", "ca-certificates", *missing)


if __name__ == "__main__":
    install_from_debian()
    python = prepare(ROOT / ".venv-test", ROOT / "requirements" / "test.txt")
    os.environ["PATH"] = f"{python.parent}{os.pathsep}{os.environ['PATH']}"
    run("npm", "ci", "--no-audit", "--no-fund", "--loglevel=error")
    run("ruff", "check")
    run("ruff", "format", "--check")
    run("mypy")
    run("lint-imports", "--no-logo")
    run("npm", "run", "--silent", "check")
    run("pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal", "--durations=10", *sys.argv[1:])
