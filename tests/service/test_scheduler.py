import asyncio
import threading
from dataclasses import replace

import pytest

from bot.games.crossword.moves import SortHand
from bot.players.contract import Level, Step
from bot.service.presence import Presence
from bot.service.scheduler import Scheduler
from bot.tables import actions
from bot.tables.table import Appeal
from tests.club import eventually, person


@pytest.fixture
def presence():
    return Presence()


@pytest.fixture
async def scheduler(club, presence):
    scheduler = Scheduler(club.tables, club.store.tables, presence, club.clock)
    running = asyncio.create_task(scheduler.run())
    yield scheduler
    running.cancel()
    await asyncio.wait([running])


async def vote_beside(club, computer):
    """A game with this computer player in it, and a vote open. Returns the versions to come."""
    club.variants["classic"] = replace(club.variants["classic"], computers={Level.MEDIUM: computer})
    await club.open()
    for seat, action in enumerate([actions.AddComputer(), actions.Join()]):
        await club.do(seat, action)
    await club.do(0, actions.Start())
    versions = [await club.do(0, actions.Propose(Appeal(("ZORK",))))]
    club.tables.watchers.append(versions.append)
    return versions


async def run_until(club, condition):
    """Let the clock run, a second at a time."""

    def tick():
        club.time.seconds += 1
        return condition()

    await eventually(tick)


class Unplayable(SortHand, frozen=True):
    """The rules raise an error, and no refusal, when they look at it."""

    @property
    def __class__(self):
        raise ZeroDivisionError


@pytest.mark.parametrize("computer", [lambda *_: 1 / 0, lambda *_: [Step(Unplayable(), 1)]])
async def test_a_computer_player_that_fails_stops_no_other_timer(club, scheduler, computer, caplog):
    versions = await vote_beside(club, computer)
    await run_until(club, lambda: not versions[-1].votes)
    assert "ZeroDivisionError" in caplog.text
    assert scheduler.is_healthy


@pytest.mark.parametrize(("watcher", "seconds"), [(1, 60), (5, 100)])
async def test_a_computer_is_brisker_against_a_live_player_but_not_for_a_spectator(
    club, scheduler, presence, watcher, seconds
):
    versions = await vote_beside(club, lambda *_: [Step(SortHand(), 100)])
    with presence.page_open(club.table_id, person(watcher).user_id, list):
        club.time.seconds += 1
        await eventually(lambda: any(player.plan for player in versions[-1].players))
    [due] = [player.due for player in versions[-1].players if player.plan]
    assert due - club.clock.now() == pytest.approx(seconds)


async def test_a_slow_computer_player_holds_up_no_other_table(club, scheduler):
    may_finish, thoughts = threading.Event(), []

    def computer(view, random, lexicon):
        thoughts.append(view)
        if len(thoughts) == 1:
            may_finish.wait(60)
        return []

    club.variants["classic"] = replace(club.variants["classic"], computers={Level.MEDIUM: computer})
    try:
        for channel_id in 1, 2:
            await club.open(channel_id=channel_id)
            await club.do(0, actions.AddComputer())
            await club.do(0, actions.Start())
        await run_until(club, lambda: len(thoughts) >= 2)
    finally:
        may_finish.set()


async def test_the_timers_outlive_any_error_and_are_unhealthy_meanwhile(club, scheduler):
    versions = await vote_beside(club, lambda *_: [])
    due, club.store.tables.due = club.store.tables.due, None
    await run_until(club, lambda: not scheduler.is_healthy)
    club.store.tables.due = due
    await run_until(club, lambda: not versions[-1].votes and scheduler.is_healthy)


async def test_timers_that_are_not_running_are_unhealthy(club):
    scheduler = Scheduler(club.tables, club.store.tables, Presence(), club.clock)
    club.time.seconds += 61
    assert not scheduler.is_healthy
