"""The command: play everything, in order, and write the file."""

import argparse
import asyncio
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.metadata import version
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

import simcord

from bot.app import create_bot
from bot.config import Config
from bot.service.housekeeping import SECONDS_UNTIL_PACKED
from bot.store.backup import back_up
from tools.store_games import races, records, tables
from tools.store_games.controls import posted_controls
from tools.store_games.server import SimulatedServer

STORED = Path(__file__).parents[2] / "tests" / "stored"
SEED = 1


@contextmanager
def _seeded_luck() -> Iterator[None]:
    """Every run gets the same deals, so that none fails by chance."""
    deals = Random(SEED)
    with (
        patch("secrets.randbits", deals.getrandbits),
        patch("bot.service.races.daily.SystemRandom", lambda: Random(SEED)),
        patch("bot.service.races.opening.SystemRandom", lambda: Random(SEED)),
        patch("bot.service.scheduler.Random", lambda: Random(SEED)),
    ):
        yield


async def write(database: Path) -> list[str]:
    """Fill the database, and return a sample of the controls that were posted.

    What takes time comes first, so that nothing which is left open runs out.
    """
    bot = create_bot(Config(database=database, relatedness_model=""))
    async with simcord.run(bot, settle_timeout=60) as env:
        server = SimulatedServer(env, bot.service)
        await records.change_settings(server)
        finished = await records.finish_games(server)
        runner = await races.finish_time_trial(server)
        await env.advance_time(SECONDS_UNTIL_PACKED + 1)
        await bot.service.housekeeping.pack_logs()

        await races.run_races(server)
        voting = await server.under_way(3)
        await server.play(await races.start_daily(server))
        await tables.start_games(server)
        await tables.play_match(server, runner)
        await tables.try_position(server, finished)
        await tables.open_lobbies(server)
        await server.vote_to_stop(voting)
        await env.settle()
        return posted_controls(env)


def _shrink(database: Path) -> None:
    with closing(sqlite3.connect(database)) as connection:
        connection.execute("VACUUM")


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.store_games",
        description="Write a database that later releases must resume.",
    )
    parser.add_argument("file", nargs="?", type=Path)
    parser.add_argument("--overwrite", action="store_true", help="only before its release")
    arguments = parser.parse_args()
    target = arguments.file or STORED / f"{version('bunchbot')}.sqlite"
    if target.exists() and not arguments.overwrite:
        parser.error(f"{target} exists. Unless it has been released, you may pass --overwrite.")
    with TemporaryDirectory() as folder, _seeded_luck():
        controls = asyncio.run(write(Path(folder, "live.db")))
        copy = back_up(Path(folder, "live.db"))
        _shrink(copy)
        target.write_bytes(copy.read_bytes())
    target.with_suffix(".controls").write_text("\n".join([*controls, ""]), encoding="utf-8")
    print(f"{target}: {target.stat().st_size // 1024} KB")
