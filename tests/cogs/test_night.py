import json
import sqlite3
from contextlib import closing

import discord
import pytest
from simcord.components import walk_components

from bot.nights.night import Phase
from bot.nights.rounds import READY_SECONDS
from bot.nights.standings import standings
from bot.service.nights.plans import EVENINGS
from bot.service.nights.runner import MOST_THREAD_FAILURES, RETRY_SECONDS
from tests.harness import alt_text, buttons, file_of, hand, menu_options, text
from tests.monkey import NAMES, live_text
from tests.nights.venue import Venue

MINUTE, HOUR, DAY = 60, 60 * 60, 24 * 60 * 60


@pytest.fixture
def venue(server):
    return Venue(server)


async def stored(server, query):
    return await server.service.store.database.rows(query)


def dump(server):
    with closing(sqlite3.connect(server.config.database)) as connection:
        return "\n".join(connection.iterdump())


async def play_with_a_restart(server, venue):
    """One table is over, one is being played, and the rest are in their ready check."""
    first, second, *rest = await venue.tables()
    await venue.play(first)
    await venue.ready(second)
    await venue.move(second)
    await server.restart()
    await venue.finish(second)
    for table in rest:
        await venue.play(table)


async def test_a_swiss_night_of_13_reaches_its_podium_across_a_restart(server, venue):
    await venue.start(13)
    for number in (1, 2, 3):
        tables = await venue.tables()
        assert sorted(p for table in tables for p in venue.people(table)) == list(range(13))
        [board] = venue.boards()
        assert f"Round {number} of 3" in text(board)
        assert all(f"<#{table.channel_id}>" in text(board) for table in tables)
        assert [users for _, users in venue.pinged()[-3:]] == [set(t.people) for t in tables]
        await (play_with_a_restart(server, venue) if number == 2 else venue.play_round())
        await venue.take_the_break()

    table = standings(await venue.night())
    assert (table[0].points, sum(each.points for each in table)) == (3, 3 * 13 / 2)
    [podium] = venue.boards()
    assert all(part in text(podium) for part in ("Mango wins the night", "BANANA", "Fastest win"))
    assert alt_text(podium).startswith("The podium. 1: Mango.")
    assert len(server.channel.threads) == 9
    assert await stored(server, "SELECT count(*), count(rating) FROM results") == [(39, 39)]
    assert "won: **1** of 1" in text(await server.run(0, "stats"))
    assert "won: **0** of 1" in text(await server.run(12, "stats"))
    past = await server.press(5, await server.run(5, "history"), "Game nights")
    assert "Swiss · 13 players · 🏆 Mango" in text(past)
    assert "Mango wins the night" in text(await server.press(5, past, "1. Swiss"))


async def test_a_knockout_of_16_reaches_its_podium_across_a_restart(server, venue):
    await venue.start(16, format="knockout")
    assert "has started" in text(await server.moderator().slash(server.channel, "night join"))
    await play_with_a_restart(server, venue)
    assert "Mango (goes on)" in alt_text(venue.board())
    assert "You are out" in text(await server.run(15, "night join"))
    for players in (8, 4):
        await venue.take_the_break()
        tables = await venue.tables()
        assert sorted(p for table in tables for p in venue.people(table)) == list(range(players))
        await venue.play_round()
    assert venue.thread(tables[0]).name == "Final · Classic Bananagrams"
    assert "1: Mango. 2: Kiwi. 3: Papaya." in alt_text(venue.board())
    assert venue.pinged()[-1][1] == {server.users[0].id}
    assert "**Lychee** (you) · the final" in text(await server.run(3, "night standings"))


async def test_the_host_sets_it_up_from_menus_and_others_cannot(server, venue):
    setup = await venue.open(2)
    assert "Only the night's host" in text(await server.press(1, venue.board(), "Host's controls"))
    for label in ("Three quick games", "4 rounds", "20 minutes a round", "Round 4", "Themed"):
        setup = await server.press(0, setup, label)
    assert not {"Collaboration", "Add Collaboration"} & menu_options(setup).keys()
    form = await server.press(0, setup, "Theme: type your own…")
    setup = await server.press(0, await server.submit(0, form, value="**Pets**"), "Add No E's")
    assert all(
        part in text(venue.board())
        for part in (
            "4 rounds of up to 20",
            "Round 2: Setanagrams",
            r"Theme: \*\*Pets\*\* · No E's",
        )
    )
    setup = await server.press(0, await server.press(0, setup, "Done"), "Knockout, one against one")
    form = await server.press(0, setup, "Start time")
    setup = await server.press(0, await server.submit(0, form, when="8pm"), "Weekly: off")
    assert "<t:1767297600:F>" in text(venue.board())
    assert "every week" in text(venue.board())
    await server.press(0, await server.press(0, venue.board(), "Start"), "Start it now")
    assert "before it starts" in text(await server.press(0, setup, "Swiss"))


