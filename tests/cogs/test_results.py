"""Games as a sore loser would end them."""

import asyncio
import json

import pytest

from bot.tables.table import Phase
from tests.harness import alt_text, buttons, file_of, menu_options, text
from tools.store_games import next_move


async def under_way(server, players=2, variant="classic", **options):
    await server.start(players, variant, **options)
    await server.get_under_way()


async def erase(server, seat):
    await server.press(seat, await server.run(seat, "privacy", action="erase"), "Erase my data")


async def wins(server):
    return text(await server.run(0, "leaderboard", by="wins"))


async def test_a_playing_hosts_end_calls_a_vote_and_a_second_end_is_a_yes(server):
    await under_way(server)
    await server.run(0, "end")
    assert "drop the game" in text(server.public())
    await server.run(1, "vote", agree=False)
    assert (await server.table()).is_open
    await server.run(0, "end")
    await server.run(1, "end")
    assert (await server.table()).phase is Phase.ENDED


async def test_a_moderator_who_is_not_playing_ends_it_at_once_but_not_one_who_has_left(server):
    manager = server.manager()
    await server.lobby(2)
    await server.run(manager, "join")
    await server.run(0, "start")
    await server.get_under_way()
    await server.run(manager, "leave")
    assert "you left it" in text(await server.run(manager, "end"))
    await server.moderator().slash(server.channel, "end")
    assert (await server.table()).phase is Phase.ENDED


async def test_the_host_cannot_remove_the_leader_alone(server):
    await under_way(server, 3)
    await server.run(0, "remove", player="kiwi")
    await server.wait(61)
    assert "nobody voted" in text(server.public())
    await server.run(2, "leave")
    assert "nobody else to vote" in text(await server.run(0, "remove", player="kiwi"))
    assert len((await server.table()).people) == 2


async def test_someone_who_walks_away_gets_a_minute_to_come_back_and_then_loses(server):
    await under_way(server)
    await server.wait(301)
    await server.run(1, "remove", player="mango")
    await server.press(0, server.dm(0), "I'm still here")
    await server.wait(301)
    assert len((await server.table()).people) == 2
    await server.run(1, "remove", player="mango")
    await server.wait(61)
    assert "you were removed" in text(server.dm(0))
    await server.press(1, server.dm(1), "Take the win")
    assert "Kiwi** · 1 win" in await wins(server)


@pytest.mark.parametrize("then", ["leave", "end", "stuck", "idle"])
async def test_the_last_one_in_has_won_whatever_they_do_next(server, then):
    await under_way(server)
    await server.run(0, "leave")
    await erase(server, 0)
    assert "Kiwi has won" in text(server.dm(1))
    await (server.wait(3600) if then == "idle" else server.run(1, then))
    assert "Kiwi wins" in text(server.public())
    assert "vote" not in text(server.public())
    assert "Kiwi** · 1 win" in await wins(server)
    assert "No times to list" in text(await server.run(0, "leaderboard", by="fastest win"))


async def test_a_leavers_erasure_does_not_change_what_the_winner_gains(server):
    ratings = []
    for erases in (False, True):
        await server.service.store.records.reset(server.guild.id)
        await server.win(winner=0)
        await under_way(server)
        await server.run(0, "leave")
        if erases:
            await erase(server, 0)
        await server.run(1, "stuck")
        ratings.append(
            (await server.service.store.records.stats(server.guild.id, server.users[1].id)).ratings[
                -1
            ]
        )
    assert ratings[0] == ratings[1]


async def test_a_friend_who_forfeits_at_once_gives_no_rating_and_no_record(server):
    await server.start(2)
    await server.run(1, "leave")
    await server.deal("CAT", "", bunch="")
    await server.run(0, "word", text="cat")
    await server.run(0, "bananas")
    assert "No rated games yet" in text(await server.run(0, "leaderboard"))
    card = alt_text(await server.run(0, "stats"))
    assert "Wins: 1 (0 rated)" in card
    assert "Fastest win, unrated" in card


async def test_a_vote_to_stop_before_any_move_calls_the_game_off(server):
    await server.start(2, "amarillo")
    await server.run(0, "stuck")
    await server.run(1, "stuck")
    assert "called off" in text(server.public())
    assert "No such games" in text(await server.run(0, "history"))


async def test_a_tie_for_everyone_has_no_winner_and_no_medals(server):
    await under_way(server)
    await server.run(0, "stuck")
    await server.run(1, "stuck")
    assert "Nobody wins" in text(server.public())
    assert "🥇" not in text(server.public())
    assert "no wins to list" in await wins(server)
    assert "provisional" in text(await server.run(0, "leaderboard"))


