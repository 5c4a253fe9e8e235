"""A Settlers panel says what happened to its player, and what they can and can't do."""

import pytest
from msgspec.structs import replace

from bot.games.settlers.geography import HEXES_AT
from bot.games.settlers.pieces import Card, Stage
from bot.tables.table import Missed
from tests.cogs.settlers_positions import after_the_opening, before_a_seven, mid_turn, play_from
from tests.harness import NAMES, buttons, components, menu_options, text


async def test_a_player_is_told_of_a_theft_and_a_monopoly_however_much_has_happened_since(server):
    await mid_turn(server, "A", "SS", "E", cards=(Card.KNIGHT, Card.MONOPOLY))
    at = HEXES_AT[(await server.view(None)).board.corners_of(1)[0]][0]
    await server.run(0, "develop", card="Knight")
    await server.run(0, "rob", hex=chr(ord("A") + at), player="Kiwi")
    await server.rig(card_played=False)
    await server.run(0, "develop", card="Monopoly", pile="ore")
    for _ in range(7):
        await server.run(0, "offer", give="a", want="e")
        await server.run(2, "trade", answer="decline")
    assert (
        "**Since your last turn**\n"
        "- Mango robbed you of **S**.\n"
        "- Mango's Monopoly took your **S**."
    ) in text(server.dm(1))
    assert "Since your last turn" not in text(server.dm(2))


async def test_victory_point_cards_count_on_ones_own_panel_and_in_the_result(server):
    panel = await mid_turn(server, "A", "E", cards=(Card.VICTORY_POINT,) * 3)
    assert "5 of 10 points, of which rivals see 2" in text(panel)
    assert "Mango: 2 points" in text(server.dm(1))
    await server.rig(options=replace((await server.table()).options, target=7), largest_army=0)
    await server.run(0, "offer", give="a", want="e")
    for message in (server.public(), server.dm(1)):
        assert (
            "Mango has 7 points: 2 for settlements, 2 for the Largest Army and "
            "3 for Victory Point cards."
        ) in text(message)


async def test_every_offer_is_shown_and_the_fullest_messages_fit_discord(server):
    await mid_turn(server, "AAPTVBCD", "EM", "EO", "ES", cards=(Card.KNIGHT,))
    await server.run(0, "offer", give="a", want="e")
    offers = (await server.table()).state.offers
    for seat, letter in enumerate("MOS", start=1):
        await server.run(seat, "offer", give=letter, want="t")
    await server.rig(offers=offers + (await server.table()).state.offers)
    await server.run(1, "pause")
    await server.run(2, "appeal", word="zzzq")
    panel = await server.press(0, await server.run(0, "hand"), "Road")
    panel = await server.submit(0, panel, word="pbcd")
    assert "Appeal to the table" in buttons(panel)
    for message in (server.public(), panel, server.dm(1)):
        assert text(message).count("🤝") == 4
        assert len(components(message)) <= 36
    assert all(buttons(panel)[f"Accept {name}'s offer"] for name in NAMES[1:4])
    panel = await server.press(0, panel, "Decline Kiwi's offer")
    await server.press(0, panel, "Accept Lychee's offer")
    assert [each.hand for each in (await server.view(None)).settlers[1:]] == ["EM", "EO", "TE"]


async def test_an_offer_that_cannot_be_paid_loses_its_button_and_says_why(server):
    await mid_turn(server, "APTVZ", "E", "M")
    await server.run(0, "offer", give="a", want="e")
    await server.run(2, "offer", give="m", want="t z")
    assert buttons(server.dm(1))["Accept"]
    assert buttons(server.dm(0))["Accept Papaya's offer"]
    await server.run(0, "exchange", tiles="aptv", pile="ore")
    for message in (server.public(), server.dm(0), server.dm(1)):
        assert not any(label.startswith("Accept") for label in buttons(message))
    assert "can't be accepted now: Mango is short of A." in text(server.dm(1))
    assert "can't be accepted now: you are short of T." in text(server.dm(0))
    assert buttons(server.dm(1))["Decline"]


@pytest.mark.parametrize("where", ["DM", "channel"])
async def test_a_half_made_purchase_outlasts_rivals_offers_and_ends_when_it_is_made(server, where):
    await mid_turn(server, "AALLNNPP", "EM")
    panel = server.dm(0) if where == "DM" else await server.run(0, "hand")
    panel = await server.submit(0, await server.press(0, panel, "Road"), word="plan")
    await server.run(1, "offer", give="e", want="a")
    assert "Kiwi offers you" in text(panel)
    assert "Where does your road **PLAN** go?" in text(panel)
    panel = await server.press(0, panel, "Decline Kiwi's offer")
    edge = next(label for label in menu_options(panel) if label.startswith("Edge"))
    panel = await server.press(0, panel, edge)
    assert "built a road with **PLAN**" in text(panel)
    assert "Where does" not in text(panel)


async def test_a_half_made_purchase_says_so_when_its_tiles_are_traded_away(server):
    await mid_turn(server, "ALNP", "E")
    await server.run(0, "offer", give="p", want="e")
    await server.run(0, "build", item="road", word="plan")
    await server.run(1, "trade", answer="accept")
    assert "Without P, you can't spend PLAN." in text(server.dm(0))
    assert buttons(server.dm(0))["End turn"]


async def test_whatever_is_greyed_out_says_why(server):
    state = after_the_opening("AAABBBCC", "E", cards=(Card.KNIGHT,))
    panel = await play_from(server, replace(state, stage=Stage.ACT, dice=(1, 2), deck=(), bought=1))
    greyed_out = {label for label, enabled in buttons(panel).items() if not enabled}
    assert greyed_out == {"Settlement", "City", "Card", "Supply"}
    for reason in (
        "No settlement: your roads reach no corner that is two edges from every building.",
        "No city: it takes 4 groups, and your tiles are from 3 groups.",
        "No card: the deck is empty.",
        "No supply trade: it takes 4 tiles of one resource.",
        "No card to play: one is played a turn, and not in the turn that it was bought.",
    ):
        assert reason in text(panel)
    panel = await server.press(0, panel, "End turn")
    assert not buttons(panel)["Offer a trade"]
    assert "No offers: trading opens after the roll." in text(panel)


async def time_out_into_a_discard(server):
    await before_a_seven(server, "A", "E" * 14)
    for seconds in (5 * 60, 1, 10):
        await server.wait(seconds)
    assert (await server.view(None)).stage is Stage.DISCARD


async def test_the_computer_finishes_a_missed_turn_whose_seven_makes_a_rival_discard(server):
    await time_out_into_a_discard(server)
    await server.restart()
    await server.press(1, server.dm(1), "Discard 7 tiles")
    for _ in range(6):
        await server.wait(10)
    table = await server.table()
    assert table.state.current == 1
    assert (table.players[0].misses, table.players[0].automatic) == (1, False)


async def test_a_player_who_comes_back_during_the_discards_has_their_turn_again(server):
    await time_out_into_a_discard(server)
    await server.run(0, "resume")
    await server.press(1, server.dm(1), "Discard 7 tiles")
    for _ in range(3):
        await server.wait(10)
    assert "Your turn: move the robber" in text(server.dm(0))


async def test_a_missed_discard_gives_the_computer_nothing_else_of_that_turn(server):
    await before_a_seven(server, "A", "E" * 14)
    await server.run(0, "roll")
    for seconds in (5 * 60, 1, 10):
        await server.wait(seconds)
    table = await server.table()
    assert Missed(1, kept=False) in table.news.recent
    assert (table.state.stage, table.players[1].automatic) == (Stage.ROB, False)