async def test_every_entry_of_every_games_menus_is_taken_or_refused_with_a_reason(server, venue):
    """The crosswords share their menus, so one of them stands for the rest."""
    screen = await server.press(0, await venue.open(1), "Every round")
    for game in (
        "Classic Bananagrams",
        "Setanagrams",
        "Banapples",
        "Amarillo",
        "Settlers of Banan",
    ):
        screen = await server.press(0, screen, game)
        assert not any("Pace" in label for label in menu_options(screen))
        for label in [each for each in menu_options(screen) if ": " in each or "Add " in each]:
            if label in menu_options(screen) and "your own" not in label:
                before = (await venue.night()).plan
                answer = await server.press(0, screen, label)
                if text(answer).startswith("🚫"):
                    assert (await venue.night()).plan == before
                else:
                    screen = answer
                    assert label.replace("Add ", "Drop ") in menu_options(screen)


@pytest.mark.parametrize("evening", EVENINGS)
async def test_each_ready_made_evening_deals_each_of_its_games(server, venue, evening):
    await venue.start(2, evening=evening)
    for variant in EVENINGS[evening].variants:
        [table] = await venue.tables()
        await venue.ready(table)
        assert (table.variant, (await server.tables.get(table.id)).phase) == (variant, "playing")
        await server.press(0, await server.run(0, "night start"), "End the round")
        for person in (0, 1):
            await server.run(person, "night join")
        await venue.take_the_break()


async def test_options_that_the_server_has_since_banned_give_way_to_the_usual_ones(server, venue):
    screen = await server.press(0, await venue.open(2, game="themed"), "Every round")
    await server.submit(0, await server.press(0, screen, "Theme: type your own…"), value="Mud")
    await server.run(server.manager(), "settings", ban_words="mud")
    await server.run(0, "night start")
    [table] = await venue.tables()
    assert table.options.theme == "surprise me"


async def test_what_cannot_be_a_night_is_refused_and_posts_nothing(server, venue):
    for options, why in [
        ({"game": "collaboration"}, "with a winner"),
        ({"weekly": True}, "needs a start time"),
        ({"when": "whenever"}, "can't read a time"),
        ({"format": "knockout", "rounds": 2}, "as many rounds as it takes"),
    ]:
        assert why in text(await server.run(0, "night open", **options))
    assert venue.boards() == []
    assert "no game night" in text(await server.run(0, "night join"))
    await venue.open(1)
    assert "takes two people" in text(await server.run(0, "night start"))
    assert "already" in text(await server.run(1, "night open"))


async def test_without_the_permission_for_threads_it_says_so_at_sign_up(server):
    server.env.backend.get_guild(server.guild.id).members[server.env.bot.user.id].role_ids.clear()
    closed = {server.guild.default_role: discord.PermissionOverwrite(create_public_threads=False)}
    channel = server.guild.create_text_channel("strict", overwrites=closed)
    assert "Create Public Threads" in text(await server.members[0].slash(channel, "night open"))


@pytest.mark.parametrize("failures", [2, None])
async def test_if_threads_fail_later_it_says_so_and_tries_for_a_while(server, venue, failures):
    server.env.inject_error("POST", "/channels/*/threads", status=403, code=50013, times=failures)
    await venue.start(3)
    assert "Create Public Threads" in text(venue.board())
    await server.wait(RETRY_SECONDS * (failures or MOST_THREAD_FAILURES))
    if failures:
        [table] = await venue.tables()
        assert table.night.ends_at - server.service.clock.now() > 15 * MINUTE
    assert ("Round 1" if failures else "called off") in text(venue.board())
    assert "Create Public Threads" not in text(venue.board())


