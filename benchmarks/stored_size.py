"""How much a finished game adds to the database: `python -m benchmarks.stored_size [VARIANT ...]`.

Games go through the real service, with ids as long as Discord's, and the medium computer player's
moves stand in for people's. The figure is the growth in the file's used pages, indexes and all.
"""

import argparse
import asyncio
import sqlite3
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.config import Config
from bot.games.contract import Refusal
from bot.players.contract import Level
from bot.service.game_service import GameService
from bot.service.housekeeping import SECONDS_UNTIL_PACKED
from bot.service.tables import TableService
from bot.tables import timing
from bot.tables.actions import AddComputer, Join, Plan, Play, Start, Tick
from bot.tables.table import AnyTable, Location, Person
from bot.variants import HOSTED, VARIANTS
from tests.club import ManualTime

#: People, and computer players.
SEATINGS = ((2, 0), (1, 1), (4, 0), (1, 3))
_IDS = count(1_400_000_000_000_000_000, 2**32)


async def start(service: GameService, name: str, people: int, computers: int) -> AnyTable:
    host, *guests = (Person(next(_IDS), f"Player {number}") for number in range(people))
    here = Location(next(_IDS), next(_IDS), "#games")
    table = await service.lobbies.open(next(_IDS), host, name, {}, here)
    for guest in guests:
        await service.tables.submit(table.id, guest, Join(), next(_IDS))
    for _ in range(computers):
        await service.tables.submit(table.id, host, AddComputer(), next(_IDS))
    return await service.tables.submit(table.id, host, Start(), next(_IDS))


async def play_out(tables: TableService, time: ManualTime, table: AnyTable, random: Random) -> None:
    game, decide = tables.game(table), tables.variants[table.variant].computers[Level.MEDIUM]
    #: By seat: when each person has made their last move, and can think of the next.
    busy_until = dict.fromkeys(table.people.values(), 0.0)
    while table.is_open:
        time.seconds += 0.5
        now, lexicon = tables.context(table).now, tables.context(table).lexicon
        for user_id, seat in table.people.items():
            if busy_until[seat] <= now and seat in game.actors(table.state):
                steps = decide(tables.view(table, seat), random, lexicon)
                busy_until[seat] = now + sum(step.seconds for step in steps)
                with suppress(Refusal):
                    for step in steps:
                        person, action = Person(user_id, ""), Play(step.move)
                        table = await tables.submit(table.id, person, action, next(_IDS))
        for seat in timing.computers_to_think(table, now) if table.is_open else ():
            plan = Plan(seat, tuple(decide(tables.view(table, seat), random, lexicon)))
            table = await tables.perform(table.id, plan)
        if (wake_at := timing.wake_at(table, game)) is not None and wake_at <= now:
            table = await tables.perform(table.id, Tick())


async def file_size(name: str, people: int, computers: int, games: int, *, packed: bool) -> int:
    with TemporaryDirectory() as folder:
        config, time = Config(database=Path(folder, "games.db"), relatedness_model=""), ManualTime()
        service = await GameService.open(config, HOSTED, time)
        try:
            for seed in range(games):
                table = await start(service, name, people, computers)
                await play_out(service.tables, time, table, Random(seed))
                if packed:
                    time.seconds += SECONDS_UNTIL_PACKED + 1
                    await service.housekeeping.pack_logs()
        finally:
            await service.close()
        with closing(sqlite3.connect(config.database)) as connection:
            query = (
                "SELECT (page_count - freelist_count) * page_size"
                " FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
            )
            return int(connection.execute(query).fetchone()[0])


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="*", metavar="VARIANT", default=["banapples"])
    parser.add_argument("--games", type=int, default=10)
    arguments = parser.parse_args()
    if arguments.games < 1 or not set(arguments.variants) <= set(VARIANTS):
        parser.error(f"play one game or more, of any of: {', '.join(VARIANTS)}")
    for name in arguments.variants:
        empty = await file_size(name, 0, 0, games=0, packed=False)
        for people, computers in SEATINGS:
            if computers and VARIANTS[name].game.why_no_computers(VARIANTS[name].defaults):
                continue
            sizes = [
                await file_size(name, people, computers, arguments.games, packed=packed)
                for packed in (False, True)
            ]
            first, later = ((size - empty) / arguments.games / 1000 for size in sizes)
            print(
                f"{name}, people {people}, computers {computers}: "
                f"{first:.0f} kB at first, {later:.0f} kB once packed",
                flush=True,
            )


if __name__ == "__main__":
    asyncio.run(main())
