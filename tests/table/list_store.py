"""A host of the simplest kind: a list for a store, a number for a clock, and a function for the bots."""

from sjorovaron.bots import make_bot
from sjorovaron.table.commands.new_game import opening
from sjorovaron.table.errors import Refused
from sjorovaron.table.protocol.viewer import Viewer
from sjorovaron.table.state.tokens import hash_token
from sjorovaron.table.store import Stored, restore
from sjorovaron.table.table import Table


class ListStore(list):
    """One game's changes."""

    async def write(self, change):
        if follows := change.before.changes == len(self) - 1:
            self.append(change)
        return follows

    async def changes(self, id):
        return len(self) - 1 if self else None

    async def load(self, id, known=None):
        return restore(self.read, id, known)

    async def delete(self, id):
        self.clear()

    def read(self, id, version=0, line=0):
        if not self:
            raise Refused("no_such_game")
        last, entries = self[-1].after, [entry for change in self for entry in change.entries]
        chat = [each for each in last.chat if each.number > line]
        return Stored(last.setup, entries[version:], chat, last.changes, last.deadline)


def run(coroutine):
    """Nothing here ever waits, so it needs no event loop, which would open a pair of sockets."""
    try:
        coroutine.send(None)
    except StopIteration as done:
        return done.value
    raise AssertionError("it waits for something")


async def ask_bot(bot, seed, view, style):
    return make_bot(bot, seed, style=style).choose(view)


def new_table(setup, clock=lambda: 0.0, ask_bot=ask_bot):
    store = ListStore([opening(setup, clock())])
    return Table(store[0].after, store, clock, ask_bot), store


class Screen(Viewer):
    def __init__(self, table, *tokens):
        super().__init__([*map(hash_token, tokens)], wake=lambda: None)
        self.table = table

    def news(self):
        return self.take_update(self.table.state, self.table.present).news(self.table.clock())
