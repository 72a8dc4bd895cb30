"""The commands and their flags. Each imports the server only if it needs it, since that takes a second."""

from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Any

import typer

from .island import app as island_app
from .simulate import simulate
from .terminal import Failure, printable

HOST, EVERYWHERE, PORT = "127.0.0.1", "0.0.0.0", 1699
# Browsers refuse 1719, and Windows reserves ports by the hundred.
PORTS_TO_TRY = (*range(PORT, 1719), *range(PORT + 100, 10_000, 100))

# Rich's help would show each switch as if it took a value.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.add_typer(island_app, name="island")


def _flag(name: str, help: str, **more: Any) -> Any:
    return typer.Option(f"--{name}", envvar=f"SJOROVARON_{name.upper().replace('-', '_')}", help=help, **more)


Host = Annotated[str, _flag("host", "The address to listen on.")]
Port = Annotated[int, _flag("port", "The port to listen on.", min=0, max=65535)]
Database = Annotated[
    str | None, _flag("database", "An SQLAlchemy URL. Default: SQLite in your data folder.", metavar="URL")
]
Islands = Annotated[list[Path] | None, _flag("island", "An island of your own. May be repeated.", metavar="FILE")]
OwnBots = Annotated[
    list[str] | None,
    _flag("bot", "A bot of your own, to offer in the set-up. May be repeated.", metavar="MODULE:CLASS"),
]
Lan = Annotated[bool, _flag("lan", "Let the home network in, and show its address and a QR code.")]
PublicUrl = Annotated[str | None, _flag("public-url", "The front page's address as players reach it.", metavar="URL")]
Proxies = Annotated[
    list[str] | None,
    _flag("trusted-proxy", "A proxy whose X-Forwarded-For is believed. May be repeated.", metavar="ADDRESS"),
]
Password = Annotated[str | None, _flag("password", "Needed to start a game, but not to join one.")]
Expiry = Annotated[
    int | None, _flag("expire-days", "Delete games that are untouched so long. Default: never.", min=1, max=36500)
]
PushServices = Annotated[
    list[str] | None,
    _flag("push-service", "A push service to send to, besides the browsers' own. May be repeated.", metavar="URL"),
]
LimitFactor = Annotated[float, _flag("limit-factor", "Multiplies what one client may ask.", min=0, max=1e6)]


@app.callback(invoke_without_command=True)
def play(
    context: typer.Context,
    lan: Lan = False,
    port: Annotated[int | None, _flag("port", f"Default: {PORT}, or the next free one.", min=0, max=65535)] = None,
    database: Database = None,
    island: Islands = None,
    bot: OwnBots = None,
    public_url: PublicUrl = None,
    trusted_proxy: Proxies = None,
    password: Password = None,
    browser: Annotated[bool, typer.Option(envvar="SJOROVARON_BROWSER", help="Open the game in the browser.")] = True,
    show_version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Sjörövarön, the pirate board game. With no command, it starts on this machine and opens in your browser."""
    if show_version:
        print(version("sjorovaron"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        from . import serve

        ports = PORTS_TO_TRY if port is None else [port]
        access = serve.Access(EVERYWHERE if lan else HOST, ports, public_url, trusted_proxy or [], password)
        serve.run(access, database, island or [], bot or [], browser=browser, qr_code=lan or bool(public_url))
        return
    for flag in context.params.keys() - {"browser"}:
        if (source := context.get_parameter_source(flag)) and source.name == "COMMANDLINE":
            raise Failure(f"--{flag.replace('_', '-')} must come after the command '{context.invoked_subcommand}'")


@app.command("serve")
def serve_only(
    host: Host = HOST,
    port: Port = PORT,
    lan: Lan = False,
    database: Database = None,
    island: Islands = None,
    bot: OwnBots = None,
    public_url: PublicUrl = None,
    trusted_proxy: Proxies = None,
    password: Password = None,
    expire_days: Expiry = None,
    limit_factor: LimitFactor = 1,
    push_service: PushServices = None,
) -> None:
    """Run the server alone."""
    from . import serve

    host = EVERYWHERE if lan and host == HOST else host
    access = serve.Access(host, [port], public_url, trusted_proxy or [], password, limit_factor, push_service or [])
    serve.run(access, database, island or [], bot or [], expire_days=expire_days, qr_code=lan, log_games=True)


@app.command()
def site(
    folder: Annotated[Path, typer.Argument(help="A new folder, or an earlier site's.")],
    island: Islands = None,
    generated: Annotated[int, typer.Option(help="How many new islands to paint of each size.", min=1, max=100)] = 12,
    server: Annotated[
        str | None, typer.Option(metavar="URL", help="A server's front page, for games with friends and the editor.")
    ] = None,
) -> None:
    """Write the game as a static site."""
    from . import site

    site.write(folder, island or [], generated, server)


@app.command("games")
def stored_games(
    reissue: Annotated[
        tuple[str, int] | None,
        typer.Option(metavar="ID SEAT", help="Print a new link for a seat. The old one stops working."),
    ] = None,
    host: Host = HOST,
    port: Port = PORT,
    public_url: PublicUrl = None,
    database: Database = None,
) -> None:
    """List the stored games, with onlookers' links."""
    from . import games

    front = games.front_page(public_url, host, port)
    if reissue:
        games.reissue(database, front, *reissue)
    else:
        games.list_games(database, front)


@app.command()
def backup(file: Annotated[Path, typer.Argument(help="A new file.")], database: Database = None) -> None:
    """Copy every game to one file. The server may be running."""
    from . import backups

    backups.take(database, file)


@app.command()
def restore(file: Annotated[Path, typer.Argument(help="A backup.")], database: Database = None) -> None:
    """Fill an empty database from a backup."""
    from . import backups

    backups.restore(database, file)


@app.command()
def verify(
    file: Annotated[Path, typer.Argument(help="A game record.")],
    commitment: Annotated[str | None, _flag("commitment", "The commitment that you were shown.")] = None,
) -> None:
    """Replay a game record, and check its moves and its dice."""
    from ..table import record
    from ..table.state.names import visible

    try:
        written = record.read(file)
        game = record.verify(written, commitment)
    except record.BadRecord as error:
        raise Failure(f"{file}: {error}") from error
    winner = None if game.winner is None else written.seats[game.winner]
    outcome = f"{printable(visible(winner.name) or winner.pirate.title())} won" if winner else "Nobody won"
    if not game.over:
        outcome = "The host ended the game"
    print(f"The record holds: all {len(game.history)} actions are legal, and every throw is the seed's. {outcome}.")


app.command()(simulate)
