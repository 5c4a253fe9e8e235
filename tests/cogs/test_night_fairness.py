"""A night through the real cogs, as a newcomer and as a sore loser would play it."""

from itertools import product

import pytest
from msgspec.structs import replace

from bot.nights.night import Phase
from bot.nights.rounds import READY_SECONDS
from bot.nights.standings import standings
from bot.service.nights.runner import RETRY_SECONDS
from bot.words.added import AddedLanguage, load_added
from tests.harness import alt_text, buttons, text
from tests.nights.venue import Venue

MINUTE, HOUR, DAY = 60, 60 * 60, 24 * 60 * 60
#: Where the simulator's clock starts: midnight UTC on a Thursday.
THURSDAY = 1767225600


@pytest.fixture
def venue(server):
    return Venue(server)


async def points(venue):
    night = await venue.night()
    return {str(night.names[each.user_id]): each.points for each in standings(night)}


async def erase(server, person):
    await server.press(person, await server.run(person, "privacy", action="erase"), "Erase my data")


async def test_the_leader_is_taken_out_and_someone_else_is_crowned(server, venue):
    await venue.start(3)
    assert "🥇" not in text(await server.run(2, "night standings"))
    await venue.play_round()
    server.members.append(server.moderator())
    asked = await server.run(-1, "night remove", player=server.users[0])
    assert (await venue.night()).removed == []
    await server.press(-1, asked, "Take them out")
    assert "Only the night's host" in text(await server.run(0, "night end"))
    asked = await server.run(-1, "night end")
    assert (await venue.night()).is_open
    await server.press(-1, asked, "End it")
    assert "Kiwi wins the night" in text(venue.board())
    assert "Taken out, so without a place: Mango" in text(venue.board())
    assert "won: **1** of 1" in text(await server.run(1, "stats"))


async def test_a_table_is_told_once_that_one_of_its_players_is_out(server, venue):
    await venue.start(3)
    [table] = await venue.tables()
    await venue.ready(table)
    await venue.move(table)
    await venue.confirm(0, "night remove", "Take them out", player=server.users[1])
    await server.restart()
    [told] = [text(m) for m in venue.notices(venue.thread(table)) if "taken out" in text(m)]
    assert f"<@{server.users[1].id}>" in told


async def test_a_knockout_of_five_has_three_byes_and_then_none(server, venue):
    await venue.start(5, format="knockout", pairs=True)
    assert "Byes: Mango, Kiwi and Papaya" in text(venue.board())
    assert venue.pinged()[0][1] == {user.id for user in server.users[:3]}
    for expected in ([[3, 4]], [[0, 3], [1, 2]], [[0, 1]]):
        assert [venue.people(table) for table in await venue.tables()] == expected
        await venue.play_round()
        await venue.take_the_break()
    assert alt_text(venue.board()).startswith("The podium. 1: Mango. 2: Kiwi.")


@pytest.mark.parametrize("command", ["leave", "night leave"])
@pytest.mark.parametrize("dealt", [False, True])
async def test_someone_whose_only_rival_leaves_wins_the_table(server, venue, command, dealt):
    await venue.start(4, pairs=True)
    table, _ = await venue.tables()
    if dealt:
        await venue.ready(table)
    await venue.run(3, table, command)
    await server.wait(READY_SECONDS)
    assert (await points(venue))["Mango"] == 1
    assert server.users[0].id in (await venue.night()).present


@pytest.mark.parametrize("command", ["leave", "night leave"])
@pytest.mark.parametrize("dealt", [False, True])
async def test_someone_who_leaves_and_joins_again_plays_the_next_round(
    server, venue, command, dealt
):
    await venue.start(4)
    [table] = await venue.tables()
    if dealt:
        await venue.ready(table)
    await venue.run(3, table, command)
    answer = text(await server.run(3, "night join"))
    assert answer.endswith(
        "gave up your seat in this round. I will ping you to your table in round 2."
    )
    assert "in round 2" in text(await server.press(3, venue.board(), "My table"))
    await server.wait(READY_SECONDS)
    for person in range(3):
        await venue.run(person, table, "dump", letter=await first_tile(server, table, person))
    await server.wait(17 * MINUTE)
    [table] = await venue.tables()
    assert sorted(venue.people(table)) == [0, 1, 2, 3]


