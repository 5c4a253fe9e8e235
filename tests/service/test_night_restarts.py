"""A night whose service is stopped after every single write."""

import asyncio
import itertools

from bot.games.setanagrams.moves import Pass
from bot.nights.night import Phase, Plan, Schedule
from bot.nights.standings import standings
from bot.service.game_service import GameService
from bot.tables.actions import CallTime, Play, Start
from bot.tables.table import Location, Person
from bot.variants import HOSTED
from tests.club import ManualTime, person


async def one_step(service, night, time):
    """One thing that a person does, if the night is waiting for any. Returns whether it was."""
    if night.phase is Phase.SIGN_UP:
        await service.nights.move_on(night, person(0))
        return True
    if night.phase is Phase.BREAK:
        time.seconds += 60
    for table in await service.nights.running_tables(night):
        for player in table.players:
            if not player.moved and (table.state or not player.ready):
                action = Play(Pass()) if table.state else Start()
                await service.tables.submit(table.id, Person(player.user_id, ""), action, None)
                return True
        await service.tables.perform(table.id, CallTime())
        return True
    return False


async def run_until_it_writes(service, open_thread):
    running = asyncio.create_task(service.night_runner.run(open_thread))
    service.tables.watchers.append(lambda _: running.cancel())
    service.nights.documents.watchers.append(lambda _: running.cancel())
    async with asyncio.timeout(30):
        await asyncio.wait([running])


async def test_no_table_opens_twice_and_no_result_is_counted_twice(config):
    time, threads = ManualTime(), itertools.count(1000)

    async def open_thread(night, name):
        return next(threads)

    service = await GameService.open(config, HOSTED, time)
    plan = Plan((service.nights.plans.short_game("setanagrams", 1),), rounds=2, pairs=True)
    await service.nights.open(7, person(0), Location(1, 1, "#games"), plan, Schedule())
    for seat in range(1, 5):
        await service.nights.join(7, person(seat))
    while (night := await service.nights.documents.get(7)).is_open:
        if not await one_step(service, night, time):
            await run_until_it_writes(service, open_thread)
        await service.close()
        time.seconds += 1
        service = await GameService.open(config, HOSTED, time)

    counts = await service.store.database.rows(
        "SELECT (SELECT count(*) FROM tables), (SELECT count(*) FROM results)"
    )
    await service.close()
    assert (counts, next(threads)) == ([(4, 8)], 1004)
    assert sorted(each.points for each in standings(night)) == [1, 1, 1, 1.5, 1.5]
