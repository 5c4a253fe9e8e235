"""What brings people back to the daily puzzle: its post, past days, streaks and reminders."""

from datetime import date

import discord
import pytest

from bot.games.contract import Refusal
from bot.service.races.past_days import read_day
from bot.text import locale_for
from tests.club import stored_bytes
from tests.harness import alt_text, buttons, menu_options, text
from tests.racing import HOUR, deal_one_word, pinged, post, posts, solve_daily


@pytest.fixture(autouse=True)
def _one_word(monkeypatch):
    deal_one_word(monkeypatch)


def reminders(server, seat=0):
    return [
        text(each) for each in server.users[seat].dm_channel.history() if "⏰ Today" in text(each)
    ]


async def test_it_states_its_rule_and_the_clock_waits_for_start(server):
    waiting = await server.run(0, "daily")
    assert ("Lay **3 tiles**" in text(waiting), "Hand" in text(waiting)) == (True, False)
    assert "Press Start" in text(await server.run(0, "word", text="cat"))
    await server.wait(200)
    await server.press(0, waiting, "Start")
    await server.wait(9)
    assert "Solved in 9 secs" in text(await server.run(0, "word", text="cat"))


async def test_the_post_fills_in_and_the_next_has_the_podium_the_grid_and_the_streak(server):
    await server.run(server.manager(), "settings", daily="here")
    assert "Nobody here has solved it yet" in text(post(server))
    for seat, seconds in enumerate([40, 20, 30, 50]):
        await solve_daily(server, seat, seconds)
    await solve_daily(server, 4, 15, word="tac", language="fr")
    [today] = posts(server)
    assert "🥇 **Kiwi** · 20 secs\n🥈 **Papaya**" in text(today)
    assert "French\n🥇 **Guava**" in text(today)
    assert not today.attachments

    await server.wait(24 * HOUR)
    await solve_daily(server, 5, 20)
    await server.restart()
    _, tomorrow = posts(server)
    podium = text(tomorrow).partition("Yesterday")[2]
    assert ("🥉 **Mango**" in podium, "Lychee" in podium) == (True, False)
    assert "streak: 2 days" in text(tomorrow)
    assert "Kiwi: CAT" in tomorrow.attachments[0].description
    week = text(await server.run(0, "leaderboard", game="daily"))
    assert ("This week" in week, "🥇 **Guava** · 1 day" in week) == (True, True)
    assert "🏆 Quince · 20 secs" in text(await server.run(0, "history", game="daily"))
    assert "Daily puzzles solved: **1** of 1" in text(await server.run(0, "stats"))
    await server.wait(48 * HOUR)
    assert "streak" not in text(post(server))


async def test_the_winning_grid_waits_until_the_day_is_over_in_every_server(server):
    west = server.env.create_guild("West")
    await server.env.settle()
    await server.service.store.servers.change(west.id, time_zone="America/New_York")
    await server.run(server.manager(), "settings", daily="here")
    await solve_daily(server, 0, 20)
    await server.wait(24 * HOUR)
    assert ("🥇 **Mango**" in text(post(server)), post(server).attachments) == (True, [])
    await server.wait(5.2 * HOUR)
    assert len(post(server).attachments) == 1


async def test_after_a_try_come_a_solution_friends_grids_and_a_picture_to_share(server):
    await solve_daily(server, 1, 20, word="act")
    await server.run(0, "daily", start=True)
    await server.run(0, "stuck")
    summary = await server.run(0, "daily")
    assert "A solution: CAT" in alt_text(summary)
    assert "Kiwi: ACT" in alt_text(await server.press(0, summary, "Friends' grids"))
    old = await server.run(1, "daily")
    shared = await server.press(1, old, "Share")
    assert (shared.ephemeral, len(shared.response.attachments)) == (False, 1)
    await server.wait(24 * HOUR)
    assert "Only today's" in text(await server.press(1, old, "Share"))
    assert "nothing to share" in text(await server.run(1, "daily", share=True))


async def test_a_past_day_is_played_unranked_and_no_day_before_it_begins(server):
    assert "still a secret" in text(await server.run(0, "daily", date="2026-01-02"))
    assert "isn't ranked" in text(await server.run(0, "daily", date="yesterday"))
    await solve_daily(server, 0, 20, date="31 Dec")
    summary = await server.run(0, "daily", date="Wednesday")
    assert all(part in text(summary) for part in ("31 December", "wasn't ranked", "Streak: 0"))
    assert "🥇" not in text(summary)
    assert "Start" in buttons(await server.press(0, summary, list(menu_options(summary))[3]))
    await solve_daily(server, 0, 20)
    assert "isn't ranked" in text(await server.run(0, "daily", language="es"))


