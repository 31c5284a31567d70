"""The web app, put together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from urllib.parse import urlsplit

from prometheus_client import CONTENT_TYPE_LATEST
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route

from igroteka.app import orders
from igroteka.app.application import Application
from igroteka.app.door import Door
from igroteka.app.operation import Operation
from igroteka.app.operations import all_operations
from igroteka.app.sessions.event import EventSession
from igroteka.app.sessions.room import RoomSession
from igroteka.app.sessions.session import Session
from igroteka.core.codec import orjson
from igroteka.core.limits import Limits
from igroteka.server import openapi, operations, refusals, spare_keys
from igroteka.server.addresses import Addresses
from igroteka.server.commit import KeepAwake
from igroteka.server.files import PageFiles, page_folders
from igroteka.server.host import ServerHost
from igroteka.server.metrics import readers_token, require_reader
from igroteka.server.request_limits import RequestLimits
from igroteka.server.routes import members_route, route_of
from igroteka.server.sockets import socket_route
from igroteka.store import Database


def served_operations() -> list[Operation]:
    return [*operations.operations, *spare_keys.operations, *all_operations()]


def create_app(
    database: Database, limits: Limits, addresses: Addresses, door: Door | None = None
) -> Starlette:
    host, served = ServerHost(database, limits), served_operations()
    application = Application(database, host, limits, door)
    _add_gauges(host, application)

    async def take_orders() -> None:
        await orders.take_waiting(application)

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        try:
            async with application.running():
                application.hub.spawn(host.metrics.keep_fresh())
                application.upkeep.every(orders.POLL_SECONDS, take_orders)
                yield
        finally:
            await host.close()
            database.close()

    files = {path: PageFiles(directory=folder) for path, folder in page_folders().items()}
    description = cache(lambda: orjson.dumps(openapi.describe(served)))

    async def page(request: Request) -> Response:
        return await files["page"].get_response("screens/index.html", request.scope)

    async def describe(request: Request) -> Response:
        return Response(await host.run("lookups", description), media_type="application/json")

    async def metrics(request: Request) -> Response:
        require_reader(request.headers.get("authorization", ""), is_public=bool(addresses.public))
        return Response(host.metrics.text(), media_type=CONTENT_TYPE_LATEST)

    app = Starlette(
        routes=[
            *(Mount(f"/static/{path}", folder) for path, folder in files.items()),
            socket_route("/api/rooms/{code}/live", RoomSession),
            socket_route("/api/events/{code}/live", EventSession),
            socket_route("/api/live", Session),
            *map(route_of, served),
            Route("/", page),
            members_route("/openapi.json", describe),
            (Route if readers_token() else members_route)("/metrics", metrics),
        ],
        middleware=[
            Middleware(KeepAwake, host.committer),
            Middleware(RequestLimits, limits, urlsplit(addresses.public or "").path.rstrip("/")),
            Middleware(GZipMiddleware, minimum_size=2000, compresslevel=5),
        ],
        exception_handlers=refusals.HANDLERS,
        lifespan=lifespan,
    )
    app.router.redirect_slashes = False
    app.state.application, app.state.addresses = application, addresses
    return app


def _add_gauges(host: ServerHost, application: Application) -> None:
    gauge, hub, pools = host.metrics.gauge, application.hub, host.pools
    gauge("live_rooms", "Rooms in memory", lambda: len(hub.machines))
    gauge("stored_rooms", "Rooms on disk", lambda: hub.stored_rooms, summed=False)
    gauge("sockets", "Open sockets", lambda: application.rates.sockets)
    bots, jobs = (
        (pools["searching_bots"], pools["light_bots"]),
        (pools["solvers"], pools["capped_jobs"]),
    )
    gauge("bot_turns", "Bots thinking or waiting to", lambda: sum(pool.jobs for pool in bots))
    gauge("jobs", "Solver and print jobs", lambda: sum(pool.jobs for pool in jobs))
    upkeep = application.upkeep
    gauge("database_down", "1 while writes fail", lambda: not upkeep.is_healthy, summed=False)
