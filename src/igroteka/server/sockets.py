"""The server's end of a WebSocket: frames in and out, with no task or queue between.

Uvicorn hands over a connection that asks to be upgraded. Its greeting goes through the ASGI app
once, for the routes and a proxy's headers. After that, frames go straight to a `Session`.
"""

import asyncio
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from typing import Any
from urllib.parse import unquote

from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket
from uvicorn import Config
from uvicorn.server import ServerState
from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from igroteka.app.operation import Call
from igroteka.app.sessions.session import Session
from igroteka.server import frames
from igroteka.server.addresses import address_of
from igroteka.server.connections import DroppingStuck
from igroteka.server.routes import shown_at_door

_MOST_UNSENT_BYTES = 4_000_000
_CLOSING_SECONDS = 10
_MESSAGE_PARTS = (Opcode.TEXT, Opcode.BINARY, Opcode.CONT)


def socket_route(path: str, kind: type[Session]) -> WebSocketRoute:
    async def endpoint(greeting: WebSocket) -> None:
        app, parameters = greeting.app.state.application, greeting.path_params
        socket: ServerSocket = greeting.scope["extensions"]["socket"]
        shown = shown_at_door(greeting.headers) if app.door else {}
        call = Call(app=app, address=address_of(greeting), parameters=parameters, **shown)
        socket.accept(kind(call, socket))

    return WebSocketRoute(path, endpoint)


class ServerSocket(DroppingStuck):
    def __init__(
        self, send_seconds: float, config: Config, server_state: ServerState, **_: object
    ) -> None:
        super().__init__(send_seconds)
        self.is_behind = False
        self._app: Callable[..., Awaitable[None]] = config.loaded_app
        self._ping_seconds = config.ws_ping_interval or 0
        self._server_state: Any = server_state
        self._protocol = ServerProtocol(max_size=config.ws_max_size)
        self._request: Request | None = None
        self._session: Session | None = None
        self._parts: list[bytes] = []
        self._is_reading = True
        self._is_between_frames = True
        """Every read since the greeting has been one whole message."""
        self._silent_periods = 0
        self._timer: asyncio.TimerHandle | None = None

    def accept(self, session: Session) -> None:
        assert self._request
        self._protocol.send_response(self._protocol.accept(self._request))
        self._flush()
        if self._protocol.state is State.OPEN and not self.transport.is_closing():
            self._session = session
            self._call_later(self._ping_seconds, self._check_alive)
            session.start()

    def send(self, text: bytes) -> None:
        if self._protocol.state is State.OPEN and not self.transport.is_closing():
            self.transport.write(frames.text_frame(text))

    def close(self, code: int) -> None:
        if self._protocol.state is State.OPEN:
            self._protocol.send_close(code)
            self._flush()
            self.set_reading(True)
            self._call_later(_CLOSING_SECONDS, self.transport.abort)

    def set_reading(self, is_reading: bool) -> None:
        is_reading = is_reading or self._protocol.state is not State.OPEN
        if is_reading != self._is_reading and not self.transport.is_closing():
            self._is_reading = is_reading
            (self.transport.resume_reading if is_reading else self.transport.pause_reading)()

    def shutdown(self) -> None:
        """Uvicorn calls this when the server stops."""
        self.close(CloseCode.SERVICE_RESTART)
        self.transport.close()

    def retire(self, within: float) -> None:
        """Uvicorn calls this ahead of `shutdown`, and a socket has nothing to prepare."""

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._server_state.connections.add(self)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._server_state.connections.discard(self)
        if self._timer:
            self._timer.cancel()
        if self._session:
            self._session.end()
        self._session = self._timer = None

    def pause_writing(self) -> None:
        super().pause_writing()
        self.is_behind = True

    def resume_writing(self) -> None:
        super().resume_writing()
        self.is_behind = False
        if self._session:
            self._session.resume()

    def data_received(self, data: bytes) -> None:
        self._silent_periods = 0
        if self._session and self._is_between_frames:
            payload = frames.lone_payload(data)
            if payload is not None and data[0] == frames.TEXT:
                self._session.receive(payload)
                return
            self._is_between_frames = payload is not None and data[0] in (frames.PING, frames.PONG)
        elif self._request:
            self._is_between_frames = False
        self._parse(data)

    def _parse(self, data: bytes) -> None:
        protocol = self._protocol
        protocol.receive_data(data)
        for event in protocol.events_received():
            if isinstance(event, Request):
                self._greet(event)
            elif isinstance(event, Frame) and event.opcode in _MESSAGE_PARTS and self._session:
                self._parts.append(bytes(event.data))
                if event.fin:
                    text, self._parts = b"".join(self._parts), []
                    self._session.receive(text)
        if protocol.writes:
            self._flush()

    def _flush(self) -> None:
        for data in self._protocol.data_to_send():
            if not data:
                self.transport.close()
            elif not self.transport.is_closing():
                self.transport.write(data)
        # The protocol's own pings are answered however full the buffer is.
        if self.transport.get_write_buffer_size() > _MOST_UNSENT_BYTES:
            self.transport.abort()

    def _greet(self, request: Request) -> None:
        self._request = request
        task = asyncio.create_task(self._route(request))
        self._server_state.tasks.add(task)
        task.add_done_callback(self._server_state.tasks.discard)

    async def _route(self, request: Request) -> None:
        async def ignore(message: object = None) -> None:
            """A route that is not found sends a close, which is answered below."""

        headers = request.headers.raw_items()
        scope = {
            "type": "websocket",
            "scheme": "ws",
            "path": unquote(request.path.partition("?")[0]),
            "query_string": b"",
            "headers": [
                (n.lower().encode(), v.encode("latin-1", "surrogateescape")) for n, v in headers
            ],
            "client": (self.transport.get_extra_info("peername") or ("", 0))[:2],
            "extensions": {"socket": self},
        }
        try:
            await self._app(scope, ignore, ignore)
        finally:
            if self._protocol.state is State.CONNECTING and not self.transport.is_closing():
                self.transport.write(self._protocol.reject(HTTPStatus.FORBIDDEN, "").serialize())
                self.transport.close()

    def _check_alive(self) -> None:
        """A client that has been silent for a whole period is pinged, and after another dropped."""
        self._silent_periods += self._is_reading
        self._call_later(self._ping_seconds, self._check_alive)
        if self._protocol.state is not State.OPEN:
            return
        if self._silent_periods == 2:
            self._protocol.send_ping(b"")
        elif self._silent_periods > 2:
            self._protocol.fail(CloseCode.INTERNAL_ERROR, "no answer to a ping")
        self._flush()

    def _call_later(self, seconds: float, callback: Callable[[], None]) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, callback)
