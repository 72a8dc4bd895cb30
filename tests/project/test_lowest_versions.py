"""Only with --full: the lower bounds in pyproject.toml are true."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent.parent
UV = (sys.executable, "-m", "uv")
TOOLS = ("httpx", "hypothesis", "pillow", "playwright", "pypdfium2", "pytest", "pytest-xdist")

TESTS = (
    *(f"tests/{folder}" for folder in ("art", "cli", "i18n", "islands", "server", "storage", "web")),
    "--ignore=tests/server/test_openapi.py",  # Schemathesis needs newer versions for itself
    "tests/bots/test_captain.py",
    *(f"tests/hosting/test_{name}.py" for name in ("backups", "databases", "health", "outages", "pgbouncer")),
    *(f"tests/lab/test_{name}.py" for name in ("cluster", "environment", "report", "simulate")),
)
"""They play whole games over live connections, on both kinds of database, and use every dependency."""


def test_it_all_works_with_the_lowest_version_of_every_dependency(tmp_path):
    python, lowest = tmp_path / "venv" / "bin" / "python", tmp_path / "lowest.txt"
    resolving = ("--all-extras", "--resolution", "lowest-direct", "--python", sys.executable)
    for command in (
        (*UV, "pip", "compile", "--quiet", "pyproject.toml", *resolving, "--output-file", lowest),
        (*UV, "venv", "--python", sys.executable, tmp_path / "venv"),
        (*UV, "pip", "install", "--python", python, "--requirements", lowest, "--editable", ".", *TOOLS),
        (python, "-m", "pytest", "--quiet", f"--basetemp={tmp_path / 'tests'}", *TESTS),
    ):
        subprocess.run(command, cwd=ROOT, check=True)
