"""A database: its transactions, its service clock, and what servers that share it are told.

Every call blocks, so the application makes them as jobs.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import ClassVar, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine, exc, select, text, update

from igroteka.core.errors import Unavailable
from igroteka.store import logs
from igroteka.store.clock import counted
from igroteka.store.logs import Append
from igroteka.store.notices import Notice, NoticeHandler
from igroteka.store.schema import REVISION, pulse

T = TypeVar("T")
Arguments = ParamSpec("Arguments")


class Database(ABC):
    shared: ClassVar[bool]
    """Other servers may be writing to it too."""
    wall_clock: ClassVar[str]
    """SQL for Unix time in milliseconds. The database's clock is the one all servers share."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine

    def read(
        self,
        query: Callable[Concatenate[Connection, Arguments], T],
        *arguments: Arguments.args,
        **named: Arguments.kwargs,
    ) -> T:
        with self.reading() as connection:
            return query(connection, *arguments, **named)

    def write(
        self,
        query: Callable[Concatenate[Connection, Arguments], T],
        *arguments: Arguments.args,
        **named: Arguments.kwargs,
    ) -> T:
        with self.writing() as connection:
            return query(connection, *arguments, **named)

    def append(self, groups: Sequence[Sequence[Append]]) -> list[bool]:
        """Commit each group of entries whole, or answer False if one of its versions exists."""
        try:
            self.write(self._append, [append for group in groups for append in group])
        except exc.IntegrityError:
            return [len(groups) > 1 and self.append([group])[0] for group in groups]
        return [True] * len(groups)

    def _append(self, connection: Connection, batch: Sequence[Append]) -> None:
        logs.append(connection, batch)

    def estimate_rooms(self) -> int:
        """Count the rooms quickly, and closely enough for a limit."""
        return self.read(logs.count)

    def scrub(self) -> bool:
        """Overwrite what was deleted, if the files are ours. False if it must be tried again."""
        return True

    def beat(self) -> int:
        """Wind the service clock on, and read it."""
        with self.writing() as connection:
            last = connection.execute(select(pulse).with_for_update()).one()
            wall = int(connection.execute(text(f"SELECT {self.wall_clock}")).scalar_one())
            service = int(last.service) + counted(wall - last.wall)
            connection.execute(update(pulse).values(wall=wall, service=service))
        return service

    def announce(self, notices: Sequence[Notice]) -> None:
        """Tell the other servers, if there can be any."""
        return

    def listening(self, handle: NoticeHandler) -> AbstractContextManager[None]:
        """Listen for other servers' notices. `handle` is called from another thread."""
        return nullcontext()

    @abstractmethod
    def claim_alone(self) -> None:
        """Refuse if a server is running on this database."""

    @abstractmethod
    def reading_one_instant(self) -> AbstractContextManager[Connection]:
        """Open a connection that sees no later writes, however long it reads."""

    @abstractmethod
    def migrated(self, revision: str = REVISION) -> AbstractContextManager[Connection]:
        """Open a transaction that begins by migrating the tables."""

    def upgrade(self) -> None:
        with self.migrated():
            pass

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with translated_faults(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with translated_faults(), self.engine.begin() as connection:
            yield connection

    def close(self) -> None:
        self.engine.dispose()


@contextmanager
def translated_faults() -> Iterator[None]:
    try:
        yield
    except exc.IntegrityError:
        raise
    except (exc.DBAPIError, exc.TimeoutError) as error:
        # The driver's own error, without the statement and its values: those may be secrets.
        cause = getattr(error, "orig", None) or error
        if "disk is full" in str(cause) or "No space left" in str(cause):
            raise Unavailable(
                "disk-full", "the server's disk is full; nothing was saved"
            ) from cause
        raise Unavailable("database-away", "the server's database is not answering") from cause
