"""Installs what the tests need, and runs every check. Flags go on to pytest; --full runs all at full size."""

import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from environment import ROOT, prepare

PACKAGES = {
    "chromium": "chromium",
    "git": "git",
    "npm": "npm",
    "openssl": "openssl",
    "nginx": "nginx",
    "initdb": "postgresql",
}
"""By a program that each brings."""
QUICKER_CHROMIUM = "chromium-headless-shell"
SERVICES = ("nginx", "postgresql")
POLICY = Path("/usr/sbin/policy-rc.d")


def run(*command: str) -> None:
    print(f"\n$ {' '.join(command)}", flush=True)
    if status := subprocess.call(command, cwd=ROOT):
        sys.exit(status)


def run_as_root(*command: str) -> None:
    run(*(["sudo"] if os.geteuid() else []), *command)


@contextmanager
def no_new_services() -> Iterator[None]:
    """Debian would start nginx and PostgreSQL, now and at every boot. The tests start their own."""
    new = [script for script in (Path("/etc/init.d", service) for service in SERVICES) if not script.exists()]
    forbidding = bool(new) and not POLICY.exists()  # a machine with a policy of its own keeps it
    if forbidding:
        run_as_root("sh", "-c", rf"printf '#!/bin/sh\nexit 101\n' > {POLICY} && chmod 755 {POLICY}")
    try:
        yield
    finally:
        if forbidding:
            run_as_root("rm", str(POLICY))
        for script in filter(Path.exists, new):
            run_as_root("/usr/sbin/update-rc.d", script.name, "disable")


def install_from_debian() -> None:
    folders = [*os.get_exec_path(), "/usr/sbin", *map(str, Path("/usr/lib/postgresql").glob("*/bin"))]
    missing = [name for program, name in PACKAGES.items() if not shutil.which(program, path=os.pathsep.join(folders))]
    if platform.freedesktop_os_release()["ID"] == "debian" and not shutil.which(QUICKER_CHROMIUM):
        missing.append(QUICKER_CHROMIUM)
    if find_spec("ensurepip") is None:
        missing.append("python3-venv")
    if not missing:
        return
    if not shutil.which("apt-get"):
        sys.exit(f"Install {', '.join(missing)} first: this script knows only Debian's packages.")
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    run_as_root(*apt, "update")
    with no_new_services():
        run_as_root(*apt, "install", "--yes", "--no-install-recommends", "ca-certificates", *missing)


if __name__ == "__main__":
    install_from_debian()
    python = prepare(ROOT / ".venv-test", ROOT / "requirements" / "test.txt")
    os.environ["PATH"] = f"{python.parent}{os.pathsep}{os.environ['PATH']}"
    run("npm", "ci", "--no-audit", "--no-fund", "--loglevel=error")
    run("ruff", "check")
    run("ruff", "format", "--check")
    run("mypy")
    run("lint-imports", "--no-logo")
    run("python", "scripts/api_types.py", "--check")
    run("npm", "run", "--silent", "check")
    run("pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal", "--durations=10", *sys.argv[1:])
