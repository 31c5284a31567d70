"""SQLite in WAL mode: one file, one server."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, create_engine, event

from igroteka.core.errors import BadInput
from igroteka.store.database import Database, translated_faults
from igroteka.store.migrate import migrate, stored_revision
from igroteka.store.schema import REVISION

_WAIT_SECONDS = 5
_SCRUB_WAIT_MS = 200
_MOST_BYTES_REBUILT = 20_000_000
"""Every game waits while the file is rebuilt."""


class Sqlite(Database):
    shared = False
    wall_clock = "CAST((julianday('now') - 2440587.5) * 86400000 AS INTEGER)"

    def __init__(self, path: Path) -> None:
        url = _url(path)
        super().__init__(
            create_engine(
                url,
                connect_args={"timeout": _WAIT_SECONDS},
                hide_parameters=True,
                pool_use_lifo=True,
            )
        )
        event.listen(self.engine, "connect", _set_up)
        self.path = path
        # SQLite's own way of waiting for a writer is to sleep and look again.
        self._writer_lock = threading.Lock()
        self._writer: Connection | None = None
        self._claim: sqlite3.Connection | None = None

    def claim_alone(self) -> None:
        """SQLite's file lock works on every system, and goes when its process does."""
        lock = sqlite3.connect(f"{self.path}-lock", timeout=1, check_same_thread=False)
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            lock.close()
            message = f"an Igroteka server is using {self.path}; stop it, or name another database"
            raise BadInput("database-in-use", message) from error
        self._claim = lock

    def upgrade(self) -> None:
        with self.reading() as connection:
            stored_revision(connection)
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        super().upgrade()

    @contextmanager
    def migrated(self, revision: str = REVISION) -> Iterator[Connection]:
        with self.writing() as connection:
            # Python's driver would commit each CREATE by itself.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            migrate(connection, revision)
            yield connection

    def scrub(self) -> bool:
        """Deleted rows are zeroed at once, but the log holds their pages as they were before."""
        with self.writing() as connection:
            if not self._empty_log(connection):
                return False
            # A row that once moved between pages may have left a copy, which only this removes.
            if self.path.stat().st_size <= _MOST_BYTES_REBUILT:
                connection.exec_driver_sql("VACUUM")
            return self._empty_log(connection)

    @staticmethod
    def _empty_log(connection: Connection) -> bool:
        """Empty the write-ahead log. Return False, without waiting, if a reader still needs it."""
        connection.exec_driver_sql(f"PRAGMA busy_timeout = {_SCRUB_WAIT_MS}")
        try:
            return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
        finally:
            connection.exec_driver_sql(f"PRAGMA busy_timeout = {1000 * _WAIT_SECONDS}")

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One connection makes every write, because another's would empty its cache of pages."""
        with self._writer_lock, translated_faults():
            self._writer = self._writer or self.engine.connect()
            with self._writer.begin():
                yield self._writer

    @contextmanager
    def reading_one_instant(self) -> Iterator[Connection]:
        with self.reading() as connection:
            connection.exec_driver_sql("BEGIN")
            yield connection

    def close(self) -> None:
        with self._writer_lock:
            if self._writer:
                self._writer.close()
            self._writer = None
        super().close()
        if self._claim:
            self._claim.close()


def _url(path: Path) -> URL:
    """SQLite makes files beside one that it reads, unless it is told that nothing can change it."""
    has_journal = any(Path(f"{path}{ending}").exists() for ending in ("-wal", "-journal"))
    if os.access(path.parent, os.W_OK) or has_journal:
        return URL.create("sqlite", database=str(path))
    return URL.create("sqlite", database=path.as_uri(), query={"uri": "true", "immutable": "1"})


def _set_up(connection: sqlite3.Connection, _: object) -> None:
    # FULL: an acknowledged action survives a power cut, not only a killed process.
    connection.execute("PRAGMA synchronous = FULL")
    # On macOS a plain fsync leaves the data in the drive's own cache. Other systems ignore this.
    connection.execute("PRAGMA fullfsync = ON")
    # Each move dirties its room's last page, so these hold the pages of a few thousand rooms.
    connection.execute("PRAGMA cache_size = -16000")
    connection.execute("PRAGMA wal_autocheckpoint = 8000")
    connection.execute("PRAGMA secure_delete = ON")
    # One damaged text must spoil one room, not the query that reads it.
    connection.text_factory = lambda raw: raw.decode(errors="replace")