async def test_a_role_is_pinged_only_if_the_host_could(server, venue):
    guarded = server.guild.create_role("Staff")
    assert "can't ping" in text(await server.run(0, "night open", role=guarded))
    assert "not everyone" in text(await server.run(0, "night open", role=server.guild.default_role))
    players = server.guild.create_role("Players", mentionable=True)
    await venue.open(3, role=players)
    await server.restart()
    await server.press(4, venue.notices()[0], "Join")
    assert venue.pinged() == [(f"🌙 <@&{players.id}>: game night is open. Who's in?", {players.id})]


async def test_a_weekly_night_reminds_starts_on_time_and_comes_round_again(
    server, venue, monkeypatch
):
    # The simulator takes half a minute over three weeks of hourly wakes.
    monkeypatch.setattr("bot.service.nights.runner._LONGEST_SLEEP", DAY)
    await server.run(server.manager(), "settings", time_zone="Tokyo")
    role = server.guild.create_role("Players", mentionable=True)
    await venue.open(2, when="Friday 9am", weekly=True, rounds=1, role=role)
    await server.wait(DAY - 16 * MINUTE)
    await server.restart()
    assert len(venue.pinged()) == 1
    await server.wait(2 * MINUTE)
    assert venue.pinged()[-1][1] == {user.id for user in server.users[:2]}
    assert await venue.tables() == []
    await server.wait(14 * MINUTE)
    await venue.play_round()

    podium, sign_up = venue.boards()
    assert "wins the night" in text(podium)
    assert f"<t:{1767225600 + 8 * DAY}:F>" in text(sign_up)
    assert "Mango wins" in text(await server.run(1, "night standings"))
    pings = len(venue.pinged())
    await server.wait(5.9 * DAY)
    assert len(venue.pinged()) == pings
    await server.wait(0.2 * DAY)
    assert venue.pinged()[-1][1] == {role.id}
    server.guild.remove_member(server.members[0])
    await server.wait(16 * DAY)
    assert len(venue.pinged()) == pings + 1, "Its organiser has left, so can't ping the role."
    assert "no longer repeats" in text(venue.board())
    assert server.service.nights.documents.open == {}


async def test_only_its_organiser_stops_a_weekly_night_for_good(server, venue):
    await venue.open(2, when="8pm", weekly=True)
    await server.run(0, "night leave")
    asked = await server.run(1, "night end")
    assert "whoever opened it" in text(await server.press(1, asked, "And stop repeating"))
    await server.press(1, asked, "Only this week's")
    assert len(server.service.nights.documents.open) == 1
    await venue.confirm(0, "night end", "And stop repeating", for_good=True)
    assert server.service.nights.documents.open == {}


async def test_a_night_that_cannot_start_on_time_waits_for_its_host(server, venue):
    await venue.open(1, when="in 10 minutes")
    await server.wait(HOUR)
    assert "couldn't start on time" in text(venue.board())
    await server.run(1, "night join")
    await server.press(0, venue.board(), "Start")
    assert len(await venue.tables()) == 1


async def test_a_sign_up_with_no_time_stays_open_for_a_day(server, venue):
    await venue.open(2)
    await server.wait(23 * HOUR)
    assert "You're in!" in text(await server.press(2, venue.board(), "Join"))
    await server.wait(2 * HOUR)
    assert [text(each).splitlines()[1] for each in venue.boards()] == [
        "It was called off before anyone played."
    ]


async def test_at_the_limit_a_table_is_ranked_and_the_absent_are_withdrawn_unrated(server, venue):
    await venue.start(3, minutes=5)
    [table] = await venue.tables()
    await server.wait(READY_SECONDS)
    assert hand(server.dm(2))
    assert "Round 1 ends <t:" in text(server.dm(2))
    await venue.move(table, absent={0})
    await server.wait(5 * MINUTE)
    assert "**Mango** · made no move" in text(server.public(venue.thread(table)))
    assert [each.points for each in standings(await venue.night())] == [1, 0.5, 0]
    assert await stored(server, "SELECT name FROM results WHERE rating IS NULL") == [("Mango",)]
    assert "End the night" in buttons(await server.run(1, "night options")), "Kiwi is the host."
    await server.press(0, venue.notices()[-1], "I'm back")
    assert "in round 2" in text(await server.press(3, venue.board(), "Join"))
    await server.press(1, await server.press(1, venue.board(), "Start it now"), "Start it now")
    assert sorted(venue.people((await venue.tables())[0])) == [0, 1, 2, 3]


