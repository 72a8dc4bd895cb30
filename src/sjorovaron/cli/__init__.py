"""The command line: arguments and output."""

import io
import sys

import typer

from .app import app
from .terminal import Failure


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace", line_buffering=True)  # not every terminal can show every name
    try:
        sys.exit(app(prog_name="sjorovaron", standalone_mode=False))
    except Failure as failure:
        sys.exit(f"sjorovaron: {failure}")
    except typer.TyperException as error:
        print(f"sjorovaron: {error.format_message()} (see 'sjorovaron --help')", file=sys.stderr)
        sys.exit(2)
