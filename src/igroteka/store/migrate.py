"""Bringing a database up to this release, or refusing it untouched."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from igroteka.core.errors import BadInput
from igroteka.store.schema import REVISION, metadata

MIGRATIONS = Path(__file__).parent / "migrations"
VERSION_TABLE = "alembic_version"


def stored_revision(connection: Connection) -> str | None:
    """Return the database's revision, or None if it is empty. Refuse one that is not ours."""
    tables = set(inspect(connection).get_table_names())
    ours, is_versioned = tables & metadata.tables.keys(), VERSION_TABLE in tables
    # A PostgreSQL database may be shared with other programs, but a file is one program's.
    is_vacant = not tables or connection.dialect.name != "sqlite"
    if is_vacant and not (ours or is_versioned):
        return None
    if not (ours and is_versioned):
        raise BadInput("foreign-database", "that database belongs to some other program")
    revision = connection.scalar(text(f"SELECT version_num FROM {VERSION_TABLE}"))
    known = {path.name.partition("_")[0] for path in (MIGRATIONS / "versions").glob("*.py")}
    if revision not in known:
        message = (
            f"that database was written by a newer Igroteka (schema {revision}; this one knows"
            f" up to {REVISION}). It has been left as it is: upgrade Igroteka to open it"
        )
        raise BadInput("newer-release", message)
    return str(revision)


def migrate(connection: Connection, revision: str) -> None:
    if stored_revision(connection) == revision:
        return
    # Alembic takes a third of a second to import, which a warm start need not pay.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, revision)