async def test_a_round_that_is_cut_short_before_it_is_under_way_is_ranked_unrated(server, venue):
    await venue.start(2)
    [table] = await venue.tables()
    assert "dealt every table" in text(await server.run(0, "night start"))
    asked = await server.run(0, "night start")
    assert "would be withdrawn: Mango and Kiwi" in text(asked)
    await venue.move(table)
    await venue.confirm(0, "night start", "End the round")
    assert "moved on" in text(await server.press(0, asked, "End the round"))
    assert len((await venue.night()).rounds) == 2
    assert await stored(server, "SELECT name, rank, rating FROM results ORDER BY rank") == [
        ("Mango", 1, None),
        ("Kiwi", 2, None),
    ]


async def test_a_sore_loser_cannot_escape_a_table(server, venue):
    await venue.start(2, game="amarillo")
    [table] = await venue.tables()
    assert "has chosen" in text(await venue.run(0, table, "computer"))
    assert "has chosen" in text(await venue.run(0, table, "options", option="hints", value="on"))
    assert "/night join" in text(await venue.run(2, table, "join"))
    await venue.ready(table)
    for person, command, options, why in [
        (0, "end", {}, "always has a result"),
        (0, "pause", {}, "can't be paused"),
        (0, "remove", {"player": "Kiwi"}, "🚫"),
        (0, "rematch", {}, "no rematch"),
        (2, "substitute", {}, "no substitutes"),
    ]:
        assert why in text(await venue.run(person, table, command, **options))
    assert "always has a result" in text(await server.moderator().slash(venue.thread(table), "end"))
    assert len((await server.tables.get(table.id)).people) == 2
    assert not {"End the game", "Vote to pause"} & menu_options(server.dm(0)).keys()


@pytest.mark.parametrize(
    ("escape", "label", "is_rated"),
    [("night end", "End it", False), ("night remove", "Take them out", True), ("leave", "", True)],
)
async def test_a_losing_host_still_loses_the_game(server, venue, escape, label, is_rated):
    await server.run(1, "night open")
    await server.run(0, "night join")
    [venue.id] = server.service.nights.documents.open
    await server.run(1, "night start")
    [table] = await venue.tables()
    await venue.ready(table)
    await venue.move(table)
    await server.wait(MINUTE)
    options = {"player": server.users[0]} if escape == "night remove" else {}
    asked = await venue.run(1, table, escape, **options)
    if label:
        await server.press(1, asked, label)
    await server.wait(HOUR)
    won = await stored(server, "SELECT name, rating IS NOT NULL FROM results WHERE won")
    assert won == [("Mango", is_rated)]
    assert "Game nights won: **1**" not in text(await server.run(1, "stats"))


async def test_the_computer_plays_for_someone_who_is_not_ready_for_a_game_with_turns(server, venue):
    await venue.start(2, game="amarillo")
    [table] = await venue.tables()
    await venue.run(0, table, "start")
    await server.wait(READY_SECONDS + 30)
    table = await server.tables.get(table.id)
    assert server.tables.game(table).awaited(table.state) == {0}
    assert "🚫" in text(await venue.run(0, table, "remove", player="Kiwi"))
    assert "I'm back" in buttons(server.dm(1))


async def test_someone_whose_rival_goes_before_the_deal_wins_the_round(server, venue):
    await venue.start(5, pairs=True)
    assert "you have a bye" in text(venue.notices()[-1])
    first, second = await venue.tables()
    await venue.run(0, first, "start")
    await venue.confirm(0, "night remove", "Take them out", player=server.users[3])
    await venue.run(2, second, "night leave")
    await server.wait(READY_SECONDS)
    assert server.users[1].id in (await venue.night()).present, "Kiwi never pressed Ready."
    assert [each.points for each in standings(await venue.night())] == [1, 1, 1, 0, 0]
    assert "taken out" in text(await server.run(3, "night join"))
    people = await server.run(0, "night remove")
    await server.press(0, people, "Lychee")
    assert "You're in!" in text(await server.run(3, "night join"))


