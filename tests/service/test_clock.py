import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.chat.time_source import DiscordTime
from bot.tables.actions import End
from tests.club import eventually

HOUR = 3600


@pytest.mark.parametrize(("jump", "recorded"), [(HOUR, HOUR + 75), (-HOUR, 75)])
async def test_a_jump_in_the_time_of_day_moves_no_deadline_and_shortens_no_time(
    club, jump, recorded
):
    """A jump forward is how a machine's sleep shows."""
    await club.start(2, "settlers")
    club.time.jump = jump
    table = await club.tick(75)
    assert (table.is_open, table.times.warned) == (True, False)
    assert not any(player.misses for player in table.players)
    assert club.clock.unix_time(club.clock.now()) == club.time.unix_time()
    assert (await club.do(0, End())).times.seconds_played == recorded


async def test_a_stopped_clock_goes_on_from_where_it_was(club):
    before = club.clock.now()
    club.clock.set_running(False)
    club.time.seconds += 330
    club.clock.set_running(True)
    club.time.seconds += 2
    assert club.clock.now() == before + 2


async def test_an_hour_in_which_the_process_did_not_run_counts_as_a_few_seconds(club):
    before, watching = club.clock.now(), asyncio.create_task(club.clock.skip_stalls())
    await asyncio.sleep(0)
    club.time.seconds += HOUR
    assert club.clock.now() == before + 5
    await eventually(lambda: club.clock._read_at == club.time.seconds)
    club.time.seconds += 1
    assert club.clock.now() == before + 6
    watching.cancel()


def test_the_time_can_be_read_while_another_thread_is_reading_it(monkeypatch):
    source, readings = DiscordTime(None), []

    def interrupted():
        monkeypatch.undo()
        with ThreadPoolExecutor() as pool:
            readings.append(pool.submit(source.monotonic).result())
        return 1.0

    monkeypatch.setattr("time.monotonic", interrupted)
    assert (source.monotonic(), len(readings)) == (1.0, 1)
