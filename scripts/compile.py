"""Builds the package with its rules compiled by mypyc, into dist/compiled. It needs uv and a C compiler.

To use that build, put the folder on PYTHONPATH. With --test, the tests of the engine and its users then run on it.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from environment import ROOT

TARGET = ROOT / "dist" / "compiled"
TESTS = (
    "tests/engine",
    "tests/bots/test_levels.py",
    "tests/lab/test_failures.py::test_the_referee_names_the_cause_and_the_seat",
)
IS_COMPILED = "from sjorovaron.engine import state; assert not state.__file__.endswith('.py'), 'nothing was compiled'"


def build() -> None:
    """From a copy, since the build leaves its modules among the sources, where they would hide later edits."""
    shutil.rmtree(TARGET, ignore_errors=True)
    with tempfile.TemporaryDirectory() as copy:
        shutil.copytree(ROOT / "src", Path(copy, "src"), ignore=shutil.ignore_patterns("__pycache__"))
        for name in ("pyproject.toml", "README.md", "LICENSE"):
            shutil.copy(ROOT / name, copy)
        install = ["uv", "pip", "install", "--quiet", "--no-deps", "--python", sys.executable, "--target", str(TARGET)]
        pins = ["--build-constraints", str(ROOT / "requirements" / "test.txt")]
        python("-m", *install, *pins, copy, HATCH_BUILD_HOOK_ENABLE_MYPYC="1")
    python("-c", IS_COMPILED, PYTHONPATH=str(TARGET))


def python(*arguments: str, **variables: str) -> None:
    if status := subprocess.call([sys.executable, *arguments], cwd=ROOT, env=os.environ | variables):
        sys.exit(status)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--test", action="store_true")
    testing = parser.parse_args().test
    build()
    if testing:
        python("-m", "pytest", "--quiet", "-p", "no:cacheprovider", *TESTS, PYTHONPATH=str(TARGET))


if __name__ == "__main__":
    main()
