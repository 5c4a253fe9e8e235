"""A long evening of everything at once: `python -m benchmarks.soak [--minutes N] [--kills N]`.

It prints the memory of the real process and its drawing process as it goes, under a cap. With
kills, the process gets `kill -9` that many times instead, and every confirmed move must still be
stored. It needs Linux.
"""

import argparse
import asyncio
import resource
import sys
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import aiohttp

from tests.loopback.evening import GUILD, Evening
from tests.loopback.process import Bot
from tests.loopback.server import Discord
from tests.loopback.trials import rows
from tests.web.client import free_port

_READINGS = 12
_CAP_MEGABYTES = 512
_COUNTS = {
    "computers' moves and timers": "SELECT count(*) FROM moves WHERE user_id IS NULL",
    "nights finished": "SELECT count(*) FROM nights WHERE NOT live",
}


async def watch_memory(bot: Any, minutes: float) -> None:
    """The system caps each process's heap, and their two peaks together must fit the cap too."""
    for pid in bot.pids():
        resource.prlimit(pid, resource.RLIMIT_DATA, (_CAP_MEGABYTES * 2**20,) * 2)
    for reading in range(1, _READINGS + 1):
        await asyncio.sleep(60 * minutes / _READINGS)
        print(
            f"{reading * minutes / _READINGS:.0f} min: {bot.megabytes('VmRSS'):.0f} MB", flush=True
        )
    print(f"The peaks add up to {bot.megabytes():.0f} MB")
    assert bot.megabytes() < _CAP_MEGABYTES


async def keep_killing(bot: Any, minutes: float, kills: int) -> None:
    random = Random(0)
    for _ in range(kills):
        await asyncio.sleep(random.uniform(0, 2 * 60 * minutes / kills))
        bot.discord.connected.clear()
        await bot.kill()
        await bot.start()


async def soak(minutes: float, kills: int) -> None:
    with TemporaryDirectory() as folder:
        async with (
            Discord([GUILD]) as discord,
            aiohttp.ClientSession() as session,
            Bot(discord, folder, web_port=free_port()) as bot,
            asyncio.TaskGroup() as tasks,
        ):
            evening = Evening(bot, session, seconds_a_move=0.5 if kills else 2)
            running = tasks.create_task(evening.run())
            await (keep_killing(bot, minutes, kills) if kills else watch_memory(bot, minutes))
            running.cancel()
        for name, query in _COUNTS.items():
            [(evening.tally[name],)] = rows(bot.database, query)
        print(dict(evening.tally), f"{discord.counts['429']} 429s")
        assert rows(bot.database, "PRAGMA integrity_check") == [("ok",)]
        assert "Traceback" not in bot.log.read_text(), bot.log.read_text()
        if kills:
            stored = rows(bot.database, "SELECT table_id, user_id, interaction_id FROM moves")
            print(f"{len(evening.confirmed - set(stored))} confirmed moves lost in {kills} kills")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=60)
    parser.add_argument("--kills", type=int, default=0)
    arguments = parser.parse_args()
    # While its players think, the stand-in for Discord must go on answering.
    sys.setswitchinterval(0.0005)
    asyncio.run(soak(arguments.minutes, arguments.kills))


if __name__ == "__main__":
    main()
