"""Several games' changes share one commit."""

import asyncio

from sjorovaron import Island, Rules
from sjorovaron.storage.writer import Writer
from sjorovaron.table.change import Change
from sjorovaron.table.errors import Refused
from sjorovaron.table.state import Seat, Settings, Setup
from sjorovaron.table.store import restore
from tests.server.matches import BOATS
from tests.servers import sql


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
