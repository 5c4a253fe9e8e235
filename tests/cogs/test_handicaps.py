"""Handicaps, Even it up, and the `match` computer."""

import pytest

from bot.players.contract import Level
from bot.players.crossword_pace import PACING
from tests.harness import hand, text
from tests.racing import play_out, table_of


async def hands(server):
    return [len(board.hand) for board in (await server.table()).state.boards]


async def become_fast(server, seat):
    await server.press(seat, await server.run(seat, "race solo"), "Start")
    await play_out(server, seat, 5)


async def test_a_handicap_is_shown_dealt_and_leaves_the_game_unrated(server):
    await server.lobby(2)
    assert "Only the host" in text(await server.run(1, "handicap", player="Kiwi", tiles=7))
    await server.run(0, "handicap", player="kiwi", tiles=9, hints=True)
    assert "Kiwi · **9 tiles** · with hints" in text(server.public())
    await server.restart()
    await server.run(0, "start")
    assert await hands(server) == [21, 9]
    assert len(hand(await server.run(1, "hand"))) == 9
    assert "💡" in text(await server.run(1, "hint"))
    assert "💡" not in text(await server.run(0, "hint"))
    assert "Too late" in text(await server.run(0, "handicap", player="Kiwi", tiles=30))

    await server.deal("ACT", "DGO", bunch="")
    await server.get_under_way()
    await server.run(0, "word", text="cat")
    await server.run(0, "bananas")
    assert "Unrated: it had handicaps" in text(server.public())
    assert "Best times" not in text(await server.run(0, "stats"))


async def test_the_lobbys_menu_sets_a_hand_and_clears_it(server):
    await server.lobby(2)
    choices = await server.press(0, server.public(), "Set Kiwi's hand")
    await server.press(0, choices, "30 tiles")
    assert "Kiwi · **30 tiles**" in text(server.public())
    await server.press(0, server.public(), "No handicaps")
    assert "tiles**" not in text(server.public())


async def test_the_lobby_says_when_the_set_is_too_small(server):
    await server.lobby(4)
    for name in "Mango", "Kiwi", "Papaya", "Lychee":
        await server.run(0, "handicap", player=name, tiles=42)
    assert "take 168 tiles, and this game has only 144" in text(server.public())
    assert "168 tiles" in text(await server.run(0, "start"))
    await server.run(3, "leave")
    await server.run(0, "start")
    assert await hands(server) == [42, 42, 42]


@pytest.mark.parametrize("variant", ["collaboration", "amarillo"])
async def test_other_games_have_no_handicaps(server, variant):
    await server.lobby(2, variant)
    assert "each builds their own" in text(await server.run(0, "handicap", player="Kiwi", tiles=9))


async def test_even_it_up_follows_recent_games_and_whoever_joins(server):
    await become_fast(server, 0)
    await server.lobby(1, length="quick")
    await server.press(0, server.public(), "Even it up")
    await server.run(1, "join")
    assert "Evened up" in text(server.public())
    await server.run(0, "start")
    fast, newcomer = await hands(server)
    assert fast > 21 > newcomer


async def test_a_series_moves_the_hands_against_its_winner(server):
    await server.lobby(2)
    await server.press(0, server.public(), "Even it up")
    assert "the usual hands are even" in text(server.public())
    await server.run(0, "start")
    await server.deal("ACT", "DGO", bunch="")
    await server.get_under_way()
    await server.run(0, "word", text="cat")
    await server.run(0, "bananas")
    await server.run(0, "rematch")
    await server.run(1, "join")
    if (await server.table()).state is None:
        await server.run(0, "start")
    assert await hands(server) == [22, 20]


async def test_the_practice_rival_is_gentle_at_first_and_then_keeps_ones_pace(server):
    async def rivals_pace():
        await server.press(0, await server.users[0].slash("practice"), "Start")
        table = await table_of(server, 0)
        await server.tables.call_off(table.id)
        assert table.players[1].level is Level.MATCH
        return table.players[1].slowness

    assert await rivals_pace() == PACING.newcomer
    await become_fast(server, 0)
    assert await rivals_pace() < 1


async def test_a_game_of_turns_has_no_match_level(server):
    await server.lobby(1, "amarillo")
    assert "no match level" in text(await server.run(0, "computer", level="match"))
