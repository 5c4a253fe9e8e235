import asyncio
from random import Random

from bot.games.banapples import moves
from bot.games.banapples.cards import CanopyPile, Card, Fruit
from bot.games.banapples.state import Layout
from bot.games.contract import Refusal
from bot.players.banapples import decide
from bot.screens.banapples.typed import spell
from bot.tables.actions import Play
from bot.tables.table import Person
from bot.words import load_lexicon
from tests.harness import NAMES, buttons, components, text

TWO, NINE = Card(Fruit.APPLE, 2), Card(Fruit.APPLE, 9)
PLAY_TWO = "Seed 🍎2 → canopy"
COMMANDS = {moves.Flip: "flip", moves.SayStuck: "jammed", moves.Ready: "ready"}


async def rivals_for_one_pile(server, seeds=(NINE, TWO)):
    await server.start(2, "banapples")
    layout = Layout(seeds, ((NINE,), (NINE,)), (), (NINE,))
    await server.rig(layouts=(layout, layout), canopies=(CanopyPile(0, Fruit.APPLE, (0,)),))


async def test_a_match_runs_from_lobby_to_leaderboard_through_a_restart(server):
    await server.start(2, "banapples", target=100)
    random = Random(0)
    for turn in range(3000):
        if not (await server.table()).live:
            break
        view = await server.view(seat := turn % 2)
        move = decide(view, random, load_lexicon())[0].move
        if type(move) in COMMANDS:
            await server.run(seat, COMMANDS[type(move)])
        else:
            [play, *_] = [each for each in view.plays if view.move_for(each) == move]
            await server.run(seat, "card", card=spell(play))
        if turn == 10:
            before = await server.view(0)
            await server.restart()
            assert await server.view(0) == before
    state = (await server.table()).state
    assert [standing.points for standing in state.result] == list(state.totals)
    winner = NAMES[state.totals.index(max(state.totals))]
    assert f"{winner} wins" in text(server.public())
    assert winner in text(await server.run(0, "leaderboard"))


async def test_of_two_cards_sent_to_one_pile_at_once_exactly_one_lands(server):
    await rivals_for_one_pile(server)
    table, action = await server.table(), Play(moves.ToCanopy(1, TWO))
    sent = [server.tables.submit(table.id, Person(u, ""), action, u) for u in table.people]
    answers = await asyncio.gather(*sent, return_exceptions=True)
    assert sum(isinstance(answer, Refusal) for answer in answers) == 1
    assert sorted(each.seeds_left for each in (await server.view(None)).layouts) == [1, 2]


async def test_a_rivals_panel_follows_the_canopy_and_its_buttons_stay_put(server):
    await rivals_for_one_pile(server)
    for seat in (0, 1):
        await server.run(seat, "flip")
    await server.wait(5)
    before = buttons(server.dm(1))
    await server.press(0, server.dm(0), PLAY_TWO)
    await server.wait(5)
    after = buttons(server.dm(1))
    assert (before[PLAY_TWO], after[PLAY_TWO], list(before)) == (True, False, list(after))


async def test_an_absent_player_holds_up_the_next_round_only_until_the_deadline(server):
    await rivals_for_one_pile(server, seeds=(TWO,))
    await server.run(0, "card", card="seed")
    assert "Waiting for Kiwi." in text(await server.run(0, "ready"))
    await server.wait(46)
    assert (await server.view(None)).round == 2


async def test_a_computer_takes_a_leavers_seat_and_gets_ready(server):
    await rivals_for_one_pile(server, seeds=(TWO,))
    await server.run(0, "card", card="a2")
    await server.run(1, "leave")
    for _ in range(10):
        await server.wait(1)
    assert (await server.view(None)).ready == {1}


async def test_bad_input_is_refused_with_advice(server):
    await rivals_for_one_pile(server)
    for typed, advice in [("@everyone", "Name a card"), ("a11", "1 to 10"), ("b3", "seed apple 2")]:
        assert advice in text(await server.run(0, "card", card=typed))
    assert "aren't in this game" in text(await server.run(2, "card", card="seed"))
    assert "Seed: 🍎2" in text(await server.run(0, "hand", view="text"))


async def test_a_host_alone_is_told_to_add_a_computer(server):
    assert "add a computer" in text(await server.start(1, "banapples"))


async def test_a_crowded_panel_leaves_room_for_the_tables_own_parts(server):
    await server.start(4, "banapples")
    threes = [Card(Fruit.BANANA, 3, twin) for twin in (0, 1)]
    layout = Layout((NINE, TWO), ((threes[0],), (threes[1],), ()), (TWO._replace(twin=1),), ())
    await server.rig(layouts=(layout,) * 4)
    panel = await server.run(0, "hand")
    assert buttons(panel)["🍎2 → tree 3"]
    assert len(components(panel)) <= 27
