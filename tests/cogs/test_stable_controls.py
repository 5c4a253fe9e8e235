"""Discord rejects a press whose id has left the message, so another's move must not change one."""

import pytest

from bot.games.crossword.grid import words_of
from tests.games.crossword.bench import tiles_at
from tests.harness import components, hand, menu_options, text


def controls(message):
    """The id of each button, and the id and value of each option in a menu."""
    ids = {each["custom_id"] for each in components(message) if each["type"] == 2}
    return ids | set(menu_options(message).values())


async def words(server):
    return sorted(words_of((await server.view(0)).boards[0].grid))


@pytest.mark.parametrize("variant", ["classic", "collaboration", "made-up", "themed"])
async def test_my_controls_keep_their_ids_through_anothers_moves(server, variant):
    first, second = ("blorf", "bim") if variant == "made-up" else ("blot", "bid")
    await server.lobby(2, variant, length="full")
    await server.run(0, "options", option="stash", value="on")
    await server.run(0, "start")
    theirs = second[1:] if variant == "collaboration" else second
    await server.deal(first.upper() + "AAQ", theirs.upper())
    await server.run(0, "word", text=first)
    before = controls(server.dm(0))
    assert len(before) > 20
    for command, options in [
        ("word", {"text": second}),
        ("peel", {}),
        ("dump", {"letter": "e"}),
        ("take", {"letter": "z"}),
        ("lift", {"word": second}),
    ]:
        assert "🚫" not in text(await server.run(1, command, **options))
        assert before <= controls(server.dm(0))


@pytest.mark.parametrize("label", ["CAT", "Move CAT", "Undo", "Other spot (1/2)"])
async def test_a_stale_press_never_acts_on_what_a_team_mate_put_there(server, label):
    await server.start(2, "collaboration")
    await server.deal("CATQ", "DGOS")
    await server.run(0, "word", text="cat")
    stale = server.dm(0)
    server.close_dms(0)
    await server.run(1, "lift", word="cat")
    await server.run(1, "word", text="dogs", at="L13 across")
    answer = await server.press(0, stale, label)
    assert "🚫" in text(answer)
    assert (hand(answer), await words(server)) == ("Q", ["DOGS"])


async def test_clearing_a_teams_grid_asks_again_if_it_has_changed(server):
    await server.start(2, "collaboration")
    await server.deal("CATQ", "DGOS")
    await server.run(0, "word", text="cat")
    await server.press(0, server.dm(0), "Clear the grid")
    await server.lay_out(1, tiles_at("CATS L13"))
    assert "the team's 4 tiles" in text(await server.press(0, server.dm(0), "Take them all"))
    assert hand(await server.press(0, server.dm(0), "Take them all")) == "QCATS"
