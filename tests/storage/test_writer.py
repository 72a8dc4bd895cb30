"""Several games' changes share one commit."""

import asyncio
from datetime import datetime

from sjorovaron import Island, Rules
from sjorovaron.storage import queries, sqlite_moves
from sjorovaron.storage.writer import Writer
from sjorovaron.table.change import Change
from sjorovaron.table.errors import Refused
from sjorovaron.table.state import Seat, Settings, Setup
from sjorovaron.table.store import restore
from tests.server.matches import BOATS
from tests.servers import sql, storage_at


def test_a_game_that_comes_too_late_or_is_damaged_does_not_stop_the_others_in_its_commit(storage):
    def picking_a_boat(id):
        change = Change(restore(storage.read, id)[0])
        change.play(BOATS[0])
        return change

    async def write_together(changes):
        writer = Writer(storage)
        answers = await asyncio.gather(*map(writer.write, changes), return_exceptions=True)
        await writer.close()
        return answers

    setup = Island.load("skerry"), Rules(), [Seat("hook"), Seat("svullo")], Settings()
    for id in "abcd":
        storage.add_game(id, Setup.with_new_secrets(*setup), ["bury 1"], "person")
    changes = list(map(picking_a_boat, "abcd"))
    sql(storage, "UPDATE games SET changes = 1 WHERE id = 'b'")
    sql(storage, "INSERT INTO actions VALUES ('c', 1, 'dance')")
    first, late, damaged, last = asyncio.run(write_together(changes))
    assert (first, late, type(damaged), last) == (True, False, Refused, True)
    assert [storage.read(id).actions[1:] for id in "abcd"] == [[BOATS[0]], [], ["dance"], [BOATS[0]]]


def test_the_short_way_to_sqlite_stores_what_the_usual_one_does(tmp_path, monkeypatch):
    class Noon(datetime):
        @staticmethod
        def now(zone):
            return datetime(2030, 1, 2, 12, tzinfo=zone)

    def rows_after_writing(file):
        with storage_at(f"sqlite:///{tmp_path / file}") as storage:
            for id, setup in setups.items():
                storage.add_game(id, setup, ["bury 1"], "person")
            changes = [Change(restore(storage.read, id)[0], now=1e9 / 3) for id in setups]
            for change, entries in zip(changes, ([BOATS[0]], BOATS[:2], [BOATS[1]]), strict=True):
                for entry in entries:
                    change.play(entry)
            assert storage.write(changes[:2])
            assert not storage.write(changes[1:])  # one is late, so the other is not stored either
            return [sql(storage, f"SELECT * FROM {table} ORDER BY 1, 2") for table in ("games", "actions")]

    def setup(bot, clock):
        seats = [Seat("hook", bot=bot), Seat("svullo")]
        return Setup.with_new_secrets(Island.load("skerry"), Rules(), seats, Settings(clock=clock))

    setups = {"a": setup(None, 60), "b": setup("mate", None), "c": setup(None, None)}
    monkeypatch.setattr(queries, "datetime", Noon)
    with monkeypatch.context() as patch:
        patch.delattr(queries.Storage, "_write_any")
        short = rows_after_writing("short")
    monkeypatch.setattr(sqlite_moves, "can_write", lambda _: False)
    assert short == rows_after_writing("usual")
    assert [game for game, _, _ in short[1]] == list("aabbbc")
