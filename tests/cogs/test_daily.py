from random import Random

import pytest

from bot.games.crossword.moves import Place
from bot.players.crossword import decide
from bot.players.dealing import deal_puzzle
from bot.words import load_lexicon
from tests.harness import _words, buttons, hand, press, text

HOUR = 60 * 60


async def puzzle_of(server, seat):
    [table] = [t for t in await server.tables.of_player(server.users[seat].id) if t.private]
    return table


async def solve(server, seat, *, in_dm=False):
    tables = server.tables
    view = tables.view(await puzzle_of(server, seat), 0)
    for seed in range(50):
        placements = [
            s.move.tiles
            for s in decide(view, Random(seed), load_lexicon())
            if isinstance(s.move, Place)
        ]
        grid = {cell: letter for tiles in placements for cell, letter in tiles.items()}
        if len(grid) == len(view.hand.tiles) and (
            not view.boards[0].outline or view.boards[0].outline.fit(grid) >= 0.8
        ):
            break
    laid = {}
    for tiles in placements:
        for command, options in _words(laid, tiles):
            if in_dm:
                panel = await server.type(seat, f"word {options['text']} {options['at']}")
            else:
                panel = await server.run(seat, command, **options)
        laid |= tiles
    return panel


@pytest.fixture(autouse=True)
def _seeded(monkeypatch):
    seeds = iter(range(99))
    monkeypatch.setattr("bot.service.races.daily.SystemRandom", lambda: Random(next(seeds)))


def test_each_day_of_the_week_has_its_own_constraint():
    week = [deal_puzzle(day, Random(day), load_lexicon()).options for day in range(1, 8)]
    assert [len(each.puzzle) for each in week] == [15, 18, 18, 21, 21, 21, 30]
    assert "E" not in week[1].puzzle
    assert (week[2].min_length, week[3].word_limit, bool(week[4].shape)) == (4, 5, True)


async def test_everyone_gets_the_same_hand_in_private_and_one_try(server):
    hands = [hand(await server.run(seat, "daily", start=True)) for seat in range(2)]
    assert hands[0] == hands[1]
    assert [m for m in server.channel.history() if not m.flags.ephemeral] == []
    assert "Players" in text(await server.run(2, "play classic"))
    assert "no appeals" in text(await server.run(0, "appeal", word="zzq"))

    await server.wait(100)
    panel = await solve(server, 0)
    assert "Solved in 1 min 40 s" in text(panel)
    await server.run(1, "stuck")
    again = await server.run(1, "daily", start=True)
    assert "Your try is over" in text(again)
    assert "🥇 **Mango** · 1 min 40 s" in text(again)

    shared = await server.press(0, await server.press(0, panel, "Ranking and streak"), "Share")
    assert not shared.ephemeral
    assert "1 min 40 s" in text(shared)
    assert "No such games" in text(await server.run(0, "history"))

    other = server.env.create_guild("Elsewhere")
    channel, member = other.create_text_channel("general"), other.add_member(server.users[1])
    elsewhere = text(await member.slash(channel, "daily", start=True))
    assert "Your try is over" in elsewhere
    assert "Mango" not in elsewhere


async def test_the_day_changes_across_a_restart_with_one_announcement_and_a_streak(server):
    await server.run(server.manager(), "settings", daily="here")
    await server.wait(23.9 * HOUR)
    first = hand(await server.run(0, "daily", start=True))
    await server.restart()
    await server.wait(0.2 * HOUR)
    await server.restart()
    _, announcement = [m for m in server.channel.history() if not m.flags.ephemeral]
    assert "2 January" in text(announcement)

    assert hand(await server.run(0, "daily", start=True)) == first
    await solve(server, 0)
    waiting = await press(server.members[0], announcement, "Play today's puzzle")
    assert hand(await server.press(0, waiting, "Start")) != first
    await solve(server, 0)
    assert "Streak: 2 days" in text(await server.run(0, "daily", start=True))
    await server.wait(48 * HOUR)
    await server.run(0, "daily", start=True)
    await server.run(0, "stuck")
    summary = await server.run(0, "daily", start=True)
    assert "Streak: 0 days" in text(summary)
    assert "Share" not in buttons(summary)


async def test_the_announcement_is_in_the_servers_language_and_a_summary_in_ones_own(server):
    await server.run(server.manager(), "settings", daily="here", language="fr")
    await server.wait(24.1 * HOUR)
    announcement = [m for m in server.channel.history() if not m.flags.ephemeral][-1]
    assert "Défi du jour, 2 janvier" in text(announcement)
    assert "Langue\u00a0: français" in text(announcement)
    assert "Jouer le défi du jour" in buttons(announcement)

    await server.run(0, "settings", messages="es")
    await server.run(0, "daily", start=True)
    await server.run(0, "stuck")
    summary = text(await server.run(0, "daily", start=True))
    assert "Reto diario, 2 de enero" in summary
    assert "Idioma: francés" in summary
    assert "Racha: 0 días" in summary


async def test_erasing_gives_no_second_try(server):
    await server.run(0, "daily", start=True)
    await server.run(0, "stuck")
    await server.press(0, await server.run(0, "privacy", action="erase"), "Erase my data")
    assert "had today's try" in text(await server.run(0, "daily", start=True))
    await server.wait(48 * HOUR)
    assert hand(await server.run(0, "daily", start=True))
    assert await server.service.store.database.rows("SELECT * FROM spent_tries") == []


async def test_a_servers_own_words_do_not_count(server):
    manager = server.manager()
    tiles = hand(await server.run(manager, "daily", start=True))
    await server.run(manager, "settings", add_words=tiles)
    assert "isn't in the dictionary" in text(await server.run(manager, "word", text=tiles))


async def test_leave_asks_before_it_gives_up_the_puzzle(server):
    await server.run(0, "daily", start=True)
    await server.lobby(2)
    assert "You have left" in text(await server.run(0, "leave"))
    asked = await server.run(0, "leave")
    assert "your only try" in text(asked)
    assert (await puzzle_of(server, 0)).is_open
    assert "Your try is over" in text(await server.press(0, asked, "Give up"))


async def test_moves_beside_a_lobby_are_for_the_puzzle_and_it_says_so(server):
    await server.lobby(1)
    first = text(await server.run(0, "daily", start=True))
    assert all(part in first for part in ("So is /word", "as fast as you can", "<t:"))
    assert "<#0>" not in text(await server.run(0, "games"))
    assert "holds" in text(await server.run(0, "board"))
    assert "Solved" in text(await solve(server, 0))


async def test_a_time_is_shared_in_the_server_from_a_dm(server):
    await server.wait(23.9 * HOUR)
    await server.run(0, "daily", start=True)
    await solve(server, 0)
    summary = await server.press(0, server.dm(0), "Ranking and streak")
    assert "Posted in" in text(await server.press(0, summary, "Share"))
    assert "solved it" in text(server.public())
