"""Opening a race, Start, ghosts and standings: `python -m benchmarks.races`.

The real service runs on a real database, with no Discord. The standings' baseline is a server with
50 runners and two months of daily puzzles.
"""

import asyncio
import statistics
import time
from collections.abc import Awaitable, Callable
from datetime import timedelta
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.measure import spread
from bot.config import Config
from bot.games.crossword.options import Length
from bot.games.crossword.racing import can_be_raced
from bot.players.crossword import decide
from bot.races.race import Race, daily_race_id
from bot.screens.crossword.live import live_ghost
from bot.screens.handlers.leaderboard import Leaderboards, Query
from bot.screens.races.screens import RaceScreens
from bot.screens.request import Request
from bot.screens.table import TableScreens
from bot.service.clock import TimeSource
from bot.service.game_service import GameService
from bot.service.races.opening import Venue
from bot.tables.actions import Play
from bot.tables.table import AnyTable, Person
from bot.text import IN_ENGLISH
from bot.variants import HOSTED, PRESENTERS, VARIANTS
from bot.web.encoding import encoder

GUILD = 1
VENUE = Venue(GUILD, 1)
OPENINGS = 20


class _SteppedTime(TimeSource):
    """The system's time, and a lead that a run adds to at each move."""

    lead = 0.0

    def unix_time(self) -> float:
        return super().unix_time() + self.lead

    def monotonic(self) -> float:
        return super().monotonic() + self.lead


async def _milliseconds(work: Callable[[], Awaitable[object]]) -> float:
    started = time.perf_counter()
    await work()
    return 1000 * (time.perf_counter() - started)


async def _open(service: GameService, variant: str, length: Length) -> Race:
    opening, race_id = service.races.opening, service.ids.new()
    rules = opening.usual_rules(GUILD, variant, length)
    return await opening.open_race(race_id, Person(race_id, "Host"), rules, VENUE)


async def _start(service: GameService, race: Race, user_id: int) -> tuple[AnyTable, float]:
    person = Person(user_id, f"Runner {user_id}")
    table = await service.races.runs.enter(person, race)
    taken = await _milliseconds(partial(service.races.runs.start, person, table))
    return await service.tables.get(table.id), taken


async def _play_out(service: GameService, table: AnyTable, clock: _SteppedTime) -> None:
    """A move a second, which is as often as a ghost can change."""
    person, random = Person(table.host_id, "Runner"), Random(table.host_id)
    while table.is_open:
        lexicon = service.tables.context(table).lexicon
        for step in decide(service.tables.view(table, 0), random, lexicon):
            clock.lead += 1
            table = await service.tables.submit(table.id, person, Play(step.move), None)


async def openings(service: GameService) -> None:
    for name, variant in VARIANTS.items():
        for length in (Length.QUICK, Length.FULL) if can_be_raced(variant.defaults) else ():
            opening = partial(_open, service, name, length)
            first, *rest = [await _milliseconds(opening) for _ in range(1 + OPENINGS)]
            print(f"Opening {name}, {length}: {spread(rest)}; the first, {first:.0f} ms")


async def ghosts(service: GameService, clock: _SteppedTime) -> None:
    race = await _open(service, "classic", Length.FULL)
    for user_id in range(1, 4):
        await _play_out(service, (await _start(service, race, user_id))[0], clock)
    starts = [await _start(service, race, user_id) for user_id in range(4, 501)]
    print(f"Start, up to 500 runners with three ghosts each: {spread([ms for _, ms in starts])}")
    raced = service.tables.ghosts.of(starts[-1][0])
    seconds = range(round(max(each.run.lasted for each in raced)) + 2)
    parts = ([live_ghost(each.at(s, each.run.name, race.tiles)) for each in raced] for s in seconds)
    sizes = [len(encoder(IN_ENGLISH).encode(part)) for part in parts]
    print(f"Three ghosts of a full run: at most {max(sizes)} bytes in a second")


async def _fill(service: GameService, runners: int, days: int) -> Race:
    """Everyone has run one race, and solved every day's puzzle."""
    race, today, random = (
        await _open(service, "classic", Length.QUICK),
        service.clock.today(),
        Random(0),
    )
    dates = [today - timedelta(ago) for ago in range(days)]
    for day in dates[:2]:
        await service.races.daily.puzzle(day, "en")
    deals = [(race.id, None), *((daily_race_id(day, "en"), str(day)) for day in dates)]
    async with service.store.database.transaction() as connection:
        await connection.executemany(
            "INSERT INTO runs (race_id, day, user_id, table_id, guild_id, name, language,"
            " started_at, lasted, seconds, tiles)"
            " VALUES (?1, ?2, ?3, ?4, 1, ?5, 'en', 0, ?6, ?6, 26)",
            (
                (
                    race_id,
                    day,
                    user,
                    1000 * number + user,
                    f"Runner {user}",
                    random.uniform(60, 900),
                )
                for number, (race_id, day) in enumerate(deals)
                for user in range(1, runners + 1)
            ),
        )
    return race


async def standings(service: GameService, runners: int, days: int) -> dict[str, float]:
    race, screens = await _fill(service, runners, days), RaceScreens(service)
    tables = TableScreens(service.tables, PRESENTERS, service.adviser)
    request = Request(
        tables=service.tables, screens=tables, id=1, user_id=7, name="", guild_id=GUILD
    )
    boards = Leaderboards(service.store, service.clock)
    asked: dict[str, Callable[[], Awaitable[object]]] = {
        "a race's message": partial(screens.standings.public, race),
        "the daily post": partial(screens.daily.post, GUILD, service.clock.today(), [GUILD]),
        "a daily summary": partial(screens.playing.daily, request),
        "the weekly table": partial(boards.show, request, Query("daily")),
        "past days": partial(screens.records.past_days, request),
    }
    return {
        name: statistics.median([await _milliseconds(work) for _ in range(40)])
        for name, work in asked.items()
    }


async def main() -> None:
    with TemporaryDirectory() as folder:
        clock = _SteppedTime()
        configs = (Config(database=Path(folder, f"{n}.db"), relatedness_model="") for n in range(3))
        racing, small, large = [await GameService.open(each, HOSTED, clock) for each in configs]
        try:
            await openings(racing)
            await ghosts(racing, clock)
            few, many = await standings(small, 50, 60), await standings(large, 500, 730)
        finally:
            for service in racing, small, large:
                await service.close()
    for name, baseline in few.items():
        print(f"| {name} | {baseline:.1f} ms | {many[name]:.1f} ms | {many[name] / baseline:.1f} |")


if __name__ == "__main__":
    asyncio.run(main())
