"""Makes a virtual environment with the checkout in it. Standard library only, on any system."""

from __future__ import annotations  # so that a Python that is too old gets as far as being told so

import hashlib
import os
import subprocess
import sys
import venv
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCE = ROOT / "src"

# An upgraded Python may start, but it then looks for its packages in a folder with the new version's name.
_FINDS_ITS_PACKAGES = (
    "import os, sys, sysconfig; "
    "assert sys.version_info >= (3, 11) and sys.prefix != sys.base_prefix; "
    "os.listdir(sysconfig.get_path('purelib'))"
)


def prepare(folder: Path, pins: Path, *, with_uv: bool = False) -> Path:
    """Returns the environment's Python. It installs only when something has changed, so it then works offline.

    uv is several times as fast as pip, but must be among the pins, and does not read pip's configuration.
    """
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"This needs Python 3.11 or later, and {sys.executable} is {sys.version.split()[0]}.")
    # The editable install's .pth file is not enough: iCloud marks it as hidden, and Python then skips it.
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(SOURCE), os.environ.get("PYTHONPATH")]))
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp = folder / "installed.txt"
    place, inputs = _digest(os.fsencode(folder)), _digest(pins.read_bytes() + (ROOT / "pyproject.toml").read_bytes())
    installed = stamp.read_text().split() if stamp.exists() else []

    if not folder.exists():
        _create(folder)
    elif installed[1:] and installed[1] != place:  # its programs name their Python by its old path
        print(f"This folder has been moved or copied, so {folder.name} is made anew.")
        _create(folder)
    elif not _succeeds(python, "-c", _FINDS_ITS_PACKAGES):
        print(f"{folder.name} no longer works, as happens when Python is upgraded, so it is made anew.")
        _create(folder)
    elif installed == [inputs, place]:
        return python

    print(f"Installing into {folder.name}. That takes a minute, but only this once.", flush=True)
    _install(python, pins, with_uv)
    _make_the_pth_relative(folder)
    stamp.write_text(f"{inputs} {place}")
    return python


def _create(folder: Path) -> None:
    # Debian and Ubuntu leave out what puts pip into a new environment, but their own pip can fill one.
    try:
        venv.create(folder, clear=True, with_pip=find_spec("ensurepip") is not None, symlinks=os.name != "nt")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Cannot make {folder}: {error}")


def _install(python: Path, pins: Path, with_uv: bool) -> None:
    if _succeeds(python, "-c", "import pip"):
        pip = [str(python), "-m", "pip"]
    elif find_spec("pip"):
        pip = [sys.executable, "-m", "pip", "--python", str(python)]
    else:
        folder = python.parent.parent
        sys.exit(f"There is no pip. On Debian or Ubuntu, run: sudo apt install python3-venv. Then delete {folder}.")
    install = [*pip, "install", "--quiet", "--disable-pip-version-check"]
    packages = ["--requirement", str(pins), "--editable", str(ROOT)]
    uv_install = [str(python), "-m", "uv", "pip", "install", "--quiet", "--python", str(python)]
    steps = [[*install, "--constraint", str(pins), "uv"], uv_install + packages] if with_uv else [install + packages]
    if any(map(subprocess.call, steps)):
        sys.exit("The installation failed, as it says above. It needs the internet; then run this again.")


def _make_the_pth_relative(folder: Path) -> None:
    """It is written in UTF-8, but Python 3.11 on Windows reads it in the local code page. "../src" is plain ASCII."""
    for pattern in ("Lib/site-packages", "lib/*/site-packages"):
        for file in folder.glob(f"{pattern}/*sjorovaron*.pth"):
            file.write_text(os.path.relpath(SOURCE, file.parent), encoding="ascii")


def _succeeds(*command: Path | str) -> bool:
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