async def first_tile(server, table, person):
    table = await server.tables.get(table.id)
    return table.state.boards[table.people[server.users[person].id]].hand[0]


async def test_giving_up_a_knockouts_seat_is_final(server, venue):
    await venue.start(8, format="knockout")
    await server.run(7, "night leave")
    assert "out of this knockout" in text(await server.run(7, "night join"))


@pytest.mark.parametrize(
    ("command", "label"), [("night start", "End the round"), ("night end", "End it")]
)
async def test_a_host_who_cuts_their_own_game_short_is_asked_and_it_is_unrated(
    server, venue, command, label
):
    await venue.start(4, pairs=True)
    tables = await venue.tables()
    for table in tables:
        await venue.ready(table)
        await venue.move(table)
    await server.wait(MINUTE)
    asked = await server.run(0, command)
    assert "would be unrated" in text(asked)
    assert len(await venue.tables()) == 2
    await server.press(0, asked, label)
    rated = await server.service.store.database.rows(
        "SELECT name FROM results WHERE rating ORDER BY name"
    )
    assert rated == [("Kiwi",), ("Papaya",)]
    assert all("ended early" in text(server.public(venue.thread(table))) for table in tables)


async def test_ending_a_night_asks_again_if_it_has_started_since(server, venue):
    await venue.open(2)
    asked = await server.run(0, "night end")
    await server.run(0, "night start")
    assert "End the night now?" in text(await server.press(0, asked, "End it"))
    assert (await venue.night()).is_open


async def test_nobody_is_withdrawn_from_a_table_that_is_ended_before_its_deal(server, venue):
    await venue.start(4, pairs=True)
    await venue.play((await venue.tables())[0])
    await venue.confirm(0, "night end", "End it")
    night = await venue.night()
    assert (night.phase, len(night.present)) == (Phase.FINISHED, 4)


async def test_a_quiet_player_in_amarillo_holds_the_others_up_only_briefly(server, venue):
    await venue.start(2, game="amarillo")
    [table] = await venue.tables()
    await venue.ready(table)
    table = await server.tables.get(table.id)
    awaited = server.tables.game(table).awaited
    quiet = awaited(table.state)
    await server.wait(MINUTE)
    assert awaited((await server.tables.get(table.id)).state) != quiet


@pytest.mark.parametrize("has_played", [False, True])
async def test_erasing_their_data_does_not_get_a_removed_person_back_in(server, venue, has_played):
    await venue.open(3)
    if has_played:
        await server.run(0, "night start")
        await venue.play_round()
    await venue.confirm(0, "night remove", "Take them out", player=server.users[2])
    await erase(server, 2)
    await server.restart()
    [[document]] = await server.service.store.database.rows("SELECT document FROM nights")
    assert "Papaya" not in document
    assert str(server.users[2].id) not in document
    assert "taken out" in text(await server.run(2, "night join"))


async def test_erasure_empties_a_night_that_cannot_be_read(server, venue):
    await venue.open(2)
    await venue.confirm(0, "night end", "End it")
    database = server.service.store.database
    await database.write("UPDATE nights SET document = substr(document, 2)")
    await erase(server, 1)
    assert await database.rows("SELECT document FROM nights") == [("{}",)]
    assert await database.rows("SELECT name FROM night_entries") == [("Mango",)]


async def test_erasing_while_ones_table_plays_on_keeps_its_points(server, venue):
    await venue.start(4)
    [table] = await venue.tables()
    await venue.ready(table)
    await venue.move(table)
    await server.wait(MINUTE)
    for person in (3, 2):
        await venue.run(person, table, "leave")
    await server.run(2, "night leave")
    await erase(server, 2)
    await server.wait(15 * MINUTE)
    assert (await points(venue))["A former player"] * 3 == 1


