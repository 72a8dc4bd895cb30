"""Puts a site's files in a folder, in place of an earlier site's. Whatever else is there stays."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from .downloads import CannotBuild

LISTING = "site-files.json"


def check(folder: Path) -> None:
    """Before the work, so that a mistyped folder costs no wait and no file."""
    if folder.exists() and not folder.is_dir():
        raise CannotBuild(f"{folder} is a file, not a folder.")
    others = sorted(each.name for each in folder.glob("*") if not each.name.startswith(".") and each.name != "CNAME")
    if others and not (folder / LISTING).exists():
        raise CannotBuild(f"{folder} holds other files, such as {others[0]}. Name a new or an empty folder.")
    _listed(folder)


def write(folder: Path, files: Mapping[str, bytes]) -> None:
    """In the order given, so a host that serves the folder meanwhile has all that a page names."""
    earlier = _listed(folder)
    folder.mkdir(parents=True, exist_ok=True)
    _list(folder, earlier | files.keys())  # so that a run that is cut short can be repeated
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    outdated = earlier - files.keys()
    for file in [file for file in folder.rglob("*") if file.relative_to(folder).as_posix() in outdated]:
        file.unlink()
        with suppress(OSError):  # at the first folder that is not empty
            for parent in file.parents:
                parent.rmdir()
    _list(folder, set(files))


def _listed(folder: Path) -> set[str]:
    try:
        return set(json.loads((folder / LISTING).read_bytes()))
    except FileNotFoundError:
        return set()
    except (ValueError, TypeError) as error:
        raise CannotBuild(f"{folder / LISTING} is damaged. Name a new or an empty folder.") from error


def _list(folder: Path, names: set[str]) -> None:
    (folder / LISTING).write_text(json.dumps(sorted(names), indent=0), encoding="utf-8")
