"""PostgreSQL: any number of servers, which tell each other of changes by NOTIFY."""

import logging
import secrets
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import psycopg
from sqlalchemy import URL, Connection, create_engine, func, select, text

from igroteka.core.codec import orjson
from igroteka.core.errors import BadInput
from igroteka.store.database import Database
from igroteka.store.logs import Append, notices_of
from igroteka.store.migrate import migrate
from igroteka.store.notices import Notice, NoticeHandler
from igroteka.store.schema import REVISION

logger = logging.getLogger("igroteka.store")

_CHANNEL = "igroteka"
_NOTICES_AT_ONCE = 100
"""A notification holds 8,000 bytes."""
_MIGRATION_LOCK = 0x16207E4A
_SERVING_LOCK = _MIGRATION_LOCK + 1
"""All running servers share this lock. Unlike their queries, it is seen by every role."""
_ESTIMATE_ROOMS = text("SELECT reltuples FROM pg_class WHERE oid = CAST('rooms' AS regclass)")
"""Autovacuum renews it each time a tenth of the rows have changed."""
_COUNTED_EXACTLY = 50_000
_CONNECTION_DEFAULTS = {
    "connect_timeout": "3",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
    "application_name": "igroteka",
    "client_encoding": "utf8",
}


class Postgres(Database):
    shared = True
    wall_clock = "CAST(extract(epoch FROM clock_timestamp()) * 1000 AS bigint)"

    def __init__(self, url: URL) -> None:
        url = url.set(drivername="postgresql+psycopg", query={**_CONNECTION_DEFAULTS, **url.query})
        super().__init__(create_engine(url, pool_size=8, pool_timeout=5, hide_parameters=True))
        self._sender = secrets.token_hex(6)

    def claim_alone(self) -> None:
        with self.reading() as connection:
            is_free = connection.scalar(select(func.pg_try_advisory_xact_lock(_SERVING_LOCK)))
            if not is_free:
                message = "an Igroteka server is using that database; stop it first"
                raise BadInput("database-in-use", message)

    def estimate_rooms(self) -> int:
        with self.reading() as connection:
            estimate = int(connection.scalar(_ESTIMATE_ROOMS) or 0)
        return estimate if estimate > _COUNTED_EXACTLY else super().estimate_rooms()

    @contextmanager
    def migrated(self, revision: str = REVISION) -> Iterator[Connection]:
        with self.writing() as connection:
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            migrate(connection, revision)
            yield connection

    @contextmanager
    def reading_one_instant(self) -> Iterator[Connection]:
        with self.reading() as connection:
            yield connection.execution_options(isolation_level="REPEATABLE READ")

    def _append(self, connection: Connection, batch: Sequence[Append]) -> None:
        super()._append(connection, batch)
        self._notify(connection, notices_of(batch))

    def announce(self, notices: Sequence[Notice]) -> None:
        with self.writing() as connection:
            self._notify(connection, notices)

    def _notify(self, connection: Connection, notices: Sequence[Notice]) -> None:
        for start in range(0, len(notices), _NOTICES_AT_ONCE):
            some = [tuple(notice) for notice in notices[start : start + _NOTICES_AT_ONCE]]
            payload = orjson.dumps([self._sender, some]).decode()
            connection.execute(select(func.pg_notify(_CHANNEL, payload)))

    @contextmanager
    def listening(self, handle: NoticeHandler) -> Iterator[None]:
        # A thread, since psycopg's asyncio side does not run on Windows' usual event loop.
        stop = threading.Event()
        listener = threading.Thread(target=self._keep_listening, args=(handle, stop), daemon=True)
        listener.start()
        try:
            yield
        finally:
            stop.set()
            listener.join(5)

    def _keep_listening(self, handle: NoticeHandler, stop: threading.Event) -> None:
        _, parameters = self.engine.dialect.create_connect_args(self.engine.url)
        while not stop.is_set():
            try:
                with psycopg.connect(**parameters, autocommit=True) as connection:
                    connection.execute("SELECT pg_advisory_lock_shared(%s)", [_SERVING_LOCK])
                    connection.execute(f"LISTEN {_CHANNEL}")
                    handle(None)
                    while not stop.is_set():
                        for notification in connection.notifies(timeout=0.25):
                            self._pass_on(notification.payload, handle)
            except psycopg.Error:
                stop.wait(0.5)

    def _pass_on(self, payload: str, handle: NoticeHandler) -> None:
        try:
            sender, notices = orjson.loads(payload)
            if sender != self._sender:
                handle([Notice(*notice) for notice in notices])
        except (ValueError, TypeError):
            logger.warning("ignored a notification that is not Igroteka's")
