"""What is decided for Windows and macOS. Their answers are played here as their documentation gives them."""

import asyncio
import ctypes
import errno
import signal
import socket
import sqlite3
import sys
from contextlib import closing
from pathlib import Path, PurePosixPath, PureWindowsPath
from unittest.mock import MagicMock

import pytest

from sjorovaron.cli import backups, serve
from sjorovaron.cli.app import PORTS_TO_TRY
from sjorovaron.cli.terminal import Failure
from sjorovaron.server import run_server, windows_loop
from sjorovaron.server.workers import bot_worker
from sjorovaron.storage import database
from tests.servers import sql, storage_at

LAN = "192.168.0.7"


@pytest.fixture
def refused_binds(monkeypatch):
    """The error of each (address, port) that cannot be bound. Any other can, as on macOS and Windows."""
    errors = {}

    def bind(address):
        if number := errors.get(address[:2]):
            raise OSError(number, "refused")

    def new_socket(*_):
        made = MagicMock(bind=MagicMock(side_effect=bind))
        made.__enter__.return_value = made
        return made

    monkeypatch.setattr(socket, "socket", new_socket)
    monkeypatch.setattr(run_server, "lan_addresses", lambda: [LAN])
    return errors


@pytest.mark.parametrize("system", ["darwin", "win32"])
def test_a_port_is_taken_if_another_program_has_it_on_an_overlapping_address(refused_binds, monkeypatch, system):
    monkeypatch.setattr(sys, "platform", system)
    for pair in (("0.0.0.0", "127.0.0.1"), ("0.0.0.0", LAN), ("::", "::1")):
        for ours, theirs in (pair, pair[::-1]):
            refused_binds.clear()
            refused_binds[theirs, 1699] = errno.EADDRINUSE
            with pytest.raises(run_server.PortTaken):
                run_server.listen(ours, 1699)

    refused_binds.clear()
    refused_binds.update({(LAN, 1699): errno.EADDRINUSE, ("::", 1699): errno.EADDRINUSE})
    run_server.listen("127.0.0.1", 1699).listen.assert_called_once()
    refused_binds[LAN, 1699] = errno.EADDRNOTAVAIL  # the cable is out
    run_server.listen("0.0.0.0", 1699).listen.assert_called_once()


def test_ports_that_windows_has_reserved_are_passed_over_or_named(refused_binds, monkeypatch, capsys):
    monkeypatch.setattr(sys, "platform", "win32")
    refused_binds.update({("127.0.0.1", port): errno.EACCES for port in range(1650, 1850)})  # Python's name for 10013
    serve._listen("127.0.0.1", PORTS_TO_TRY).bind.assert_called_once_with(("127.0.0.1", 1899))
    assert capsys.readouterr().out == "Port 1699 is reserved by the system, so this is port 1899.\n"
    with pytest.raises(Failure, match=r"port 1699 on 127\.0\.0\.1 is reserved by the system; choose one with --port"):
        serve._listen("127.0.0.1", [1699])

    refused_binds["127.0.0.1", 1899] = errno.EADDRINUSE
    serve._listen("127.0.0.1", PORTS_TO_TRY)
    assert "your unfinished games are at http://127.0.0.1:1899/" in capsys.readouterr().out


def network_name_deleted():
    error = OSError(errno.EINVAL, "The specified network name is no longer available")
    error.winerror = 64
    return error


def test_a_failed_accept_is_tried_again_until_the_listener_is_closed(monkeypatch, caplog):
    monkeypatch.setattr(windows_loop, "RETRY_SECONDS", 0)
    failures = [network_name_deleted(), ConnectionResetError(), OSError(errno.ENOBUFS, "No buffer space")]

    async def accept(listener):
        if failures:
            raise failures.pop(0)
        return listener.accept()

    with socket.create_server(("127.0.0.1", 0)) as listener, socket.create_connection(listener.getsockname()) as client:
        connection, address = asyncio.run(windows_loop.accept_despite_errors(accept, listener))
        connection.close()
        assert address == client.getsockname()
    with pytest.raises(OSError, match="Bad file descriptor"):
        asyncio.run(windows_loop.accept_despite_errors(accept, listener))
    [warning] = caplog.messages
    assert "No buffer space" in warning


def test_windows_gets_that_loop_which_logs_all_but_hang_ups(monkeypatch, caplog):
    with closing(asyncio.new_event_loop()) as loop:
        for message, error in (("gone", network_name_deleted()), ("broken", ValueError())):
            windows_loop.log_all_but_hang_ups(loop, {"message": message, "exception": error})
    assert caplog.messages == ["broken"]
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(windows_loop, "new_loop", new_loop := object(), raising=False)
    assert run_server.server(app=None).config.get_loop_factory() is new_loop


def test_the_bots_get_a_low_priority_on_windows(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(signal, "signal", MagicMock())
    monkeypatch.setattr(ctypes, "windll", windll := MagicMock(), raising=False)
    bot_worker.lower_priority.__wrapped__()
    process, priority = windll.kernel32.SetPriorityClass.call_args.args
    assert (process.value, priority) == (ctypes.c_void_p(-1).value, 0x4000)


def test_sqlite_is_given_a_backup_on_a_network_share_by_its_own_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # here, a Windows path is one long name of a file
    for file in (PureWindowsPath(r"\\nas\familjen\säkerhets kopia #1 100%.sqlite"), PurePosixPath(f"/{tmp_path}/a?b")):
        with closing(sqlite3.connect(Path(str(file)))) as db:
            db.execute("PRAGMA user_version=7")
        with closing(sqlite3.connect(backups._read_only_uri(file), uri=True)) as db:
            assert db.execute("PRAGMA user_version").fetchone() == (7,)
            with pytest.raises(sqlite3.OperationalError, match="readonly"):
                db.execute("PRAGMA user_version=8")


def test_a_database_on_a_network_share_gets_no_write_ahead_log(storage, monkeypatch):
    files = r"\\nas\familjen\games.sqlite", r"\\?\UNC\nas\familjen\games.sqlite", r"C:\games.sqlite", r"\\?\C:\games"
    assert [database._journal_mode(PureWindowsPath(file)) for file in files] == ["DELETE", "DELETE", "WAL", "WAL"]

    storage.engine.dispose()  # and it is moved there
    monkeypatch.setattr(database, "_journal_mode", lambda _: "DELETE")
    with storage_at(str(storage.engine.url)) as moved:
        moved.check_health()
        assert sql(moved, "PRAGMA journal_mode") == [("delete",)]


def test_sqlite_flushes_the_drives_cache_on_macos(storage):
    with storage.engine.connect() as db:
        pragmas = ("synchronous", "fullfsync", "checkpoint_fullfsync", "journal_mode")
        assert [db.exec_driver_sql(f"PRAGMA {name}").scalar() for name in pragmas] == [2, 1, 1, "wal"]