@pytest.fixture
def config(config, tmp_path):
    words = tmp_path / "swedish.txt"
    words.write_text("\n".join(map("".join, product("bdkmst", "aeåö", "lnrst"))), encoding="utf-8")
    swedish = AddedLanguage(code="sv", name="Swedish", words=words, letters="ÅÖ")
    return replace(config, languages=(swedish,))


async def lose_the_words(server, fault):
    """Restarts the bot without its Swedish. Returns a function that mends it."""
    config, words = server.config, server.config.languages[0].words
    whole = words.read_bytes()
    if fault == "damaged":
        words.write_bytes(b"\xff\x00")
        load_added.cache_clear()  # As a new process would start.
    else:
        server.config = replace(config, languages=())
    await server.restart()

    async def mend():
        words.write_bytes(whole)
        if fault != "damaged":
            server.config = config
            await server.restart()
        await server.wait(RETRY_SECONDS)

    return mend


@pytest.mark.parametrize("fault", ["damaged", "taken out"])
async def test_a_night_waits_while_its_words_cannot_be_read(server, venue, fault):
    await venue.start(2, language="sv")
    [table] = await venue.tables()
    await venue.ready(table)
    for person in (0, 1):
        await venue.run(person, table, "dump", letter=await first_tile(server, table, person))
    mend = await lose_the_words(server, fault)
    await server.wait(HOUR)
    assert "on hold" in text(venue.board())
    assert "on hold" in text(await server.run(0, "night start"))
    assert "on hold" in text(await server.run(1, "night join"))
    await mend()
    [table] = await venue.tables()
    ends_at = server.tables.unix_time(table, table.night.ends_at)
    assert ends_at - server.service.clock.source.unix_time() > 14 * MINUTE
    assert f"<t:{round(ends_at)}:R>" in text(venue.board())
    await server.wait(16 * MINUTE)
    assert sum((await points(venue)).values()) == 1
    assert len((await venue.night()).present) == 2


async def test_a_round_waits_for_its_own_language_before_it_opens(server, venue):
    await venue.open(2, language="sv")
    mend = await lose_the_words(server, "damaged")
    await server.run(0, "night start")
    assert "on hold" in text(venue.board())
    await mend()
    assert [table.shared_options.language for table in await venue.tables()] == ["sv"]


async def test_a_night_that_is_on_hold_can_be_ended(server, venue):
    await venue.start(2, language="sv")
    await lose_the_words(server, "taken out")
    asked = await server.run(0, "night end")
    assert "would count for nothing" in text(asked)
    await server.press(0, asked, "End it")
    assert "called off while its games were on hold" in text(venue.board())


async def test_a_time_with_two_readings_is_asked_about_and_the_options_are_kept(server, venue):
    asked = await server.run(0, "night open", when="next Friday 8pm", weekly=True, evening="duels")
    assert list(buttons(asked)) == ["1. Fri 2 Jan, 20:00", "2. Fri 9 Jan, 20:00"]
    assert venue.boards() == []
    setup = await server.press(0, asked, "2. Fri 9 Jan, 20:00")
    for part in (f"<t:{THURSDAY + 8 * DAY + 20 * HOUR}:F>", "every week", "one against one"):
        assert part in text(venue.board())
    asked = await server.submit(0, await server.press(0, setup, "Start time"), when="Saturday 9h")
    await server.press(0, asked, "2. Sat 3 Jan, 21:00")
    assert f"<t:{THURSDAY + 2 * DAY + 21 * HOUR}:F>" in text(venue.board())


async def test_a_late_answer_about_the_time_opens_nothing(server, venue):
    asked = await server.run(0, "night open", when="next Friday 8pm")
    await server.wait(2 * DAY)
    assert "has passed" in text(await server.press(0, asked, "1. Fri 2 Jan, 20:00"))
    await server.restart()
    assert "/night open again" in text(await server.press(0, asked, "2. Fri 9 Jan, 20:00"))
    assert venue.boards() == []