async def test_a_deleted_thread_is_opened_again_or_its_table_is_ranked(server, venue):
    await venue.start(8)
    waiting, playing = await venue.tables()
    await venue.ready(playing)
    await venue.move(playing)
    for table in (waiting, playing):
        await server.env.bot.get_channel(table.channel_id).delete()
        await server.env.settle()
    [again] = await venue.tables()
    assert again.people == waiting.people
    assert f"<#{again.channel_id}>" in text(venue.board())
    await venue.play(again)
    night = await venue.night()
    assert (sum(each.points for each in standings(night)), len(night.present)) == (4, 8)


async def test_deleting_the_channel_ends_its_night_for_good(server, venue):
    await venue.start(4, when="8pm", weekly=True)
    await server.env.bot.get_channel(server.channel.id).delete()
    await server.env.settle()
    assert server.service.nights.documents.open == {}
    assert await server.tables.of_player(server.users[0].id) == []


async def test_the_board_comes_back_when_it_is_deleted_or_buried(server, venue):
    await venue.open(2)
    await server.moderator().delete(venue.board())
    await server.run(2, "night join")
    for _ in range(8):
        await server.members[0].send(server.channel, "banana")
    await server.run(3, "night join")
    [board] = venue.boards()
    assert board.id == [m for m in server.channel.history() if not m.flags.ephemeral][-1].id


async def test_a_page_can_follow_its_player_to_the_next_table(server, venue):
    await venue.start(8)
    first, user_id = (await venue.tables())[0], server.users[0].id
    assert (first.night.id, server.service.nights.next_table(first, user_id)) == (venue.id, None)
    await venue.play_round()
    seen = []
    server.tables.watchers.append(
        lambda table: seen.append((table.id, server.service.nights.next_table(first, user_id)))
    )
    await venue.take_the_break()
    [following] = await server.tables.of_player(user_id)
    assert (following.id, following.id) in seen
    await server.restart()
    assert server.service.nights.next_table(first, user_id) == following.id


async def test_export_and_erasure_cover_nights_and_change_nobody_elses_place(server, venue):
    await venue.start(4, rounds=2, when="8pm", weekly=True)
    await venue.play_round(absent={3})
    erase = await server.run(0, "privacy", action="erase")
    assert "/night leave" in text(await server.press(0, erase, "Erase my data"))
    await server.press(3, await server.run(3, "privacy", action="erase"), "Erase my data")
    await venue.take_the_break()
    await venue.play_round()
    exported = await file_of(await server.run(0, "privacy", action="export"))
    assert json.loads(exported)["night_entries"][0]["won"] == 1
    assert b"Kiwi" not in exported
    await server.wait(2 * HOUR)
    podium = venue.boards()[0]
    await server.press(0, await server.run(0, "privacy", action="erase"), "Erase my data")
    await server.restart()
    assert venue.boards()[0].id == podium.id
    for user in (server.users[0], server.users[3]):
        assert user.name not in dump(server)
        assert str(user.id) not in dump(server)
    assert "🥈 **Kiwi** (you)" in text(await server.run(1, "night standings"))
    assert "🏆 A former player" in text(await server.run(1, "history", nights=True))


async def test_a_servers_nights_go_with_the_rest_of_its_data(server, venue):
    await venue.open(2, when="8pm", weekly=True)
    await server.env.bot.get_guild(server.guild.id).leave()
    await server.wait(31 * DAY)
    assert str(server.guild.id) not in dump(server)
    assert "Mango" not in dump(server)


async def test_winning_against_nobody_adds_to_no_record(server, venue):
    await venue.start(2, rounds=1)
    await venue.play_round(absent={1})
    assert (await venue.night()).phase is Phase.FINISHED
    assert "Game nights won" not in text(await server.run(0, "stats"))


async def test_names_stay_text_on_every_screen_of_a_night(server, venue):
    for number, name in enumerate(NAMES):
        server.members[number] = server.guild.add_member(
            server.env.create_user(f"odd{number}"), nick=name
        )
    await venue.start(4, rounds=1)
    await server.run(0, "settings", view="text")
    assert not (await server.run(0, "night standings")).response.attachments
    await venue.play_round()
    await server.run(0, "night standings")
    await server.press(0, await server.run(0, "history", nights=True), "1. Swiss")
    for sent in server.env.http_requests:
        body = (sent.json.get("data") or sent.json) if isinstance(sent.json, dict) else {}
        parts = [body, *walk_components(body.get("components") or [])]
        assert not live_text("\n".join(each.get("content") or "" for each in parts))
