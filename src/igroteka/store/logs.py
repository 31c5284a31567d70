"""The queries on the logs of rooms and events."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from sqlalchemy import Connection, bindparam, select, update

from igroteka.core.log import Row
from igroteka.store import queries
from igroteka.store.bulk import Bulk
from igroteka.store.notices import Notice
from igroteka.store.schema import entries, rooms

_LAST_VERSION = 2**31 - 1

_INSERT_ENTRIES = Bulk(
    "INSERT INTO entries (room, version, at, written, body, awaited, deadline) {rows}",
    "TEXT INTEGER BIGINT BIGINT TEXT INTEGER BIGINT",
)
_INSERT_ROOMS = Bulk("INSERT INTO rooms (code, touched, due) {rows}", "TEXT BIGINT BIGINT")
_TOUCH_ROOMS = Bulk(
    "UPDATE rooms SET touched = column2, due = column3 FROM ({rows}) AS new WHERE code = column1",
    "TEXT BIGINT BIGINT",
)
_READ_ENTRIES = (
    select(*(entries.c[name] for name in Row._fields))
    .where(entries.c.room == bindparam("code"))
    .where(entries.c.version.between(bindparam("first"), bindparam("last")))
    .order_by(entries.c.version)
)

Write: TypeAlias = Callable[[Connection], None]


class Append(NamedTuple):
    row: Row
    due: int | None
    touch: bool
    """The room's own row needs writing too."""
    also: Sequence[Write] = ()
    """These follow from the entry, and are committed with it or not at all."""
    notices: Sequence[Notice] = ()
    """Every server hears these once the entry is stored."""
    awaited: int = 0
    deadline: int | None = None


def append(connection: Connection, batch: Sequence[Append]) -> None:
    # All servers write in one order, or two batches could each wait for the other.
    batch = sorted(batch, key=lambda each: each.row.room)
    _INSERT_ENTRIES.run(connection, [(*each.row, each.awaited, each.deadline) for each in batch])
    opened: list[Sequence[object]] = []
    touched: list[Sequence[object]] = []
    for row, due, touch, also, *_ in batch:
        if touch or row.version == 1:
            (opened if row.version == 1 else touched).append((row.room, row.written, due))
        for write in also:
            write(connection)
    _INSERT_ROOMS.run(connection, opened)
    _TOUCH_ROOMS.run(connection, touched)


def notices_of(batch: Sequence[Append]) -> list[Notice]:
    """What the other servers are told once these entries are stored."""
    versions = [Notice("version", each.row.room, each.row.version) for each in batch]
    return [*versions, *(one for each in batch for one in each.notices)]


def rows(connection: Connection, code: str, first: int = 1, last: int = _LAST_VERSION) -> list[Row]:
    found = connection.execute(_READ_ENTRIES, {"code": code, "first": first, "last": last})
    return [Row(*row) for row in found]


def due(connection: Connection, now: int) -> list[str]:
    return list(connection.scalars(select(rooms.c.code).where(rooms.c.due <= now)))


def give_up_on(connection: Connection, code: str) -> None:
    connection.execute(update(rooms).where(rooms.c.code == code).values(due=None))


def count(connection: Connection) -> int:
    return queries.count(connection, rooms)
