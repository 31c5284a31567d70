"""What must not slow a move: a long game, many stored rooms, other people's bots. And start-up.

    python benchmarks/rooms.py [start] [length] [stored] [bots]

Each figure stands beside its baseline from the same run.
"""

import asyncio
import statistics
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

import orjson
from load import unfinished_game
from servers import Running, Table, igroteka_command, running, take_seat

from igroteka.games.neutron import Neutron
from igroteka.rooms.store import Append, open_database
from igroteka.search.compile import ensure_compiled

STORED_ROOMS = 100_000
LONG_GAME = 1000
BOT_GAMES = 20


def start(folder: Path) -> None:
    bare = [sys.executable, "-m", "uvicorn", "--factory", "fastapi:FastAPI", "--log-level", "error"]
    commands = {
        "Igroteka": igroteka_command(folder / "start.db"),
        "empty FastAPI": [*bare, "--port"],
    }
    for name, command in commands.items():
        runs = []
        for _ in range(6):
            with running(*command) as server:
                runs.append((server.startup, server.megabytes()))
        seconds, megabytes = map(statistics.median, zip(*runs[1:], strict=True))
        print(f"warm start, {name}: first page in {seconds:.2f} s, {megabytes:.0f} MB")


def endless_neutron(length: int) -> list[str]:
    chance, positions, moves = Random(0), [Neutron.start()], []
    while len(moves) < length:
        move = chance.choice(positions[-1].moves())
        if not (after := positions[-1].play(move)).outcome:
            positions.append(after)
            moves.append(str(move))
        elif moves and chance.random() < 0.1:
            del positions[-1], moves[-1]
    return moves


async def cost(server: Running, tables: list[Table], moves: list[str]) -> str:
    before = server.cpu_seconds()
    waits = [1000 * await table.move(move) for move in moves for table in tables]
    cpu = 1000 * (server.cpu_seconds() - before) / len(waits)
    median, worst = statistics.median(waits), statistics.quantiles(waits, n=100)[98]
    return f"{cpu:.2f} ms of CPU a move; to the opponent in {median:.1f} ms, p99 {worst:.1f} ms"


async def short_games(server: Running) -> str:
    tables = [await Table.open(server) for _ in range(100)]
    return await cost(server, tables, unfinished_game(20, Random(0)))


def length(folder: Path) -> None:
    async def measure(server: Running) -> None:
        tables = [await Table.open(server, "neutron") for _ in range(10)]
        moves = endless_neutron(LONG_GAME)
        print("Neutron, first 100 turns:", await cost(server, tables, moves[:100]))
        await cost(server, tables, moves[100:-100])
        print(f"last 100 of {LONG_GAME}:", await cost(server, tables, moves[-100:]))

    with running(*igroteka_command(folder / "length.db")) as server:
        asyncio.run(measure(server))


def stored(folder: Path) -> None:
    path = folder / "stored.db"
    with running(*igroteka_command(path)) as server:
        print("empty database:", asyncio.run(short_games(server)))
    with closing(open_database(str(path))) as database:
        with database.reading() as connection:
            model = database.rows(connection.exec_driver_sql("SELECT code FROM rooms").scalar())
        # Spread over the codes that the next rooms will get, so that those land among them.
        codes = sorted(map(str, Random(0).sample(range(10**8, 10**9), STORED_ROOMS)))
        for first in range(0, STORED_ROOMS, 1000):
            rows = (
                row._replace(room=code) for code in codes[first : first + 1000] for row in model
            )
            database.append([Append(row, None, False) for row in rows])
    size = path.stat().st_size / STORED_ROOMS
    with running(*igroteka_command(path)) as server:
        print(f"{STORED_ROOMS} rooms of {size:.0f} bytes:", asyncio.run(short_games(server)))


async def play_the_computer(server: Running, game: str) -> None:
    chance = Random(0)
    while True:
        seat = server.post("/api/rooms", {"game": game, "name": "A", "bots": [5], "first": "other"})
        async with await take_seat(server, seat) as socket:
            while (snapshot := orjson.loads(await socket.recv()))["status"] == "playing":
                if moves := snapshot["view"]["moves"]:
                    action = {"type": "move", "move": chance.choice(moves)}
                    request = {"id": snapshot["version"], "action": action}
                    await socket.send(orjson.dumps(request).decode())


def bots(folder: Path) -> None:
    games = ("neutron", "order-chaos", "splatter")
    for game in games:
        ensure_compiled(game)

    async def measure(server: Running) -> None:
        print("no bots:", await short_games(server))
        rivals = [play_the_computer(server, games[n % 3]) for n in range(BOT_GAMES)]
        tasks = [asyncio.create_task(rival) for rival in rivals]
        await asyncio.sleep(5)
        print(f"beside {BOT_GAMES} games at level 5:", await short_games(server))
        for task in tasks:
            if task.done():
                task.result()
            task.cancel()

    with running(*igroteka_command(folder / "bots.db")) as server:
        asyncio.run(measure(server))


if __name__ == "__main__":
    parts = {part.__name__: part for part in (start, length, stored, bots)}
    for name in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory(dir=Path(__file__).parent) as scratch:
            parts[name](Path(scratch))
