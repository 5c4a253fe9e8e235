"""The simulator's clock starts at midnight UTC on Thursday 1 January 2026."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.games.crossword.options import Options
from bot.players.dealing import Deal
from bot.screens.handlers.leaderboard import period_start
from bot.service.zones import describe_zone, find_zone, zone_names
from tests.harness import text

HOUR = 60 * 60


@pytest.fixture(autouse=True)
def _easy_puzzles(monkeypatch):
    monkeypatch.setattr(
        "bot.service.races.daily.deal_puzzle", lambda *_: Deal(Options(puzzle="ACT"), {})
    )


async def solve(server, seat=0):
    """Returns the summary. A puzzle that is solved already is left alone."""
    await server.run(seat, "daily", start=True)
    await server.run(seat, "word", text="cat")
    return text(await server.run(seat, "daily", start=True))


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("Europe/Paris", "Europe/Paris"),
        (" new york ", "America/New_York"),
        ("São Paulo", "America/Sao_Paulo"),
        ("est", "America/New_York"),
        ("GMT +2", "Etc/GMT-2"),
        ("-08:00", "Etc/GMT+8"),
        ("utc+0", "UTC"),
        *((each, "Asia/Kolkata") for each in ("Mumbai", "Bombay", "UTC+5:30", "+0530", "GMT+5.5")),
        ("UTC+05:45", "Asia/Kathmandu"),
        ("San Francisco", "America/Los_Angeles"),
        ("St. Louis", "America/Chicago"),
        ("München", "Europe/Berlin"),
        ("Birmingham", "Europe/London"),
        ("Birmingham, US", "America/Chicago"),
        ("Portland, OR", "America/Los_Angeles"),
        ("UTC+5:45:00", None),
        ("UTC+1:30", None),
        ("", None),
        ("UTC+15", None),
        ("../../etc/passwd", None),
        ("localtime", None),
    ],
)
def test_a_zone_is_found_as_people_name_it(typed, zone):
    assert find_zone(typed) == zone


def test_every_zone_is_found_by_the_name_that_is_shown():
    for zone in (*zone_names(), "Etc/GMT-14", "Etc/GMT+12"):
        assert find_zone(describe_zone(zone)) == zone


def test_every_offset_in_use_finds_a_zone_that_keeps_it():
    moments = [datetime(2026, month, 15, tzinfo=UTC) for month in (1, 7)]

    def offsets(zone):
        return {f"{each.astimezone(ZoneInfo(zone)):%z}" for each in moments}

    for offset in set().union(*map(offsets, zone_names())):
        assert offset in offsets(find_zone(f"UTC{offset}"))


async def test_a_server_can_keep_mumbais_time(server):
    shown = text(await server.run(server.manager(), "settings", time_zone="Mumbai"))
    assert "Asia/Kolkata, where it is Thu 05:30" in shown


async def test_only_a_manager_sets_the_zone_by_option_or_by_form(server):
    assert "Manage Server" in text(await server.run(0, "settings", time_zone="Tokyo"))
    manager = server.manager()
    assert "don't know" in text(await server.run(manager, "settings", time_zone="Narnia"))
    form = await server.press(manager, await server.run(manager, "settings"), "Set the time zone")
    shown = text(await server.submit(manager, form, zone="tokyo"))
    assert "Time zone: Asia/Tokyo, where it is Thu 09:00" in shown


async def test_the_puzzle_changes_and_is_announced_at_the_servers_midnight(server):
    await server.run(server.manager(), "settings", daily="here", time_zone="Los Angeles")
    assert "31 December" in await solve(server)
    await server.wait(7.9 * HOUR)
    assert sum(not each.flags.ephemeral for each in server.channel.history()) == 1
    await server.wait(0.2 * HOUR)
    await server.wait(17 * HOUR)
    assert "1 January" in await solve(server)
    await server.wait(7 * HOUR)
    posted = [text(each) for each in server.channel.history() if not each.flags.ephemeral]
    assert "2 January" in posted[-1]
    assert len(set(posted)) == len(posted)


@pytest.mark.parametrize("plays_at", [1, 23])
@pytest.mark.parametrize("set_after", [0.5, 23.5])
@pytest.mark.parametrize(
    ("old", "new"), [("UTC", "Auckland"), ("UTC", "Honolulu"), ("UTC-12", "UTC+14")]
)
async def test_setting_the_zone_breaks_no_streak(server, old, new, plays_at, set_after):
    """Someone plays every 24 hours, and each puzzle that they solve adds to their streak."""
    manager = server.manager()
    await server.run(manager, "settings", time_zone=old)
    await server.wait(plays_at * HOUR)
    puzzles = set()
    for day in range(4):
        summary = await solve(server)
        puzzles.add(summary.splitlines()[0])
        assert f"Streak: {len(puzzles)} day" in summary
        await server.wait(set_after * HOUR)
        if day == 1:
            await server.run(manager, "settings", time_zone=new)
            assert await server.service.races.daily.streak(server.users[0].id) == 2
        await server.wait((24 - set_after) * HOUR)
    assert len(puzzles) >= 3
    await server.wait(48 * HOUR)
    assert await server.service.races.daily.streak(server.users[0].id) == 0


async def test_todays_leaderboard_starts_at_the_servers_midnight(server):
    await server.run(server.manager(), "settings", time_zone="New York")
    await server.win()
    await server.wait(4.5 * HOUR)
    assert "Mango" in text(await server.run(0, "leaderboard", period="today"))
    await server.wait(HOUR)
    assert "No rated games today" in text(await server.run(0, "leaderboard", period="today"))
    assert "Mango" not in text(await server.run(0, "leaderboard", period="this month"))
    assert "Mango" in text(await server.run(0, "leaderboard", period="this week"))


def test_a_week_starts_at_local_midnight_across_a_change_of_the_clocks():
    sunday = datetime(2026, 3, 29, 20, tzinfo=ZoneInfo("Europe/Paris"))
    assert period_start("this week", sunday) == datetime(2026, 3, 22, 23, tzinfo=UTC).timestamp()
