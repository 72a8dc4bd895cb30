"""Copies all games and islands from one database to another, as they stood at one moment. Play may go on meanwhile."""

from sqlalchemy import Engine, bindparam, func, insert, select, update

from .database import snapshots
from .schema import games, islands, metadata

ROWS_AT_A_TIME = 5000


class NotEmpty(Exception):
    """The target has games or shared islands of its own."""


def copy(source: Engine, target: Engine) -> int:
    """All or nothing. Returns how many games there were."""
    counting = select(func.count()).select_from(games)
    with snapshots(source).begin() as reading, target.begin() as writing:
        for db in (reading, writing):
            if db.dialect.name == "postgresql":  # each waits for the other, however slow
                db.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
        if writing.scalar(counting) or writing.scalar(select(func.count(islands.c.file))):
            raise NotEmpty
        for table in reversed(metadata.sorted_tables):
            writing.execute(table.delete())  # islands outlive their games
        for table in metadata.sorted_tables:
            # A rematch may come before the game that it names, so those are joined up afterwards.
            columns = [column for column in table.columns if column is not games.c.rematch_of]
            found = reading.execute(select(*columns).execution_options(yield_per=ROWS_AT_A_TIME))
            for part in found.mappings().partitions():
                writing.execute(insert(table), [dict(row) for row in part])
        rematches = select(games.c.id.label("game"), games.c.rematch_of).where(games.c.rematch_of.is_not(None))
        if pairs := [dict(row) for row in reading.execute(rematches).mappings()]:
            writing.execute(update(games).where(games.c.id == bindparam("game")), pairs)
        return reading.scalar(counting) or 0
