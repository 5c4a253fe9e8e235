"""Reviewing a crossword in chat, and the progress that results and /stats show."""

import pytest
from msgspec.json import decode

from tests.club import stored_bytes
from tests.harness import alt_text, buttons, file_of, hand, text
from tests.racing import HOUR, deal_one_word, finish, play_out, solve_daily, start


async def lose_after_a_stall(server):
    """Kiwi lays CAT, sits on an S for two minutes, and loses to Mango."""
    await server.start(2)
    await server.deal("DGO", "ACST", bunch="")
    await server.wait(5)
    await server.run(1, "word", text="cat")
    await server.wait(120)
    await server.run(0, "word", text="dog")
    await server.run(0, "bananas")


async def test_a_loser_sees_where_the_last_tile_fitted_and_tries_it_again(server):
    await lose_after_a_stall(server)
    first = await server.press(1, server.public(), "Review")
    assert first.response.ephemeral
    assert "You ended holding **S**" in text(first)
    assert "would have used every tile" in text(first)
    assert "You: 3 Mango: 3" in alt_text(first)

    stall = await server.press(1, first, "Next")
    assert "didn't grow for 2 mins" in text(stall)
    puzzle = await server.press(1, stall, "Try it from here")
    assert hand(puzzle) == "S"
    await server.wait(4)
    assert "You found a way, in 4 secs" in text(await server.run(1, "word", text="cats"))
    assert await server.service.store.database.value(int, "SELECT count(*) FROM results") == 2
    assert "You ended holding" in text(await server.run(1, "review"))


async def test_there_is_no_review_of_a_running_game_or_of_someone_elses(server):
    assert "no finished game" in text(await server.run(0, "review"))
    await lose_after_a_stall(server)
    assert "you weren't in this game" in text(await server.press(2, server.public(), "Review"))
    await server.start(3)
    assert "no finished game" in text(await server.run(2, "review"))


async def test_a_run_is_reviewed_against_its_ghosts_and_only_by_its_runner(server, monkeypatch):
    deal_one_word(monkeypatch)
    await server.run(0, "race open")
    await start(server, 0)
    await finish(server, 0, 30)
    await start(server, 1)
    assert "no finished game" in text(await server.run(1, "review"))
    await finish(server, 1, 50)
    assert "You: 3 Mango: 3" in alt_text(await server.users[1].slash("review"))


async def test_a_review_is_whole_in_text_only(server):
    await lose_after_a_stall(server)
    await server.run(1, "settings", view="text")
    shown = await server.run(1, "review")
    assert not shown.response.message.attachments
    assert "C A T" in text(shown)


async def test_a_result_shows_each_change_of_rating_and_a_personal_best(server):
    await server.win(seconds=90)
    assert r"rating 1053 (\+53)" in text(server.public())
    assert r"rating 947 (\-53)" in text(server.public())
    assert "personal best" not in text(server.public())
    await server.win(seconds=70)
    assert "A personal best for **Mango**: 20 secs faster" in text(server.public())
    await server.win(players=3, seconds=65)
    assert "personal best" not in text(server.public())
    assert "1 min 10 secs · Classic Bananagrams · 2 players" in text(await server.run(0, "stats"))


async def test_a_replay_shows_only_the_readers_own_letters(server):
    await lose_after_a_stall(server)
    loser, bystander = [
        await server.press(seat, await server.press(seat, server.public(), "Replay"), "End")
        for seat in (1, 2)
    ]
    assert hand(loser) == "S"
    assert "Hand" not in text(bystander)


async def test_stats_chart_ones_pace_which_is_exported_and_erased(server):
    for seconds_a_move in 9, 6:
        await server.press(0, await server.run(0, "race solo"), "Start")
        await play_out(server, 0, seconds_a_move)
    await server.win()
    assert "Tiles a minute, from the oldest game" in alt_text(await server.run(0, "stats"))
    assert "oldest game" not in alt_text(await server.run(1, "stats", player=server.users[0]))
    exported = decode(await file_of(await server.run(0, "privacy", action="export")))
    assert sum("tiles_a_minute" in str(each) for each in exported["paces"]) == 2
    await server.press(0, await server.run(0, "privacy", action="erase"), "Erase my data")
    assert await server.service.store.database.rows("SELECT * FROM paces") == []
    assert b"Mango" not in stored_bytes(server.config.database)


async def test_bananas_can_be_renamed(server):
    await server.start(2, "made-up", calls="Sploof, Plob, Drimp, Zonk")
    await server.deal("BFLOR", "DGO", bunch="")
    assert "Zonk!" in buttons(await server.run(0, "word", text="blorf"))


async def test_the_time_before_giving_up_a_puzzle_is_a_stall(server, monkeypatch):
    deal_one_word(monkeypatch, "CATS")
    await solve_daily(server, 0, 5)
    await server.wait(600)
    await server.run(0, "stuck")
    stall = await server.press(0, await server.run(0, "review"), "Next")
    assert "didn't grow for 10 mins" in text(stall)
    await server.press(0, stall, "Try it from here")
    await server.press(0, await server.run(0, "privacy", action="erase"), "Erase my data")
    assert b"Mango" not in stored_bytes(server.config.database)


async def test_the_wait_for_an_appeal_is_no_late_call(server):
    await server.start(2, checks="honour")
    await server.deal("QXZ", "DGO", bunch="")
    await server.run(0, "word", text="qxz")
    await server.run(0, "appeal", word="qxz")
    await server.wait(40)
    await server.run(1, "vote", agree=True)
    await server.run(0, "bananas")
    pages = await server.run(0, "review")
    assert "You laid every tile" in text(pages)
    assert "late call" not in text(await server.press(0, pages, "Next"))


@pytest.mark.parametrize("command", ["daily", "race open"])
async def test_stats_name_no_letter_of_a_deal_that_is_still_secret(server, monkeypatch, command):
    deal_one_word(monkeypatch, "JINXED")
    waiting = await server.run(0, command)
    await (server.press(0, waiting, "Start") if command == "daily" else start(server, 0))
    await server.run(0, "word", text="jinx")
    await finish(server, 0, 90, "jinxed")
    assert "Slowest letters" not in text(await server.run(1, "stats", player=server.users[0]))
    await server.wait(51 * HOUR)
    assert "Slowest letters" in text(await server.run(1, "stats", player=server.users[0]))
