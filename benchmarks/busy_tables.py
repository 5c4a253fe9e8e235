"""What Discord's rate limit allows: `python -m benchmarks.busy_tables [TABLES ...]`.

Each table has a move every ten seconds. All are as after a restart, when the bot has no tokens.
The fewest are the baseline, at which nothing waits for the limit.
"""

import asyncio
import sys

from benchmarks.crowd import crowd

_SECONDS_A_MOVE = 10
_SECONDS_TO_SETTLE, _SECONDS_MEASURED = 60, 60


async def busy(tables: int) -> None:
    async with crowd(tables, tables, typing=True) as people:
        await people.steadily(tables / _SECONDS_A_MOVE, _SECONDS_TO_SETTLE)
        people.reset()
        await people.steadily(tables / _SECONDS_A_MOVE, _SECONDS_MEASURED)
        people.report(f"{tables} tables")
        people.report_requests()
        people.report_staleness()


if __name__ == "__main__":
    for count in map(int, sys.argv[1:]) if sys.argv[1:] else (100, 400, 600):
        asyncio.run(busy(count))
