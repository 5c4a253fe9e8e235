from msgspec.structs import replace

from bot.games.settlers.pieces import Card, Stage
from bot.tables.turns import turn_seconds
from tests.cogs.settlers_positions import after_the_opening, play_from
from tests.harness import alt_text, buttons, text


async def before_a_roll(server):
    """The first seat holds a city, and the second a secret card."""
    state = after_the_opening("MOUNTAIN", "BAKED").with_settler(1, cards=(Card.MONOPOLY,))
    await play_from(server, replace(state, current=1, stage=Stage.ACT, dice=(1, 2)))
    # A rigged state reaches the log only with a move that makes an event.
    await server.run(1, "build", item="card", word="baked")
    await server.run(1, "done")


async def stop(server):
    for seat in (0, 1):
        await server.run(seat, "stuck")


async def test_a_review_shows_the_building_that_was_left_in_hand(server):
    await before_a_roll(server)
    await server.run(0, "roll")
    await server.run(0, "done")
    await server.run(1, "roll")
    await server.get_under_way()
    await stop(server)

    summary = await server.run(0, "review")
    assert "You ended with 2 points" in text(summary)
    turn = await server.press(0, summary, "Next")
    assert "You ended your turn with these tiles in hand." in text(turn)
    assert "would have paid for a city on corner" in text(turn)
    assert "Marked" in alt_text(turn)
    assert "Your hand: " in alt_text(turn)
    assert "Monopoly" not in text(turn) + alt_text(turn)
    assert "Try it from here" not in buttons(turn)


async def test_a_turn_that_ran_out_is_left_out_and_a_replay_shows_only_ones_own_cards(server):
    await before_a_roll(server)
    await server.run(0, "roll")
    await server.get_under_way()
    await server.wait(turn_seconds(await server.table()))
    await server.wait(30)
    await stop(server)
    assert "Someone else played 1 turn in your seat" in text(await server.run(0, "review"))
    assert "nothing to compare" in text(await server.run(1, "review"))

    for seat in (0, 1):
        step = await server.press(seat, await server.run(seat, "history", number=1), "End")
        assert "Hand: " in text(step)
        assert ("Monopoly" in text(step)) == (seat == 1)
