"""The commands and their flags. Each imports the server only if it needs it, since that takes a second."""

from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Any

import typer

from ..engine import Island, IslandError
from .terminal import Failure, printable

HOST, PORT = "127.0.0.1", 1699

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
island_app = typer.Typer(help="Work with island files.")
app.add_typer(island_app, name="island")


def _flag(name: str, help: str, **more: Any) -> Any:
    return typer.Option(f"--{name}", envvar=f"SJOROVARON_{name.upper()}", help=help, **more)


Host = Annotated[str, _flag("host", "The address to listen on.")]
Port = Annotated[int, _flag("port", "The port to listen on.", min=0, max=65535)]
Database = Annotated[
    str | None, _flag("database", "An SQLAlchemy URL. Default: SQLite in your data folder.", metavar="URL")
]
Islands = Annotated[list[Path] | None, _flag("island", "An island of your own. May be repeated.", metavar="FILE")]


@app.callback(invoke_without_command=True)
def play(
    context: typer.Context,
    port: Annotated[int | None, _flag("port", f"Default: {PORT}, or the next free one.", min=0, max=65535)] = None,
    database: Database = None,
    island: Islands = None,
    browser: Annotated[bool, typer.Option(envvar="SJOROVARON_BROWSER", help="Open the game in the browser.")] = True,
    show_version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Sjörövarön, the pirate board game. With no command, it starts on this machine and opens in your browser."""
    if show_version:
        print(version("sjorovaron"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        from . import hosting

        ports = range(PORT, PORT + 20) if port is None else [port]
        hosting.host(HOST, ports, database, island or [], browser=browser)
        return
    for flag in ("port", "database", "island"):
        if (source := context.get_parameter_source(flag)) and source.name == "COMMANDLINE":
            raise Failure(f"--{flag} must come after the command '{context.invoked_subcommand}'")


@app.command()
def serve(host: Host = HOST, port: Port = PORT, database: Database = None, island: Islands = None) -> None:
    """Run the server alone."""
    from . import hosting

    hosting.host(host, [port], database, island or [], browser=False)


@app.command()
def games(
    reissue: Annotated[
        tuple[str, int] | None,
        typer.Option(metavar="ID SEAT", help="Print a new link for a seat. The old one stops working."),
    ] = None,
    host: Host = HOST,
    port: Port = PORT,
    database: Database = None,
) -> None:
    """List the stored games, with onlookers' links."""
    from . import stored

    if reissue:
        stored.reissue(database, host, port, *reissue)
    else:
        stored.list_games(database, host, port)


@app.command()
def verify(
    file: Annotated[Path, typer.Argument(help="A game record.")],
    commitment: Annotated[str | None, _flag("commitment", "The commitment that you were shown.")] = None,
) -> None:
    """Replay a game record, and check its moves and its dice."""
    from ..table import record

    try:
        written = record.read(file)
        game = record.verify(written, commitment)
    except record.BadRecord as error:
        raise Failure(f"{file}: {error}") from error
    winner = None if game.winner is None else written.seats[game.winner]
    outcome = f"{printable(winner.name or winner.pirate.title())} won" if winner else "Nobody won"
    print(f"The record holds: all {len(game.history)} actions are legal, and every throw is the seed's. {outcome}.")


@island_app.command()
def check(file: Annotated[str, typer.Argument(help="An island file, or a built-in island's name.")]) -> None:
    """Say whether an island is sound, or name each fault with its cell or line."""
    try:
        island = Island.load(file)
        island.check()
    except IslandError as error:
        for fault in error.faults:
            print(f"{file}: {fault}")
        raise typer.Exit(1) from error
    size = f"{island.columns} by {island.rows} cells, {len(island.land)} of them land"
    print(f"{printable(' / '.join(island.name.values()))} is sound: {size}.")
