"""Tiles that are moved freely, as the others see them."""

import json

import pytest

from bot.games.crossword import moves
from bot.tables.actions import Play
from bot.tables.table import Person
from tests.games.crossword.bench import tiles_at
from tests.harness import alt_text, buttons, file_of, text


async def shift(server, seat, lifted="", laid=""):
    person, table = Person(server.users[seat].id, ""), await server.table()
    move = moves.Shift(tiles_at(lifted), tiles_at(laid))
    await server.tables.submit(table.id, person, Play(move), None)


async def test_two_hundred_shifts_leave_the_news_as_it_was(server):
    await server.start(2)
    await server.deal("CAT", "DGO")
    await server.run(0, "word", text="cat")
    await server.run(0, "peel")
    news = (await server.table()).news.recent
    for _ in range(100):
        await shift(server, 1, laid="G H8")
        await shift(server, 1, lifted="G H8")
    await server.run(1, "undo")
    assert (await server.table()).news.recent == news
    assert "**Peel!** Mango" in text(server.public())


async def test_a_filtered_word_reaches_no_screen_replay_or_export_of_anyone_else(server):
    await server.start(2)
    await server.deal("CAT", "HIST", bunch="")
    await shift(server, 1, laid="SHIT H8")
    assert "Hidden, as a word that isn't allowed" in text(await server.run(1, "hand"))
    await server.run(0, "hand", view="text")
    as_text = await server.run(0, "board", player="kiwi")
    assert "? ? ? ?" in text(as_text)
    await server.run(0, "word", text="cat")
    await server.run(0, "bananas")
    final = await server.run(2, "board", player="kiwi")
    replay = await server.press(2, server.public(), "Replay")
    await server.press(2, replay, "Next")
    assert "???? at H8 across" in alt_text(final)
    assert "Kiwi moved 4 tiles" in text(replay)
    for each in (as_text, final, replay, server.public(), server.dm(0)):
        assert "SHIT" not in text(each) + alt_text(each)
    export = json.loads(await file_of(await server.press(2, replay, "Export as JSON")))
    [slid] = [e for moment in export["moments"] for e in moment["events"] if e.get("slid")]
    assert set(slid["laid"].values()) == {"?"}


async def test_move_slides_a_word_by_command_menu_or_form(server):
    await server.start(2)
    await server.deal("TOTEA", "DGO")
    await server.run(0, "word", text="tot", at="h8")
    await server.run(0, "word", text="tea", at="h8 down")
    panel = await server.run(0, "move", what="tea", to="J8 down")
    assert "TEA at J8 down" in alt_text(panel)
    await server.press(0, panel, "Move TEA")
    assert "TEA at H8 down" in alt_text(panel)
    form = await server.press(0, panel, "One tile, or to a place of my own…")
    await server.submit(0, form, what="h10", to="a1")
    assert "A at A1" in alt_text(panel)
    choices = await server.members[0].autocomplete(server.channel, "move", "what", "to")
    assert [choice["name"] for choice in choices] == ["TOT"]


@pytest.mark.parametrize("options", [{"checks": "honour"}, {"variant": "collaboration"}])
async def test_a_loose_part_has_a_button_that_joins_it_up(server, options):
    await server.start(2, **options)
    await server.deal("BANANAAT", "DGO")
    assert "Join up" not in buttons(await server.run(0, "word", text="banana", at="h8"))
    panel = await server.run(0, "word", text="at", at="a1")
    await server.press(0, panel, "Join up")
    assert "Join up" not in buttons(panel)
    assert buttons(panel)["Peel!"]
    assert any(label.startswith("Other spot (1/") for label in buttons(panel))
