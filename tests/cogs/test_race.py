"""What a crossword panel says about the other players."""

import pytest

from tests.harness import text


async def test_the_panel_goes_on_saying_who_left_and_who_was_removed(server):
    await server.start(4)
    await server.run(1, "leave")
    await server.run(0, "remove", player="papaya")
    for _ in range(4):
        await server.run(0, "dump", letter=(await server.view(0)).hand.tiles[0])
        await server.run(3, "dump", letter=(await server.view(3)).hand.tiles[0])
    assert "Kiwi left.\nPapaya was removed." in text(server.dm(3))


@pytest.mark.parametrize("players", [2, 3])
async def test_every_panel_names_the_word_that_made_a_rotten_banana(server, players):
    await server.start(players, checks="honour")
    await server.deal("XQZ", *["DGO"] * (players - 1), bunch="")
    await server.run(0, "word", text="xqz")
    assert "You are a rotten banana, for **XQZ**" in text(await server.run(0, "bananas"))
    assert "Mango is a rotten banana, for **XQZ**" in text(server.dm(1))
