"""Installs what the tests need, and runs every check.

--quick runs only the fast ones, for use while working. Other flags go on to pytest; --full runs all at full size.
"""

import os
import platform
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from environment import ROOT, prepare

PACKAGES = {
    "caddy": "caddy",
    "chromium": "chromium",
    "gcc": "build-essential",
    "git": "git",
    "npm": "npm",
    "openssl": "openssl",
    "nginx": "nginx",
    "initdb": "postgresql",
    "pgbouncer": "pgbouncer",
}
"""By a program that each brings."""
HEADLESS_CHROMIUM = "chromium-headless-shell"
SERVICES = ("caddy", "nginx", "pgbouncer", "postgresql")
POLICY = Path("/usr/sbin/policy-rc.d")

QUICK_CHECKS = ("ruff check", "ruff format --check", "lint-imports --no-logo", "npm test --silent")
CHECKS = (
    *QUICK_CHECKS,
    *("mypy", "npm run --silent check", "python scripts/api_types.py --check", "python scripts/compile.py --test"),
)
QUICK_TESTS = (
    *(f"tests/{folder}" for folder in ("art", "coach", "engine", "i18n", "islands", "storage", "table", "web")),
    *(f"tests/bots/test_{name}.py" for name in ("captain", "deckhand", "levels", "mate")),
    *(f"tests/server/test_{name}.py" for name in ("api", "chat", "live", "lobby", "pages", "seats")),
    *(f"--ignore-glob=*/test_{name}.py" for name in ("new_language", "painting", "random_play", "routes", "samples")),
)
"""They need no browser, no database server and no install, and play few whole games."""
MAX_WORKERS = 4


def run(*command: str) -> None:
    print(f"\n$ {' '.join(command)}", flush=True)
    if status := subprocess.call(command, cwd=ROOT):
        sys.exit(status)


def run_as_root(*command: str) -> None:
    run(*(["sudo"] if os.geteuid() else []), *command)


@contextmanager
def no_new_services() -> Iterator[None]:
    """Debian would start these servers, now and at every boot. The tests start their own."""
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


def install_from_debian(packages: dict[str, str]) -> None:
    folders = [*os.get_exec_path(), "/usr/sbin", *map(str, Path("/usr/lib/postgresql").glob("*/bin"))]
    missing = [name for program, name in packages.items() if not shutil.which(program, path=os.pathsep.join(folders))]
    if (
        "chromium" in packages
        and platform.freedesktop_os_release()["ID"] == "debian"
        and not shutil.which(HEADLESS_CHROMIUM)
    ):
        missing.append(HEADLESS_CHROMIUM)
    if find_spec("ensurepip") is None:
        missing.append("python3-venv")
    if "gcc" in packages and not Path(sysconfig.get_path("include"), "Python.h").exists():
        missing.append("python3-dev")
    if not missing:
        return
    if not shutil.which("apt-get"):
        sys.exit(f"Install {', '.join(missing)} first: this script knows only Debian's packages.")
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    run_as_root(*apt, "update")
    with no_new_services():
        run_as_root(*apt, "install", "--yes", "--no-install-recommends", "ca-certificates", *missing)


def install_from_npm() -> None:
    lock, installed = ROOT / "package-lock.json", ROOT / "node_modules" / "installed-lock.json"
    if not (installed.exists() and installed.read_bytes() == lock.read_bytes()):
        run("npm", "ci", "--no-audit", "--no-fund", "--loglevel=error")
        shutil.copy(lock, installed)


def install(packages: dict[str, str]) -> Path:
    """Returns the tests' Python."""
    install_from_debian({"npm": "npm"})  # the rest takes longer, and Python and npm need not wait for it
    with ThreadPoolExecutor() as threads:
        others = threads.submit(install_from_debian, packages), threads.submit(install_from_npm)
        python = prepare(ROOT / ".venv-test", ROOT / "requirements" / "test.txt", with_uv=True)
    for each in others:
        each.result()
    return python


def check(command: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command.split(), cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def main(flags: list[str]) -> None:
    quick = "--quick" in flags
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each of the tests' many processes compiles all that it imports
    python = install({} if quick else PACKAGES)
    os.environ["PATH"] = f"{python.parent}{os.pathsep}{os.environ['PATH']}"

    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # or NumPy's idle threads spin on the cores that other tests need
    workers = min(os.cpu_count() or 1, MAX_WORKERS)
    chosen = ["--quiet", *QUICK_TESTS] if quick else ["--durations=10"]
    pytest = ["pytest", f"--numprocesses={workers}", "--dist=worksteal", *chosen]
    with ThreadPoolExecutor(1) as beside_pytest:
        checks = beside_pytest.map(check, QUICK_CHECKS if quick else CHECKS)
        failed = ["pytest"] if subprocess.call([*pytest, *(f for f in flags if f != "--quick")], cwd=ROOT) else []
        for done in checks:
            command = " ".join(done.args)
            print(f"{command}: FAILED\n{done.stdout}" if done.returncode else f"{command}: passed", flush=True)
            if done.returncode:
                failed.append(command)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main(sys.argv[1:])