async def test_start_after_midnight_offers_the_new_day(server):
    await server.wait(23.9 * HOUR)
    waiting = await server.run(0, "daily")
    await server.wait(0.2 * HOUR)
    offered = await server.press(0, waiting, "Start")
    assert all(part in text(offered) for part in ("2 January", "didn't start it", "one try today"))


@pytest.mark.parametrize(
    ("typed", "code", "day"),
    [
        (" 2025-12-25 ", "en", "2025-12-25"),
        ("Yesterday", "en", "2026-01-07"),
        ("last monday", "en", "2026-01-05"),
        ("Dec 25th", "en", "2025-12-25"),
        ("25/12", "en", "2025-12-25"),
        ("3 January 2025", "en", "2025-01-03"),
        ("25 de diciembre", "es", "2025-12-25"),
        ("1er janvier", "fr", "2026-01-01"),
        ("lundi", "fr", "2026-01-05"),
    ],
)
def test_a_day_is_read_as_people_type_it(typed, code, day):
    assert str(read_day(typed, date(2026, 1, 8), locale_for(code))) == day


@pytest.mark.parametrize(("typed", "why"), [("3/4", "two days"), ("soon", "can't tell")])
def test_a_day_that_is_unclear_is_refused(typed, why):
    with pytest.raises(Refusal, match=why):
        read_day(typed, date(2026, 1, 8), locale_for("en"))


async def test_a_reminder_skips_a_day_that_was_played_and_stops_after_a_week_unanswered(server):
    await solve_daily(server, 0, 20)
    form = await server.press(0, await server.run(0, "daily"), "Remind me daily")
    assert "09:00 in Europe/Paris" in text(await server.submit(0, form, hour="9am Paris"))
    await server.wait(31.9 * HOUR)
    assert reminders(server) == []
    await server.restart()
    await server.wait(0.2 * HOUR)
    assert len(reminders(server)) == 1
    for _ in range(9):
        await server.wait(24 * HOUR)
    assert ["last reminder" in each for each in reminders(server)] == [False] * 5 + [True]
    assert await server.service.store.reminders.of(server.users[0].id) is None


async def test_a_reminder_reaches_someone_whose_dms_are_closed_and_has_a_stop_button(server):
    server.close_dms(0)
    assert "can't read an hour" in text(await server.run(0, "settings", reminder="teatime"))
    await server.run(0, "settings", reminder="20:00")
    await server.wait(20.1 * HOUR)
    assert pinged(server) == [{server.users[0].id}]
    await server.press(0, post(server), "Stop reminding me")
    await server.wait(24 * HOUR)
    assert len(posts(server)) == 1


async def erase(server, seat):
    await server.press(seat, await server.run(seat, "privacy", action="erase"), "Erase my data")


async def test_someone_who_has_left_a_server_is_not_ranked_there_from_a_dm(server):
    await server.run(server.manager(), "settings", daily="here")
    for seat in 0, 1:
        await server.run(seat, "settings", reminder="20:00")
    await server.env.bot.get_guild(server.guild.id).ban(discord.Object(server.users[0].id))
    for seat in 0, 1:
        await server.users[seat].slash("daily", start=True)
        await server.type(seat, "cat")
    await server.wait(20)
    assert ("Kiwi" in text(post(server)), "Mango" in text(post(server))) == (True, False)
    assert "Kiwi" not in text(await server.users[0].slash("daily"))


async def test_a_servers_streak_outlasts_the_erasure_of_its_solver(server):
    await server.run(server.manager(), "settings", daily="here")
    await solve_daily(server, 0, 20)
    await erase(server, 0)
    await server.wait(24 * HOUR)
    await solve_daily(server, 1, 20)
    await server.wait(11)
    assert "streak: 2 days" in text(post(server))
    assert b"Mango" not in stored_bytes(server.config.database)


async def test_erasing_gives_no_second_try_at_a_day_that_was_played_unranked(server):
    await solve_daily(server, 0, 20, date="yesterday")
    await erase(server, 0)
    assert "have had" in text(await server.run(0, "daily", date="yesterday"))


async def test_a_try_that_ends_after_midnight_reaches_the_next_days_post(server):
    await server.run(server.manager(), "settings", daily="here")
    clock = server.service.clock
    await server.wait(clock.next_midnight("UTC") - clock.source.unix_time() - 300)
    await solve_daily(server, 0, 600)
    await server.wait(11)
    assert "🥇 **Mango**" in text(post(server)).partition("Yesterday")[2]


async def test_switching_the_post_on_again_replaces_one_that_was_deleted(server):
    manager = server.manager()
    await server.run(manager, "settings", daily="here")
    await server.env.bot.http.delete_message(server.channel.id, post(server).id)
    for choice in "off", "here":
        await server.run(manager, "settings", daily=choice)
    assert "Nobody here has solved it yet" in text(post(server))
