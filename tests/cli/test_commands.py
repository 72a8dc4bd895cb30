import json
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import httpx
import pypdfium2 as pdfium
import pytest

from sjorovaron import Island, cli
from sjorovaron.cli import serve
from sjorovaron.cli.terminal import Failure
from sjorovaron.islands import generate
from tests.server.matches import Match
from tests.servers import COMMAND, Server, clean_environment, client_for, eventually

SAMPLES = Path(__file__).parent.parent / "samples"
ISLAND = (SAMPLES / "island-1.toml").read_text(encoding="utf-8")


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """Runs the command in this process, and returns its status and all that it printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["sjorovaron", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            cli.main()
        printed, code = "".join(capsys.readouterr()), stopped.value.code
        return (1, f"{printed}{code}\n") if isinstance(code, str) else (code or 0, printed)

    return run


def test_a_sound_island_passes_the_check(run):
    status, printed = run("island", "check", SAMPLES / "island-1.toml")
    assert (status, printed) == (0, "The Skerry / Skäret is sound: 21 by 18 cells, 164 of them land.\n")


def test_the_check_names_each_fault_with_its_cell_or_line(run, tmp_path):
    (tmp_path / "cells.toml").write_text(ISLAND.replace('"l8"', '"a1"').replace('"b6"', '"j9"'), encoding="utf-8")
    status, printed = run("island", "check", "cells.toml")
    assert status == 1
    assert "cells.toml: cell a1: the mortar must be on land, not on sea\n" in printed
    assert "cells.toml: cell j9: boat 1 may not be on a crossing's end\n" in printed
    (tmp_path / "lines.toml").write_text(ISLAND.replace("format = 1", "format = = 1"), encoding="utf-8")
    assert run("island", "check", "lines.toml")[1].startswith("lines.toml: line 1: this is not valid TOML")


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [("crossings =", "crosings =", "'crosings' may be misspelt"), ("^ ^ o o o", "T ^ o o o", "cell c4 is 'T'")],
)
def test_a_typing_error_is_quoted_as_it_was_typed(run, tmp_path, right, wrong, cause):
    (tmp_path / "mine.toml").write_text(ISLAND.replace(right, wrong), encoding="utf-8")
    assert cause in run("island", "check", "mine.toml")[1]


def test_verify_holds_a_record_to_the_commitment_that_was_shown(run):
    file = SAMPLES / "record-1.json"
    commitment = json.loads(file.read_text(encoding="utf-8"))["dice"]["commitment"]
    assert run("verify", file)[1].startswith("The record holds")
    assert run("verify", file, "--commitment", commitment.upper())[0] == 0
    status, printed = run("verify", file, "--commitment", "0" * 64)
    assert status == 1
    assert "not the one that you were shown" in printed


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--colour", "No such option: --colour"),
        ("dance", "No such command"),
        ("serve --port 99999", "--port"),
        ("serve --port eighty", "--port"),
        ("--port 1 serve", "--port must come after"),
        ("serve --port 0 --database nonsense", "must be given as a URL"),
        ("serve --port 0 --database sqlite:///nowhere/games.sqlite", "there is no folder nowhere"),
        ("serve --port 0 --database sqlite:///text.txt", "file is not a database"),
        ("serve --port 0 --database sqlite:///.", "unable to open"),
        ("serve --port 0 --database sqlite:///newer.sqlite", "written by a newer"),
        ("serve --port 0 --database dbase://x", "dbase"),
        ("serve --port 0 --database mysql://kidd:secret@/games", "only sqlite:// and postgresql:// are supported"),
        ("serve --port 0 --island missing.toml", "missing.toml: cannot read the file"),
        ("--port 0 --island text.txt", "text.txt: line 1"),
        ("verify text.txt", "not valid JSON"),
        ("verify missing.json", "cannot read the file"),
        ("island check", "Missing argument"),
        ("serve --port 0 --public-url example.org", "--public-url: it must be the front page's whole address"),
        ("serve --port 0 --public-url http://example.org:many", "--public-url"),
        ("serve --port 0 --trusted-proxy everybody", "--trusted-proxy takes an address"),
        ("serve --port 0 --expire-days 0", "--expire-days"),
        ("serve --port 0 --database postgresql://kidd:secret@/games?host=/nowhere&password=secret", "/nowhere"),
        ("--public-url http://example.org serve", "--public-url must come after"),
        ("games --reissue nothing 0", "There is no such game"),
    ],
)
def test_a_bad_flag_or_database_gets_one_line_that_names_the_cause(run, tmp_path, arguments, cause):
    (tmp_path / "text.txt").write_text("Fifteen men on a dead man's chest. " * 20)
    with closing(sqlite3.connect(tmp_path / "newer.sqlite")) as db:
        db.executescript("CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('9999')")
    status, printed = run(*arguments.split())
    assert status != 0
    assert cause in printed
    assert printed.count("\n") == 1
    assert "secret" not in printed


def test_every_flag_has_a_variable(run, monkeypatch):
    monkeypatch.setenv("SJOROVARON_PORT", "0")
    monkeypatch.setenv("SJOROVARON_DATABASE", "sqlite:///nowhere/games.sqlite")
    assert "no folder nowhere" in run("serve")[1]
    monkeypatch.setenv("SJOROVARON_ISLAND", "missing.toml")
    assert "missing.toml" in run("serve")[1]
    monkeypatch.delenv("SJOROVARON_ISLAND")
    monkeypatch.setenv("SJOROVARON_TRUSTED_PROXY", "10.0.0.0/8 everybody")
    assert "everybody" in run("serve")[1]


def test_a_taken_port_gets_a_clear_message_or_the_next_free_one(run, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        message = f"sjorovaron: port {port} on 127.0.0.1 is taken by another program; choose one with --port\n"
        assert run("serve", "--port", port) == (1, message)
        with serve._listen("127.0.0.1", [port, 0]) as listener:
            assert listener.getsockname()[1] != port
        assert f"Port {port} is taken" in capsys.readouterr().out
        with pytest.raises(Failure):
            serve._listen("127.0.0.1", [port, port])


def test_games_lists_the_stored_games_and_reissues_a_seat(run, client, storage):
    database = ("--database", storage.engine.url)
    assert run("games", *database) == (0, "No games are stored.\n")
    game = Match.start(client, seats=[{"bot": "mate"}, {"name": "Åsa"}])
    listing = run("games", *database)[1]
    assert f"http://127.0.0.1:1699/games/{game.id}\n" in listing
    assert "seat 0: Hook (mate), seat 1: Åsa" in listing
    assert "seat 0 is not a person's; theirs are 1" in run("games", *database, "--reissue", game.id, 0)[1]

    link = run("games", *database, "--reissue", game.id, 1)[1]
    assert game.look(1)["cause"] == "unknown_token"
    game.tokens[1] = link.strip().partition("#seat=")[2]
    assert game.look(1)["yours"] == [1]


def test_a_users_island_is_played_and_its_games_outlive_its_file(tmp_path):
    (tmp_path / "kidd.toml").write_text(ISLAND.replace("The Skerry", "Mine"), encoding="utf-16")
    with (
        Server(tmp_path, "--island", "kidd.toml") as server,
        client_for(server.url) as client,
    ):
        assert list(client.get("/api/options").json()["islands"]) == ["kidd-2", "kidd", "skerry"]
        path = Match.start(client, island="kidd-2").path
    with Server(tmp_path) as server:
        assert httpx.get(server.url + path, trust_env=False).json()["island"]["en"] == "Mine"


def test_the_bare_command_opens_the_browser_keeps_games_in_the_data_folder_and_stops_cleanly(tmp_path):
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > {tmp_path}/opening && mv {tmp_path}/opening {tmp_path}/opened\n')
    browser.chmod(0o755)
    environment = clean_environment(XDG_DATA_HOME=str(tmp_path), BROWSER=str(browser))
    with subprocess.Popen(
        [*COMMAND, "--port", "0"],
        env=environment,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a test run in the background ignores it
    ) as game:
        try:
            eventually((tmp_path / "opened").exists)
            assert (
                "Sjörövarön" in httpx.get((tmp_path / "opened").read_text().strip(), trust_env=False, timeout=60).text
            )
            game.send_signal(signal.SIGINT)
            assert (game.wait(60), game.stderr.read()) == (0, b"")
        finally:
            game.kill()
    assert (tmp_path / "sjorovaron" / "games.sqlite").exists()


@pytest.mark.parametrize("command", [(), ("serve",), ("simulate",), ("island",), ("island", "check")])
def test_the_help_is_whole_and_gives_a_switch_no_value(run, command):
    status, printed = run(*command, "--help")
    assert status == 0
    assert "--help" in printed
    assert "<bool>" not in printed
    assert "...\n" not in printed.split("\n", 1)[1]


def test_a_new_island_is_the_generators_and_no_file_is_overwritten(run, tmp_path):
    arguments = "island", "new", "--seed", 3, "--size", "small", "--output", "mine.toml"
    assert run(*arguments)[0] == 0
    assert Island.load(tmp_path / "mine.toml") == generate(3, "small")
    (tmp_path / "mine.toml").write_text("my own")
    status, printed = run(*arguments)
    assert (status, (tmp_path / "mine.toml").read_text()) == (1, "my own")
    assert "mine.toml is there already" in printed


def test_a_sound_island_is_printed_in_a_language_of_the_game(run, tmp_path):
    (tmp_path / "unsound.toml").write_text(ISLAND.replace('"l8"', '"a1"'), encoding="utf-8")
    assert "the mortar must be on land" in run("island", "print", "unsound.toml", "--output", "a.pdf")[1]
    assert "one of en, sv" in run("island", "print", "skerry", "--language", "xx", "--output", "a.pdf")[1]
    assert not (tmp_path / "a.pdf").exists()
    assert run("island", "print", "skerry", "--paper", "poster", "--language", "sv", "--output", "a.pdf")[0] == 0
    assert pdfium.PdfDocument(tmp_path / "a.pdf").get_metadata_value("Title") == "Sjörövarön: Skäret"
