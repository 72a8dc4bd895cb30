"""`sjorovaron island`: makes, checks and prints islands."""

import secrets
from pathlib import Path
from typing import Annotated, Literal

import typer

from .. import islands
from ..engine import Island, IslandError
from ..i18n import ENGLISH, LANGUAGES
from .terminal import Failure, printable

app = typer.Typer(help="Work with island files.")


@app.command()
def new(
    output: Annotated[Path, typer.Option(help="The file to write. It must not exist.", metavar="FILE")],
    seed: Annotated[int | None, typer.Option(help="The same one gives the same island.", metavar="N")] = None,
    size: Literal["small", "medium", "large"] = "medium",
) -> None:
    """Generate an island, and write its file."""
    from ..islands import drafts, file_writer

    seed = secrets.randbelow(10**6) if seed is None else seed
    island = islands.generate(seed, size)
    _write_new_file(output, file_writer.write_text(drafts.read(island.to_dict())).encode())
    print(f"{_names(island)}, from the seed {seed}, is in {printable(str(output))}.")


@app.command()
def check(file: Annotated[str, typer.Argument(help="An island file, or a built-in island's name.")]) -> None:
    """Say whether an island is sound, or name each fault and its place."""
    island = _sound(file)
    size = f"{island.columns} by {island.rows} cells, {len(island.land)} of them land"
    print(f"{_names(island)} is sound: {size}.")


@app.command("print")
def print_game(
    island: Annotated[str, typer.Argument(help="An island file, or a built-in island's name.")],
    output: Annotated[Path, typer.Option(help="The PDF to write. It must not exist.", metavar="FILE")],
    paper: Annotated[Literal["a4", "letter", "poster"], typer.Option(help="A poster is in one piece.")] = "a4",
    language: Annotated[str, typer.Option(help=f"One of {', '.join(LANGUAGES)}.", metavar="TAG")] = ENGLISH,
) -> None:
    """Write the whole game as a PDF to print and play."""
    if language not in LANGUAGES:
        raise Failure(f"--language must be one of {', '.join(LANGUAGES)}")
    from ..art.printing import make_pdf

    sound = _sound(island)
    _write_new_file(output, make_pdf(sound, paper, language))
    print(f"{_names(sound)} is in {printable(str(output))}. Print it at actual size.")


def _sound(file: str) -> Island:
    try:
        island = Island.load(file)
        island.check()
    except IslandError as error:
        for fault in error.faults:
            print(f"{file}: {fault}")
        raise typer.Exit(1) from error
    return island


def _write_new_file(path: Path, content: bytes) -> None:
    try:
        with path.open("xb") as file:
            file.write(content)
    except FileExistsError as error:
        raise Failure(f"{path} is there already, and is not overwritten") from error
    except OSError as error:
        raise Failure(f"{path} cannot be written: {error.strerror}") from error


def _names(island: Island) -> str:
    return printable(" / ".join(island.name.values()))
