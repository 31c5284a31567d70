"""The statements that every move runs, each written for many rows at once.

They are plain SQL: SQLAlchemy's work for each row would cost more than the database's own, and
SQLite's driver would wait for the interpreter's lock after each.
"""

from collections.abc import Sequence
from functools import cache
from itertools import chain
from typing import Any, NamedTuple

from sqlalchemy import Connection

_ROWS_AT_ONCE = 100


class Bulk(NamedTuple):
    sql: str
    """`{rows}` stands for a list of values. Both databases name its columns `column1` and so on."""
    types: str
    """The columns' types are separated by spaces."""

    def run(self, connection: Connection, rows: Sequence[Sequence[Any]]) -> None:
        for start in range(0, len(rows), _ROWS_AT_ONCE):
            some = rows[start : start + _ROWS_AT_ONCE]
            sql = _with_marks(self, len(some), connection.dialect.name == "sqlite")
            connection.exec_driver_sql(sql, tuple(chain.from_iterable(some)))


@cache
def _with_marks(statement: Bulk, rows: int, is_sqlite: bool) -> str:
    mark = "?" if is_sqlite else "%s"
    marks = ", ".join([f"CAST({mark} AS {name})" for name in statement.types.split()])
    sql = statement.sql.format(rows="VALUES " + ", ".join([f"({marks})"] * rows))
    # A failure undoes the whole transaction, so SQLite need not journal each statement's pages.
    return sql.replace(" ", " OR FAIL ", 1) if is_sqlite else sql
