"""Writes the static site, for `sjorovaron site`."""

from collections.abc import Sequence
from pathlib import Path

from ..server.config import read_public_url
from ..static_site import folder
from ..static_site.contents import site_files
from ..static_site.downloads import CannotBuild
from .offered_islands import offered_islands
from .terminal import Failure, printable


def write(target: Path, island_files: Sequence[Path], generated: int, server: str | None) -> None:
    try:
        server = read_public_url(server) if server else None
    except ValueError as error:
        raise Failure(printable(f"--server cannot be used: {error}")) from error
    islands = offered_islands(island_files)
    try:
        folder.check(target)
        files = site_files(islands, generated, server, print)
        folder.write(target, files)
    except CannotBuild as error:
        raise Failure("\n".join(map(printable, str(error).splitlines()))) from error
    except OSError as error:
        raise Failure(printable(f"{error.filename or target} cannot be written: {error.strerror}")) from error
    megabytes = sum(map(len, files.values())) / 1e6
    print(f"The site is in {target}: {len(files)} files, {megabytes:.0f} MB. Put all of it on any static host.")
    print(f'To try it, run: python -m http.server --bind 127.0.0.1 --directory "{target}"')
