"""Packs Python for the browser in four archives, so that a page fetches no more than it needs just then."""

import gzip
import hashlib
import json
import lzma
import shutil
import tarfile
import tempfile
import zipfile
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ..engine import Island
from ..i18n import LANGUAGES, texts_of
from . import downloads

_PACKAGE = Path(__file__).parent.parent
_OURS = ("engine", "i18n", "islands", "bots", "coach", "table", "local", "static_site")
_UNUSED_FOLDERS = {"tests", "f2py", "include", "pydantic/v1", "sjorovaron/static_site", "sjorovaron/islands/generation"}
_UNUSED_SUFFIXES = {".pyi", ".pxd", ".a", ".csv"}


def pack(say: Callable[[str], None]) -> tuple[dict[str, bytes], dict[str, bytes]]:
    """Returns Pyodide's scripts by their file names, and the archives by what they hold."""
    node, package, wheels = downloads.program("node", "run Pyodide"), downloads.pyodide(say), downloads.wheels(say)
    say("Compiling Python for the browser")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        pyodide, library = folder / "package", folder / "library"
        with tarfile.open(package) as packed:
            packed.extraction_filter = lambda member, _: member  # its hash is known; Python 3.11.2 has no `filter`
            packed.extractall(folder)
        for each in (pyodide / "python_stdlib.zip", *wheels):
            with zipfile.ZipFile(each) as zipped:
                zipped.extractall(library)
        _copy_ours(library / "sjorovaron")
        downloads.run([node, str(Path(__file__).with_name("rehearse.mjs"))], folder, "run the game in Pyodide")
        at_the_start, for_a_game = map(set, json.loads((folder / "needed.json").read_bytes()))

        archives: dict[str, dict[str, bytes]] = {name: {} for name in ("runtime", "game", "rest", "numpy")}
        for file in library.rglob("*"):
            if file.is_file() and _is_used(name := file.relative_to(library).as_posix()):
                archives[_archive_for(name, at_the_start, for_a_game)][name] = file.read_bytes()
        archives["runtime"]["pyodide.asm.wasm"] = (pyodide / "pyodide.asm.wasm").read_bytes()
        # Not every host knows that .mjs is a script.
        scripts = {f"{name}.js": (pyodide / f"{name}.mjs").read_bytes() for name in ("pyodide", "pyodide.asm")}
    with ThreadPoolExecutor() as threads:
        return scripts, dict(zip(archives, threads.map(_archive, archives, archives.values()), strict=True))


def file_name(name: str, archive: bytes) -> str:
    """By content, so that a new version fetches only what has changed. A host might unpack a file named .gz."""
    return f"python/{name}-{hashlib.sha256(archive).hexdigest()[:12]}.bin"


def _copy_ours(target: Path) -> None:
    for name in _OURS:
        shutil.copytree(_PACKAGE / name, target / name, ignore=shutil.ignore_patterns("__pycache__", "*.po"))
    shutil.copy(_PACKAGE / "__init__.py", target)
    (target / "static_site/island.json").write_text(json.dumps(Island.load("skerry").to_dict()), encoding="utf-8")
    for language in LANGUAGES:
        (target / f"i18n/catalogues/{language}.json").write_text(json.dumps(texts_of(language)), encoding="utf-8")


def _is_used(name: str) -> bool:
    in_unused_folder = any(f"/{folder}/" in f"/{name}" for folder in _UNUSED_FOLDERS)
    return not (in_unused_folder or Path(name).suffix in _UNUSED_SUFFIXES)


def _archive_for(file: str, at_the_start: set[str], for_a_game: set[str]) -> str:
    if file in at_the_start:
        return "runtime"
    if file in for_a_game or file.startswith("sjorovaron/i18n/"):
        return "game"
    return "numpy" if file.startswith("numpy") else "rest"


def _archive(name: str, files: Mapping[str, bytes]) -> bytes:
    """A line of JSON with each file's name and size, and then the files. js/transport/local/worker.js reads it.

    A browser can unpack only gzip. Once Python runs it unpacks the others, as xz, which is a third smaller.
    """
    names = sorted(files)
    index = json.dumps([[each, len(files[each])] for each in names]).encode()
    joined = b"".join([index, b"\n", *map(files.__getitem__, names)])
    return gzip.compress(joined, mtime=0) if name == "runtime" else lzma.compress(joined, check=lzma.CHECK_CRC32)
