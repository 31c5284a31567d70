"""A thousand rooms of Order and Chaos on real sockets, beside boardgame.io.

    npm ci --prefix benchmarks/peer
    python benchmarks/load.py [--rooms 1000] [--moves 20] [--db URL] [--no-peer]

Each server is loaded twice: every room moving once a second, and every room moving flat out.
"""

import argparse
import asyncio
import gc
import statistics
import tempfile
import time
from pathlib import Path
from random import Random

from servers import PeerTable, Running, Table, igroteka_command, peer_command, running

from igroteka.games.order_chaos import OrderChaos
from igroteka.web.serving import allow_open_files


def unfinished_game(length: int, chance: Random) -> list[str]:
    while True:
        position, moves = OrderChaos.start(), []
        while not position.outcome:
            if len(moves) == length:
                return moves
            moves.append(str(chance.choice(position.moves())))
            position = position.play(moves[-1])


async def play(table: Table, moves: list[str], first: float, interval: float) -> list[float]:
    waits = []
    for number, move in enumerate(moves):
        await asyncio.sleep(first + number * interval - time.perf_counter())
        waits.append(await table.move(move))
    return waits


async def load(server: Running, kind: type[Table], games: list[list[str]], interval: float) -> str:
    tables = [await kind.open(server) for _ in games]
    chance = Random(1)
    # The client's own collections would be counted against the server.
    gc.disable()
    began, cpu_before = time.perf_counter(), server.cpu_seconds()
    rooms = [
        play(table, moves, began + 0.2 + chance.random() * interval, interval)
        for table, moves in zip(tables, games, strict=True)
    ]
    waits = [1000 * wait for room in await asyncio.gather(*rooms) for wait in room]
    seconds, cpu = time.perf_counter() - began, server.cpu_seconds() - cpu_before
    megabytes, percentiles = server.megabytes(), statistics.quantiles(waits, n=100)
    gc.enable()
    await asyncio.gather(*(table.close() for table in tables))
    return (
        f"{len(waits) / seconds:8.0f} {len(waits) / cpu:12.0f}"
        f" {percentiles[49]:8.1f} {percentiles[98]:8.1f} {megabytes:6.0f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=1000)
    parser.add_argument("--moves", type=int, default=20, choices=range(2, 29), metavar="2-28")
    parser.add_argument("--db", help="a database to use in place of a new SQLite file")
    parser.add_argument("--no-peer", action="store_true")
    options = parser.parse_args()
    allow_open_files(4 * options.rooms)
    chance = Random(0)
    games = [unfinished_game(options.moves, chance) for _ in range(options.rooms)]

    print(f"{'':28} moves/s  moves/CPU-s   p50 ms   p99 ms     MB")
    for pace, interval in (("once a second", 1.0), ("flat out", 0.0)):
        # Beside this file, since the system's temporary folder may be held in memory.
        with tempfile.TemporaryDirectory(dir=Path(__file__).parent) as folder:
            rivals = {"Igroteka": (igroteka_command(options.db or f"{folder}/rooms.db"), Table)}
            if not options.no_peer:
                rivals["boardgame.io"] = (peer_command(), PeerTable)
            for name, (command, kind) in rivals.items():
                with running(*command) as server:
                    figures = asyncio.run(load(server, kind, games, interval))
                print(f"{name:13}{pace:14} {figures}", flush=True)


if __name__ == "__main__":
    main()
