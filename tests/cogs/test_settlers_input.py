"""Settlers takes tiles as people name them, and loses nothing that they type or pick."""

from string import ascii_uppercase

import pytest

from bot.games.contract import Refusal
from bot.games.settlers.island import Resource
from bot.games.settlers.pieces import Stage
from bot.games.tiles import TILE_SET
from bot.screens.settlers.typed import read_tiles
from tests.cogs.settlers_positions import before_a_seven, mid_turn
from tests.harness import buttons, form_text, hand, menu_options, prefilled, text

BRICK, LUMBER, WOOL, GRAIN, ORE = Resource


@pytest.mark.parametrize(
    ("typed", "letters", "resources"),
    [
        ("ore", "", [(ORE, None)]),
        ("o r e", "ORE", []),
        ("roe", "ROE", []),
        ("● A A ▲ é", "AAE", []),
        ("q and z", "QZ", []),
        ("and", "AND", []),
        ("2 E's, 2s, 3 Ss, 2 x", "EESSSSSXX", []),
        ("an ore", "", [(ORE, 1)]),
        ("t a wheat", "TA", [(GRAIN, None)]),
        ("2 wood and 1 sheep, Q", "Q", [(LUMBER, 2), (WOOL, 1)]),
        ("ore 2 brick", "", [(ORE, None), (BRICK, 2)]),
        *(
            (four, "", [(BRICK, 4)])
            for four in ("4 brick", "4Bricks", "four brick", "4x brick", "4 × brick", "brick x4")
        ),
    ],
)
def test_tiles_are_named_by_letter_or_by_resource(typed, letters, resources):
    assert read_tiles(typed) == (letters, tuple(resources))


@pytest.mark.parametrize("typed", ["", "4", "0 ore", "4 bananas", "100 e", "банан", "a 2"])
def test_what_names_no_tiles_is_refused_with_examples(typed):
    with pytest.raises(Refusal, match="as in 2 brick"):
        read_tiles(typed)


@pytest.mark.parametrize("typed", ["4 brick", "brick"])
async def test_the_supply_form_takes_a_resource_and_gives_up_its_worst_tiles(server, typed):
    form = await server.press(0, await mid_turn(server, "APTVVVE", "E"), "Supply")
    assert "One tile costs 4 brick" in form_text(form)
    panel = await server.press(0, await server.submit(0, form, tiles=typed), "★ ore (ILSWX)")
    assert hand(panel)[:3] == "ATE"


async def test_the_supply_form_takes_its_own_example(server):
    form = await server.press(0, await mid_turn(server, "AILSW", "E"), "Supply")
    example = form.modal["components"][-1]["component"]["placeholder"]
    panel = await server.press(0, await server.submit(0, form, tiles=example), "▲ lumber (BEHMZ)")
    assert "gave the supply" in text(panel)


async def test_a_trade_with_the_supply_is_checked_at_once_and_can_be_typed_whole(server):
    panel = await mid_turn(server, "APTVE", "E")
    for typed, reason in [("3 brick", "brick at 4 for 1"), ("ore", "needs 4 ore, and you hold 0")]:
        panel = await server.submit(0, await server.press(0, panel, "Supply"), tiles=typed)
        assert reason in text(panel)
    panel = await server.submit(0, await server.press(0, panel, "Supply"), tiles="4 brick for ore")
    assert hand(panel) in {f"E{letter}" for letter in "ILSWX"}


async def test_a_resource_in_an_offer_means_a_tile_of_it(server):
    await mid_turn(server, "AV", "ORESX", "ORE")

    async def offered(give, want):
        await server.run(0, "offer", give=give, want=want)
        [offer] = (await server.view(None)).offers
        return offer.give, offer.want, offer.to

    assert await offered("a", "o r e") == ("A", "ORE", (1, 2))
    assert await offered("brick", "ore") == ("V", "S", (1,))
    assert "Nobody" in text(await server.run(0, "offer", give="a", want="3 ore"))
    assert "no such offer" in text(await server.run(1, "trade", answer="accept", getting="wool"))
    assert "V" in hand(await server.run(1, "trade", answer="accept", getting="brick"))


async def test_each_form_repeats_the_tiles_that_it_is_about(server):
    panel = await mid_turn(server, "A" * 26 + "E" * 36 + "X", "QS")
    for label in ("Road", "Card", "Supply", "Look up a word", "Appeal a word", "Offer a trade"):
        shown = form_text(await server.press(0, panel, label))
        assert f"● {'A ' * 26}▲ {'E ' * 36}★ X" in shown
    assert "**Kiwi:** ◆ Q ★ S" in shown


async def test_a_refused_form_opens_again_with_what_was_typed(server):
    panel = await mid_turn(server, "AT", "E")
    typed = {"give": "a t", "want": "z", "player": "kiwi"}
    panel = await server.submit(0, await server.press(0, panel, "Offer a trade"), **typed)
    form = await server.press(0, panel, "Offer a trade")
    assert prefilled(form) == typed
    panel = await server.submit(0, form, **typed | {"want": "e"})
    assert not any(prefilled(await server.press(0, panel, "Offer a trade")).values())


async def owing(server, *hands):
    await before_a_seven(server, *hands)
    return await server.run(0, "roll")


async def test_a_discard_starts_from_a_suggestion_and_is_changed_by_picking(server):
    await owing(server, "AEINRST" + "QQVVXZZ", "E" * 14)
    assert "**To discard:** ● V V ▲ Z Z ◆ Q Q ★ X" in text(server.dm(0))
    panel = await server.press(0, server.dm(0), "Keep X")
    assert not buttons(panel)["Discard 7 tiles"]
    assert "That is 6 tiles, and you must discard 7. Pick 1 more." in text(panel)
    await server.press(1, server.dm(1), "Discard 7 tiles")
    panel = await server.press(0, server.dm(0), "Discard N")
    assert sorted(hand(await server.press(0, panel, "Discard 7 tiles"))) == sorted("AEIRSTX")


async def test_a_miscounted_discard_keeps_what_was_typed(server):
    panel = await owing(server, "AEINRST" + "QQVVXZZ", "E")
    form = await server.press(0, panel, "Type them")
    panel = await server.submit(0, form, tiles="a e i n r s, 2 brick")
    assert "That is 8 tiles, and you must discard 7. Keep 1 of them." in text(panel)
    assert prefilled(await server.press(0, panel, "Type them")) == {"tiles": "A V V E R N I S"}
    panel = await server.press(0, await server.press(0, panel, "Keep A"), "Discard 7 tiles")
    assert sorted(hand(panel)) == sorted("ATQQXZZ")


async def test_any_tile_of_the_largest_hand_can_be_picked(server):
    await owing(server, TILE_SET * 2, "")
    panel = await server.run(0, "discard", tiles="e")
    offered = {*menu_options(panel), *buttons(panel)}
    assert offered >= {f"Discard {letter}" for letter in ascii_uppercase}
    await server.press(0, await server.press(0, panel, "Suggest"), "Discard 144 tiles")
    assert (await server.view(None)).stage is Stage.ROB
