"""Servers on loopback for the benchmarks, and a two-player table on each kind."""

import asyncio
import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

import orjson
import psutil
from websockets.asyncio.client import ClientConnection, connect

from igroteka.core.cells import Cell

PEER = Path(__file__).parent / "peer"


@dataclass
class Running:
    port: int
    process: psutil.Process
    startup: float
    """Seconds from launch to the first answer."""

    def __post_init__(self) -> None:
        self._http = HTTPConnection("127.0.0.1", self.port, timeout=60)

    def post(self, path: str, body: object, **headers: str) -> Any:
        headers["content-type"] = "application/json"
        self._http.request("POST", path, orjson.dumps(body), headers)
        return orjson.loads(self._http.getresponse().read())

    async def socket(self, path: str) -> ClientConnection:
        url = f"ws://127.0.0.1:{self.port}{path}"
        return await connect(url, proxy=None, ping_interval=None, compression=None, max_queue=None)

    def cpu_seconds(self) -> float:
        times = self.process.cpu_times()
        return float(times.user + times.system)

    def megabytes(self) -> float:
        return float(self.process.memory_info().rss / 1e6)


@contextmanager
def running(*command: object) -> Iterator[Running]:
    """The command is given a free port as its last argument."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    began = time.perf_counter()
    environment = {"NODE_ENV": "production", **os.environ}
    arguments = [*map(str, command), str(port)]
    process = subprocess.Popen(arguments, stdout=subprocess.DEVNULL, env=environment)
    try:
        while not _answers(port):
            if process.poll() is not None or time.perf_counter() > began + 60:
                sys.exit(f"{command} did not start")
            time.sleep(0.01)
        yield Running(port, psutil.Process(process.pid), time.perf_counter() - began)
    finally:
        process.terminate()
        process.wait()


def _answers(port: int) -> bool:
    try:
        http = HTTPConnection("127.0.0.1", port)
        http.request("GET", "/")
        http.getresponse().read()
    except ConnectionError:
        return False
    return True


def igroteka_command(database: object) -> list[object]:
    quiet = ["--no-browser", "--log-level", "warning", "--limit", "actions_per_minute=100000"]
    serve = [sys.executable, "-m", "igroteka", "serve", "--host", "127.0.0.1", *quiet]
    return [*serve, "--db", database, "--port"]


def peer_command() -> list[object]:
    if not (PEER / "node_modules").exists():
        sys.exit(f"First: npm ci --prefix {PEER}")
    return ["node", PEER / "server.cjs"]


class Table:
    """Two players' sockets on Igroteka."""

    def __init__(self, sockets: list[ClientConnection]) -> None:
        self.sockets = sockets
        self.played = 0

    @classmethod
    async def open(cls, server: Running, game: str = "order-chaos") -> "Table":
        host = server.post("/api/rooms", {"game": game, "name": "Anna"})
        guest = server.post(f"/api/rooms/{host['code']}/join", {"name": "Boris"})
        return cls([await take_seat(server, seat) for seat in (host, guest)])

    async def move(self, move: str) -> float:
        """Seconds from sending a move until the opponent has it."""
        mover, opponent = self.sockets[self.played % 2], self.sockets[1 - self.played % 2]
        began = time.perf_counter()
        await mover.send(self._message(move))
        self.played += 1
        await self._update(opponent)
        seconds = time.perf_counter() - began
        await self._update(mover)
        return seconds

    def _message(self, move: str) -> str:
        action = {"type": "move", "move": move}
        return orjson.dumps({"id": str(self.played), "action": action}).decode()

    async def _update(self, socket: ClientConnection) -> None:
        snapshot = orjson.loads(await asyncio.wait_for(socket.recv(), 60))
        if snapshot.get("version") != self.played + 2:
            raise RuntimeError(f"unexpected: {snapshot}")

    async def close(self) -> None:
        await asyncio.gather(*(socket.close() for socket in self.sockets))


async def take_seat(server: Running, seat: dict[str, Any]) -> ClientConnection:
    socket = await server.socket(f"/api/rooms/{seat['code']}/live")
    await socket.send(orjson.dumps({"token": seat["token"]}).decode())
    await socket.recv()
    return socket


class PeerTable(Table):
    """The same on boardgame.io, speaking Socket.IO by hand so that both face one client."""

    EVENT = "42/order-chaos,"
    match: str
    credentials: list[str]

    @classmethod
    async def open(cls, server: Running, game: str = "order-chaos") -> "Table":
        table = cls([])
        table.match = server.post(f"/games/{game}/create", {"numPlayers": 2})["matchID"]
        table.credentials = []
        for player in "01":
            joining = {"playerID": player, "playerName": f"Player {player}"}
            joined = server.post(f"/games/{game}/{table.match}/join", joining)
            table.credentials.append(joined["playerCredentials"])
            socket = await server.socket("/socket.io/?EIO=4&transport=websocket")
            await socket.recv()
            await socket.send(f"40/{game},")
            await socket.recv()
            await socket.send(table._event("sync", table.match, player, table.credentials[-1]))
            await table._next(socket, "sync")
            table.sockets.append(socket)
        return table

    def _event(self, *parts: object) -> str:
        return self.EVENT + orjson.dumps(parts).decode()

    async def _next(self, socket: ClientConnection, name: str) -> Any:
        while True:
            text = await asyncio.wait_for(socket.recv(), 60)
            if text == "2":
                await socket.send("3")
            elif (event := orjson.loads(text[len(self.EVENT) :]))[0] == name:
                return event[2]

    def _message(self, move: str) -> str:
        cell, player = Cell.parse(move[1:]), self.played % 2
        payload = {
            "type": "write",
            "args": [6 * cell.rank + cell.file, move[0]],
            "playerID": str(player),
            "credentials": self.credentials[player],
        }
        action = {"type": "MAKE_MOVE", "payload": payload}
        return self._event("update", action, self.played, self.match, str(player))

    async def _update(self, socket: ClientConnection) -> None:
        state = await self._next(socket, "update")
        if state["_stateID"] != self.played:
            raise RuntimeError(f"unexpected: {state}")
