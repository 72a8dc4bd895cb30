"""Makes a virtual environment with the checkout in it. Standard library only, on any system."""

import hashlib
import os
import subprocess
import sys
import venv
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def prepare(folder: Path, pins: Path, *, with_uv: bool = False) -> Path:
    """Returns the environment's Python. It installs only when something has changed, so it then works offline.

    uv is several times as fast as pip, but must be among the pins, and does not read pip's configuration.
    """
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"This needs Python 3.11 or later, and {sys.executable} is {sys.version.split()[0]}.")
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp = folder / "installed.txt"
    inputs = f"{ROOT} {sys.version}".encode() + pins.read_bytes() + (ROOT / "pyproject.toml").read_bytes()
    wanted = hashlib.sha256(inputs).hexdigest()
    if python.exists() and stamp.exists() and stamp.read_text() == wanted:
        return python

    # Debian and Ubuntu leave out what puts pip into a new environment, but their own pip can fill one.
    own_pip = find_spec("ensurepip") is not None
    if not own_pip and find_spec("pip") is None:
        sys.exit("This Python has no pip. On Debian or Ubuntu, get it with: sudo apt install python3-venv")
    print(f"Installing into {folder}. That takes a minute, but only this once.", flush=True)
    try:
        venv.create(folder, with_pip=own_pip, symlinks=os.name != "nt")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Cannot make {folder}: {error}")
    pip = [str(python), "-m", "pip"] if own_pip else [sys.executable, "-m", "pip", "--python", str(python)]
    install = [*pip, "install", "--quiet", "--disable-pip-version-check"]
    packages = ["--requirement", str(pins), "--editable", str(ROOT)]
    uv_install = [str(python), "-m", "uv", "pip", "install", "--quiet", "--python", str(python)]
    steps = [[*install, "--constraint", str(pins), "uv"], uv_install + packages] if with_uv else [install + packages]
    if any(map(subprocess.call, steps)):
        sys.exit("The installation failed, as it says above. It needs the internet; then run this again.")
    stamp.write_text(wanted)
    return python