async def test_a_word_that_was_only_allowed_sets_no_record(server):
    await under_way(server)
    await server.deal("ZORKMIDCAT", "DGO", bunch="")
    await server.run(0, "appeal", word="zorkmid")
    await server.run(1, "vote", agree=True)
    await server.run(0, "word", text="zorkmid")
    await server.run(0, "word", text="cat")
    await server.run(0, "stuck")
    await server.run(1, "stuck")
    assert "Mango** · CAT" in text(await server.run(0, "leaderboard", by="longest word")).replace(
        " (you)", ""
    )


async def test_history_and_the_export_show_a_loss_to_a_computer(server):
    await server.lobby(1)
    await server.run(0, "computer", level="hard")
    await server.run(0, "start")
    await server.wait(120)
    await server.run(0, "stuck")
    assert "🏆 Cavendish Bot, then Mango" in text(await server.run(0, "history"))
    export = json.loads(await file_of(await server.run(0, "history", export=True)))
    assert [each["won"] for each in export["players"]] == [False, True]


async def test_a_judged_game_is_rated_only_with_three_people(server):
    for players, rated in ((2, False), (3, True)):
        await server.start(players, "themed")
        assert (await server.table()).scoring.rated == rated
        await server.run(0, "end")


async def test_a_leaver_whose_seat_is_taken_still_loses_and_gets_no_second_seat(server):
    await under_way(server, 3, "amarillo")
    await server.run(1, "leave")
    await server.run(3, "substitute")
    for seat in (0, 2):
        await server.run(seat, "vote", agree=True)
    await server.run(2, "leave")
    await erase(server, 2)
    assert "can't take another" in text(await server.run(2, "substitute"))
    await server.run(0, "stuck")
    await server.run(3, "stuck")
    assert "**Kiwi** · left" in text(server.public())
    assert "Kiwi** · 928 · 0 wins in 1 game" in text(await server.run(0, "leaderboard"))


async def test_an_erased_persons_name_leaves_a_vote_that_they_called(server):
    await server.lobby(2, "amarillo")
    await server.run(0, "computer")
    await server.run(0, "start")
    await server.run(4, "substitute")
    assert "Guava" in text(server.public())
    await erase(server, 4)
    assert "Guava" not in text(server.public())


async def test_each_definition_in_a_team_is_its_authors_and_end_warns_of_losing_them(server):
    await server.lobby(2, "collaboration")
    await server.run(0, "options", option="made-up words", value="on")
    await server.run(0, "start")
    await server.deal("Q", "BLORF")
    await server.run(1, "word", text="blorf")
    await server.run(1, "define", word="blorf", meaning="A small burp")
    assert "1 definition would be lost" in text(await server.run(0, "end"))
    await server.run(0, "stuck")
    await server.run(1, "stuck")
    assert "A small burp (Kiwi)" in text(await server.run(0, "glossary"))
    await erase(server, 1)
    assert "No words yet" in text(await server.run(0, "glossary"))


async def test_the_second_to_ask_for_a_rematch_joins_it(server):
    await server.win()
    await server.run(0, "rematch")
    await server.run(1, "rematch")
    assert len((await server.table()).people) == 2


async def test_two_players_of_one_name_are_told_apart_and_a_new_name_reaches_the_board(server):
    sams = [server.env.create_user(name, global_name="Sam") for name in ("samk", "samj")]
    server.members[:2] = map(server.guild.add_member, sams)
    await server.start(2)
    refusal = text(await server.run(0, "board", player="sam")).replace("\\", "")
    assert "Sam (samk) and Sam (samj)" in refusal
    assert {"Sam (samk)", "Sam (samj)"} <= menu_options(await server.run(0, "board")).keys()
    await server.run(0, "end")
    await server.win()
    assert "Sam (samj)" in text(await server.run(0, "leaderboard"))
    server.env.backend.edit_member(server.guild.id, sams[1].id, {"nick": "Samantha"})
    assert "Samantha" in text(await server.run(1, "leaderboard"))


async def test_settings_apply_whole_or_not_at_all_and_take_effect_at_once(server):
    await server.lobby(1)
    assert "Manage Server" in text(await server.run(0, "settings", view="text", daily="here"))
    assert "View: pictures" in buttons(await server.run(0, "settings", autopeel="on"))
    await server.run(0, "start")
    assert (await server.view(0)).hand.auto_peel
    assert server.dm(0).attachments
    await server.run(0, "settings", view="text")
    assert not server.dm(0).attachments


