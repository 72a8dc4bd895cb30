"""`sjorovaron island`: makes and checks island files."""

import secrets
from pathlib import Path
from typing import Annotated, Literal

import typer

from .. import islands
from ..engine import Island, IslandError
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
    write_new_file(output, file_writer.write_text(drafts.read(island.to_dict())).encode())
    print(f"{_names(island)}, from the seed {seed}, is in {printable(str(output))}.")


@app.command()
def check(file: Annotated[str, typer.Argument(help="An island file, or a built-in island's name.")]) -> None:
    """Say whether an island is sound, or name each fault and its place."""
    try:
        island = Island.load(file)
        island.check()
    except IslandError as error:
        for fault in error.faults:
            print(f"{file}: {fault}")
        raise typer.Exit(1) from error
    size = f"{island.columns} by {island.rows} cells, {len(island.land)} of them land"
    print(f"{_names(island)} is sound: {size}.")


def write_new_file(path: Path, content: bytes) -> None:
    try:
        with path.open("xb") as file:
            file.write(content)
    except FileExistsError as error:
        raise Failure(f"{path} is there already, and is not overwritten") from error
    except OSError as error:
        raise Failure(f"{path} cannot be written: {error.strerror}") from error


def _names(island: Island) -> str:
    return printable(" / ".join(island.name.values()))
