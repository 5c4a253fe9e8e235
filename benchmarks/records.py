"""Leaderboard queries as the database grows: `python -m benchmarks.records`.

One server has 5,000 results among 200 players. Other servers' results, stored in among its own,
bring the total to 100,000 (the baseline) or 1,000,000.
"""

import asyncio
import statistics
import time
from collections.abc import Awaitable, Callable, Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.store.database import Database
from bot.store.records import Measure, Records

OWN = 5000


def results(total: int) -> Iterator[tuple[object, ...]]:
    random = Random(0)
    for game in range(total // 2):
        guild = 1 if game % (total // OWN) == 0 else random.randrange(2, total // OWN + 1)
        variant = random.choice(["classic", "amarillo", "settlers"])
        for rank, user in enumerate(random.sample(range(1, 201), 2), start=1):
            figures = (random.uniform(60, 900), f"Player {user}", rank, rank == 1, 40, "BANANA", 0)
            yield (guild, game * 1e7 / total, game, user, variant, *figures, 1000.0, 5.0, 5.0, 1)


async def measure(total: int) -> dict[str, float]:
    with TemporaryDirectory() as folder:
        database = await Database.open(Path(folder, "records.db"))
        async with database.transaction() as connection:
            await connection.executemany(
                f"INSERT INTO results VALUES ({', '.join('?' * 16)}, 0, NULL)", results(total)
            )
            await connection.execute(
                "INSERT INTO names SELECT DISTINCT user_id, guild_id, name, '' FROM results"
            )
        records, top = Records(database), range(1, 11)
        queries: dict[str, Callable[[], Awaitable[object]]] = {
            "rating, overall": lambda: records.leaderboard(1, "", top, 7),
            "wins, one game, a period": lambda: records.leaderboard(
                1, "classic", top, 7, Measure.WINS, 4e6
            ),
            "a player's figures": lambda: records.stats(1, 7),
            "a rivalry": lambda: records.rivalry(1, 7, None),
            "history": lambda: records.past_games(1, "", 7, 0, 9),
        }
        medians = {}
        for name, query in queries.items():
            times = []
            for _ in range(40):
                started = time.perf_counter()
                assert await query()
                times.append(1000 * (time.perf_counter() - started))
            medians[name] = statistics.median(times)
        await database.close()
    return medians


if __name__ == "__main__":
    small, large = asyncio.run(measure(100_000)), asyncio.run(measure(1_000_000))
    for name, baseline in small.items():
        print(
            f"| {name} | {baseline:.2f} ms | {large[name]:.2f} ms | {large[name] / baseline:.2f} |"
        )
