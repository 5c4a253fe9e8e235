"""What Discord's rate limit allows: `python -m benchmarks.busy_tables [TABLES ...] [--restarted]`.

Each table has a move every ten seconds. The fewest are the baseline, where nothing waits.
"""

import argparse
import asyncio
from random import Random

from benchmarks.crowd import Crowd, crowd
from tests.loopback.server import slash

_SECONDS_A_MOVE = 10
_SECONDS_TO_SETTLE, _SECONDS_MEASURED = 60, 60
#: A game lasts about 20 minutes, and the token of its `/play` for the first 14.
_SHARE_WITH_TOKENS = 0.7


async def _give_tokens(people: Crowd) -> None:
    """Stored tables have no token. `/table` gives one, as `/play` would have."""
    for game in Random(0).sample(people.games, round(_SHARE_WITH_TOKENS * len(people.games))):
        await (await people.discord.interact(slash(game.user(0), game.id, game.id, "table"))).answer


async def busy(tables: int, *, restarted: bool) -> None:
    async with crowd(tables, tables, typing=True) as people:
        if not restarted:
            await _give_tokens(people)
        await people.steadily(tables / _SECONDS_A_MOVE, _SECONDS_TO_SETTLE)
        people.reset()
        await people.steadily(tables / _SECONDS_A_MOVE, _SECONDS_MEASURED)
        people.report(f"{tables} tables{', just restarted' if restarted else ''}")
        people.report_requests()
        people.report_staleness()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", type=int, nargs="*")
    parser.add_argument("--restarted", action="store_true", help="no table has a token")
    arguments = parser.parse_args()
    trials = [(count, arguments.restarted) for count in arguments.tables]
    for count, restarted in trials or [(100, False), (400, False), (400, True)]:
        asyncio.run(busy(count, restarted=restarted))


if __name__ == "__main__":
    main()
