from bot.games.banapples.cards import Card, Fruit
from bot.games.banapples.state import Layout
from tests.harness import alt_text, buttons, text

ONE, TWO, NINE = (Card(Fruit.APPLE, number) for number in (1, 2, 9))


async def test_a_review_shows_the_play_that_a_rival_took(server):
    await server.start(2, "banapples", target=100)
    trees = ((NINE,), (NINE,))
    layouts = (Layout((NINE, TWO), trees, (), (NINE,)), Layout((TWO, ONE), trees, (), (NINE,)))
    await server.rig(layouts=layouts, totals=(0, 99))
    await server.run(1, "card", card="seed")
    await server.wait(20)
    await server.run(1, "card", card="seed")

    summary = await server.run(0, "review")
    assert "I found 1 play that you missed." in text(summary)
    missed = await server.press(0, summary, "Next")
    assert "Play **apple 2** to a canopy." in text(missed)
    assert "Kiwi took that place 20" in text(missed)
    assert "Seed: apple 2" in alt_text(missed)
    assert "Try it from here" not in buttons(missed)

    winners = text(await server.run(1, "review"))
    assert "You emptied your seed pile first in 1 round." in winners
    assert "I found no play that you missed." in winners


async def test_a_game_that_is_ended_before_any_move_can_be_reviewed(server):
    await server.start(2, "banapples")
    for seat in (0, 1):
        await server.run(seat, "end")
    assert "I found no play that you missed." in text(await server.run(0, "review"))


async def test_a_leavers_review_leaves_out_the_computers_plays(server):
    await server.start(2, "banapples", target=100)
    layout = Layout((TWO, ONE), ((NINE,), (NINE,)), (), ())
    await server.rig(layouts=(layout, layout), totals=(0, 99))
    await server.run(1, "leave")
    while (await server.table()).is_open:
        await server.wait(2)
    review = text(await server.run(1, "review"))
    assert "The computer played your seat" in review
    assert "👏" not in review
