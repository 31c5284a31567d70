"""Backing up, restoring and moving. A copy is whole or absent, and what it replaces is kept."""

import re
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from sqlalchemy import Connection, MetaData, Table, delete, select

from igroteka.core.errors import BadInput, Unavailable
from igroteka.core.folders import data_folder
from igroteka.store.connecting import cannot_open, connect
from igroteka.store.database import Database
from igroteka.store.migrate import stored_revision
from igroteka.store.queries import count
from igroteka.store.schema import REVISION, metadata, pulse, rooms
from igroteka.store.sqlite import Sqlite

_ROWS_AT_ONCE = 5000
_TIME = "%Y%m%d-%H%M%S-%f"
_ANY_TIME = r"[0-9]{8}-[0-9]{6}-[0-9]{6}"


class Copied(NamedTuple):
    rooms: int
    kept: Path | None
    """The file that holds what the target held, if it held anything."""


class Rotated(NamedTuple):
    rooms: int
    file: Path
    deleted: list[Path]


def back_up(source: str, file: str, *, replace: bool = False) -> Copied:
    """Only the last backup that was replaced is kept, so that a nightly job fills no disk."""
    with _opened(source, file) as (origin, target):
        path, kept = _file_of(target), None
        if path.exists():
            target.claim_alone()
            if _holds_data(target):
                _require_replaceable(origin, replace)
                kept = path.with_stem(f"{path.stem}.previous")
                if isinstance(origin, Sqlite) and origin.path == kept:
                    raise BadInput("same-database", "that backup would overwrite its own source")
        with _drafted(origin, path) as copied:
            if kept:
                _keep(target, kept)
            target.engine.dispose()
        return Copied(copied, kept)


def back_up_in_rotation(source: str, file: str, keep: int) -> Rotated:
    """Write `NAME.backup-TIME.db`. Once it is whole, delete all but the last `keep` of them."""
    with _opened(source, file) as (origin, target):
        name = _file_of(target)
        earlier = _earlier_backups(name, origin)
        # A database that was lost and made anew must not push out its own backups.
        if any(earlier.values()):
            _require_replaceable(origin, replace=True)
        path = name.with_name(f"{name.stem}.backup-{datetime.now(UTC):{_TIME}}{name.suffix}")
        with _drafted(origin, path) as copied:
            pass
    deleted = sorted(earlier, reverse=True)[keep - 1 :]
    for old in deleted:
        old.unlink(missing_ok=True)
    return Rotated(copied, path, deleted)


def _earlier_backups(name: Path, origin: Database) -> dict[Path, bool]:
    """Find this rotation's own files, and tell of each whether it holds data."""
    pattern = rf"{re.escape(name.stem)}\.backup-{_ANY_TIME}{re.escape(name.suffix)}"
    found = {}
    for path in name.parent.iterdir():
        # A lock shows that a server or a restore has used the file as its database.
        is_taken = path.is_symlink() or Path(f"{path}-lock").exists()
        if re.fullmatch(pattern, path.name) and not is_taken:
            with suppress(BadInput, Unavailable), closing(connect(str(path))) as backup:
                if backup.engine.url != origin.engine.url and backup.read(stored_revision):
                    found[path] = _holds_data(backup)
    return found


def _file_of(target: Database) -> Path:
    if not isinstance(target, Sqlite):
        raise BadInput("bad-database", "a backup is a file; `db copy` writes to PostgreSQL")
    return target.path


def copy_database(source: str, target: str, *, replace: bool = False) -> Copied:
    """The source may be in use. The target keeps its owner and its permissions."""
    with _opened(source, target) as (origin, destination):
        destination.claim_alone()
        if isinstance(destination, Sqlite) and not destination.path.exists():
            with _drafted(origin, destination.path) as copied:
                return Copied(copied, None)
        kept = None
        if _holds_data(destination):
            _require_replaceable(origin, replace)
            usual = data_folder() / "postgresql.db"
            path = destination.path if isinstance(destination, Sqlite) else usual
            kept = path.with_stem(f"{path.stem}.replaced-{datetime.now():{_TIME}}")
            _keep(destination, kept)
        with _up_to_date(origin) as current:
            return Copied(_copy(current, destination), kept)


@contextmanager
def _opened(source: str, target: str) -> Iterator[tuple[Database, Database]]:
    """Open both without migrating them, so that a refusal leaves both as they were."""
    try:
        with closing(connect(source, create=False)) as origin:
            with origin.reading() as connection:
                if stored_revision(connection) is None:
                    raise BadInput("no-database", "the source holds no Igroteka tables")
            with closing(connect(target)) as destination:
                if origin.engine.url == destination.engine.url:
                    raise BadInput("same-database", "the source and the target are the same")
                yield origin, destination
    except Unavailable as error:
        raise cannot_open(error) from error


def _holds_data(database: Database) -> bool:
    with database.reading() as connection:
        stored_revision(connection)
        filled = (table for table in _tables_in(connection) if table.name != pulse.name)
        return any(connection.scalar(select(1).select_from(table).limit(1)) for table in filled)


def _require_replaceable(origin: Database, replace: bool) -> None:
    if not _holds_data(origin):
        raise BadInput("source-empty", "the source holds nothing, so it cannot replace the target")
    if not replace:
        raise BadInput("target-not-empty", "the target already holds data; add --replace")


def _keep(database: Database, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with _drafted(database, path):
        pass
    if isinstance(database, Sqlite):
        shutil.copymode(database.path, path)


@contextmanager
def _drafted(origin: Database, path: Path) -> Iterator[int]:
    """Write a new file, which takes the name `path` as the block ends."""
    with TemporaryDirectory(prefix=f"{path.name}.unfinished-", dir=path.parent) as folder:
        with closing(Sqlite(Path(folder, "draft"))) as draft:
            copied = _copy(origin, draft)
        yield copied
        if path.exists():
            shutil.copymode(path, draft.path)
        # SQLite would apply an earlier file's journals to this one.
        for ending in ("-wal", "-shm", "-journal"):
            Path(f"{path}{ending}").unlink(missing_ok=True)
        draft.path.replace(path)


@contextmanager
def _up_to_date(origin: Database) -> Iterator[Database]:
    """An earlier release's rows go through the migrations in a copy, which leaves it as it is."""
    if origin.read(stored_revision) == REVISION:
        yield origin
        return
    with TemporaryDirectory() as folder, closing(Sqlite(Path(folder, "migrated"))) as copy:
        _copy(origin, copy)
        copy.upgrade()
        yield copy


def _copy(origin: Database, destination: Database) -> int:
    """Copy the tables at the origin's own revision, and their rows, in one transaction."""
    with (
        origin.reading_one_instant() as reader,
        destination.migrated(stored_revision(reader) or REVISION) as writer,
    ):
        for table in _tables_in(writer):
            writer.execute(delete(table))
            found = reader.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE))
            for rows in found.mappings().partitions():
                writer.execute(table.insert(), [dict(row) for row in rows])
        return count(writer, rooms)


def _tables_in(connection: Connection) -> list[Table]:
    """Return our tables as they are there. An earlier release's differ from `schema.py`."""
    found = MetaData()
    found.reflect(connection, only=lambda name, _: name in metadata.tables)
    return found.sorted_tables