@pytest.mark.parametrize("hints", ["on", "off"])
async def test_a_host_who_has_made_no_move_cannot_end_a_game_that_a_rival_is_playing(server, hints):
    await server.lobby(2)
    await server.run(0, "options", option="hints", value=hints)
    await server.run(0, "start")
    await server.run(1, "shuffle")
    await server.wait(60)
    await server.run(0, "end")
    assert "drop the game" in text(server.public())
    await server.run(0, "remove", player="kiwi")
    await server.wait(61)
    table = await server.table()
    assert (table.is_open, len(table.people)) == (True, 2)


@pytest.mark.parametrize("variant", ["classic", "setanagrams", "banapples", "amarillo", "settlers"])
async def test_giving_up_against_the_computer_is_a_loss(server, variant):
    await server.run(0, "practice", game=variant)
    panel = await server.run(0, "start")
    [table] = await server.tables.of_player(server.users[0].id)
    if move := next_move(server.tables, table):
        await server.tables.submit(table.id, *move, None)
    panel = await server.run(0, "hand")
    result = text(await server.press(0, await server.press(0, panel, "Give up"), "Give up"))
    assert "Cavendish Bot wins.** The game was given up." in result
    assert "🥈 **Mango**" in result


async def test_a_word_banned_in_mid_game_is_named_to_its_owner_and_keeps_their_place(server):
    await under_way(server)
    await server.deal("MOIST", "CAT")
    await server.run(0, "word", text="moist")
    await server.run(1, "word", text="cat")
    before = server.dm(0)
    assert "Complete!" in text(before)
    await server.run(server.manager(), "settings", ban_words="moist")
    assert "stopped allowing **MOIST**" in text(server.dm(0))
    assert ("Complete!" in text(server.dm(0)), server.dm(0).id == before.id) == (False, False)
    assert "MOIST" not in text(server.dm(1))
    for seat in 0, 1:
        await server.run(seat, "stuck")
    assert "Mango wins.** The players ended it as it stood." in text(server.public())
    assert "MOIST" not in text(await server.run(0, "leaderboard", by="longest word"))


async def test_an_idle_game_says_why_it_ended(server):
    await under_way(server)
    await server.wait(56 * 60)
    assert "Nobody had played for too long" in text(server.public())
    assert "left idle" in text(await server.run(0, "history"))


async def test_the_log_and_the_replay_blame_a_substitute_for_nothing_before_their_time(server):
    await under_way(server, 3, "amarillo")
    await server.run(1, "leave")
    await server.run(3, "substitute")
    for seat in 0, 2:
        await server.run(seat, "vote", agree=True)
    assert "let **Lychee** take over" in text(server.public())
    assert "Lychee left" not in text(server.public())
    for seat in 0, 2, 3:
        await server.run(seat, "stuck")
    step = await server.press(0, await server.run(0, "history", number=1), "Next")
    assert "Kiwi left." in text(step)


async def test_someone_removed_from_a_table_cannot_rejoin_it_even_by_erasing_their_data(server):
    await server.lobby(3, "amarillo")
    await server.run(0, "remove", player="kiwi")
    await erase(server, 1)
    assert "You were removed from this table" in text(await server.run(1, "join"))
    await server.run(0, "start")
    await server.run(0, "remove", player="papaya")
    for seat in 1, 2:
        assert "You were removed from this table" in text(await server.run(seat, "substitute"))


async def test_a_daily_puzzle_is_timed_through_a_kill(server):
    await server.run(0, "daily", start=True)
    await server.wait(22)
    # A bot that is killed doesn't get to store its clock.
    server.service.store.tables.save_clock = lambda reading: asyncio.sleep(0)
    await server.restart()
    [table] = await server.tables.of_player(server.users[0].id)
    while table.is_open:
        table = await server.tables.submit(table.id, *next_move(server.tables, table), None)
    assert "You solved it in **22 secs**" in text(await server.run(0, "daily", start=True))


async def test_a_rematchs_score_lists_those_who_have_yet_to_join(server):
    await server.win(winner=1)
    await server.run(0, "rematch")
    assert "Series, after 1 game: Kiwi **1** · Mango **0**" in text(server.public())
    await erase(server, 1)
    assert "Kiwi" not in text(server.public())


async def test_team_times_are_compared_only_under_the_same_options_and_words(server):
    for word, options in ("SOL", {"language": "es"}), ("CAT", {}), ("DOG", {"peel": "together"}):
        await server.start(1, "collaboration", **options)
        await server.deal(word, bunch="")
        await server.run(0, "word", text=word)
    board = text(await server.run(0, "leaderboard", game="collaboration"))
    assert (board.count("🥇"), board.count("🥈")) == (3, 0)
    assert "Language: Spanish" in board
