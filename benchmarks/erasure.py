"""What erasing a keen player costs, and what it costs others: `python -m benchmarks.erasure`.

A game of Classic is played and packed, and then copied until its two players have 2,000 each.
A stranger moves twenty times a second, first alone (the baseline) and then beside the erasure.
"""

import argparse
import asyncio
import resource
import sqlite3
import time
from contextlib import closing
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.stored_size import play_out, start
from bot.config import Config
from bot.games.crossword.moves import ShuffleHand
from bot.service.game_service import GameService
from bot.tables.actions import Play
from bot.tables.table import AnyTable, Person
from bot.variants import HOSTED
from tests.club import ManualTime, stored_bytes

#: Each has one of these columns, which holds a table's id.
_COPIED = {"tables": "id", "moves": "table_id", "visits": "table_id", "results": "table_id"}


def copy_game(database: Path, table_id: int, copies: int) -> None:
    with closing(sqlite3.connect(database)) as connection, connection:
        for table, key in _COPIED.items():
            names = [row[1] for row in connection.execute(f"PRAGMA table_info({table})")]
            columns = ", ".join(f"{name} + ?2" if name == key else name for name in names)
            connection.executemany(
                f"INSERT INTO {table} SELECT {columns} FROM {table} WHERE {key} = ?1",
                [(table_id, number) for number in range(1, copies + 1)],
            )


async def move_until(service: GameService, table: AnyTable, done: asyncio.Future[None]) -> str:
    stranger, times, ids = Person(table.host_id, ""), [], count(time.time_ns())
    while not done.done():
        started = time.perf_counter()
        await service.tables.submit(table.id, stranger, Play(ShuffleHand()), next(ids))
        times.append(1000 * (time.perf_counter() - started))
        await asyncio.sleep(0.05)
    return f"{len(times)} moves, median {median(times):.1f} ms, slowest {max(times):.0f} ms"


def processor_seconds() -> float:
    """With that of child processes."""
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


async def measure(database: Path, games: int) -> None:
    clock = ManualTime()
    service = await GameService.open(Config(database=database, relatedness_model=""), HOSTED, clock)
    try:
        played = await start(service, "classic", 2, 0)
        await play_out(service.tables, clock, played, Random(0))
        await service.store.logs.pack(played.id)
        copy_game(database, played.id, games - 1)
        await service.store.database.rows("PRAGMA wal_checkpoint(TRUNCATE)")
        strangers = await start(service, "classic", 1, 0)
        print("alone:", await move_until(service, strangers, asyncio.create_task(asyncio.sleep(5))))

        size, started, processor = (
            len(stored_bytes(database)),
            time.monotonic(),
            processor_seconds(),
        )
        erasing = asyncio.create_task(service.privacy.erase(played.host_id))
        print("beside the erasure:", await move_until(service, strangers, erasing))
        await erasing
        seconds, processor = time.monotonic() - started, processor_seconds() - processor
        stored = stored_bytes(database)
        traces = stored.count(b"%d" % played.host_id) + stored.count(played.host_id.to_bytes(8))
        print(f"{games} games erased in {seconds:.1f} s, with {processor:.1f} s of processor")
        print(f"files: {size / 1e6:.1f} MB before, {len(stored) / 1e6:.1f} after; {traces} traces")
    finally:
        await service.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    with TemporaryDirectory() as folder:
        asyncio.run(measure(Path(folder, "games.db"), parser.parse_args().games))


if __name__ == "__main__":
    main()
