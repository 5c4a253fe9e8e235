import asyncio
from random import Random

import discord
import pytest
from msgspec.structs import replace

from bot.games.banapples import moves
from bot.games.banapples.cards import CanopyPile, Card, Fruit
from bot.games.banapples.state import Layout
from bot.games.banapples.trying import LOCK_OUT_SECONDS
from bot.games.contract import Refusal
from bot.players.banapples import decide
from bot.screens.banapples.typed import spell
from bot.tables import documents
from bot.tables.actions import Play
from bot.tables.table import Person
from bot.words import load_lexicon
from tests.harness import NAMES, buttons, components, menu_options, text

TWO, NINE = Card(Fruit.APPLE, 2), Card(Fruit.APPLE, 9)
PLAY_TWO = "Seed 🍎2"
COMMANDS = {moves.Flip: "flip", moves.SayStuck: "jammed", moves.Ready: "ready"}


async def rivals_for_one_pile(server, seeds=(NINE, TWO), **options):
    await server.start(2, "banapples", **options)
    layout = Layout(seeds, ((NINE,), (NINE,)), (), (NINE,))
    await server.rig(layouts=(layout, layout), canopies=(CanopyPile(0, Fruit.APPLE, (0,)),))


async def test_a_match_runs_from_lobby_to_leaderboard_through_a_restart(server):
    await server.start(2, "banapples", target=100)
    random = Random(0)
    for turn in range(3000):
        if not (await server.table()).is_open:
            break
        view = await server.view(seat := turn % 2)
        move = decide(view, random, load_lexicon())[0].move
        if type(move) in COMMANDS:
            await server.run(seat, COMMANDS[type(move)])
        else:
            [play, *_] = [each for each in view.plays if view.move_for(each) == move]
            await server.run(seat, "card", card=str(spell(play)))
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


async def test_with_assist_a_rivals_panel_follows_the_canopy_and_its_buttons_stay_put(server):
    await rivals_for_one_pile(server, assist=True)
    await server.run(0, "flip")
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
    await rivals_for_one_pile(server, assist=True)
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
    assert "Seed → tree 3" in menu_options(panel)
    assert len(components(panel)) <= 27


def controls(message):
    """Each control as Discord shows it, in order, but for its label."""
    kept = [each for each in components(message) if each["type"] in (2, 3)]
    return [
        (c["custom_id"], c.get("style"), [o["value"] for o in c.get("options", ())]) for c in kept
    ]


async def seeds_left(server):
    return [layout.seeds_left for layout in (await server.view(None)).layouts]


async def test_nothing_in_chat_points_a_play_out(server):
    await rivals_for_one_pile(server)
    shown = []
    for fruit in Fruit:
        await server.rig(canopies=(CanopyPile(0, fruit, (0,)),))
        panel = await server.run(0, "hand")
        offered = await server.members[0].autocomplete(server.channel, "card", "card", "")
        unheld = await server.run(0, "card", card="b3")
        shown.append((text(panel), buttons(panel), controls(panel), offered, text(unheld)))
    assert shown[0] == shown[1]
    assert "seed apple 2" in str(shown[0][3])


async def test_controls_keep_their_place_and_ids_through_a_third_tree_and_a_shift(server):
    await server.start(2, "banapples")
    layout = Layout((NINE, TWO), ((NINE,), (NINE._replace(twin=1),)), (NINE,), (NINE,))
    await server.rig(layouts=(replace(layout, dealt_through=True), layout))
    await server.rig(canopies=(CanopyPile(0, Fruit.APPLE, (0,)),))
    panel = await server.run(0, "hand")
    before = controls(panel)
    labels = [each["label"] for each in components(panel) if each["type"] == 2]
    labels += [o["label"] for each in components(panel) for o in each.get("options", ())]
    assert len(set(labels)) == len(labels)
    await server.run(1, "flip")
    for seat in (0, 1):
        await server.run(seat, "jammed")
    own = (await server.view(0)).own
    assert (len(own.trees), own.fan) == (3, ())
    assert controls(await server.run(0, "hand")) == before


@pytest.mark.parametrize(
    "typed", [None, {"card": "a9"}, {"card": "tree 1", "to": "canopy"}, {"card": "t1 to tree"}]
)
async def test_a_card_that_fits_nowhere_locks_its_player_out_however_it_is_tried(server, typed):
    await rivals_for_one_pile(server)
    panel = await server.run(0, "hand")
    tried = await (
        server.run(0, "card", **typed) if typed else server.press(0, panel, "Tree 1 🍎9")
    )
    assert "🔒 **🍎9 fits nowhere.**" in text(tried)
    assert "locked out" in text(await server.press(0, tried, PLAY_TWO))
    await server.wait(LOCK_OUT_SECONDS)
    assert "🔒" not in text(await server.run(0, "card", card="seed"))
    assert await seeds_left(server) == [1, 2]


async def test_losing_a_race_from_a_panel_that_is_far_behind_costs_nothing(server):
    await rivals_for_one_pile(server)
    await server.run(0, "card", card="seed")
    await server.wait(40)
    assert "Too late" in text(await server.press(1, await server.run(1, "hand"), PLAY_TWO))
    assert (await server.view(1)).lock_outs == (None, None)


async def test_a_second_press_plays_no_other_card_of_the_compost(server):
    await server.start(2, "banapples")
    ones = tuple(Card(Fruit.APPLE, 1, twin) for twin in (0, 1))
    await server.rig(layouts=(Layout((NINE,), ((NINE,), ()), ones, ()),) * 2)
    await server.run(1, "jammed")
    await server.wait(5)
    stale = server.dm(0)
    server.close_dms(0)
    await server.run(0, "card", card="compost")
    assert "no longer there" in text(await server.press(0, stale, "Compost 🍎1"))
    assert len((await server.view(0)).canopies) == 1


async def test_the_menu_puts_a_card_on_a_tree_though_it_fits_a_canopy(server):
    await rivals_for_one_pile(server)
    await server.rig(layouts=(Layout((NINE, TWO), ((NINE,), ()), (), (NINE,)),) * 2)
    for wrong, reason in ("Seed → tree 3", "third tree opens"), ("Seed → tree 1", "next lower"):
        assert reason in text(await server.press(0, await server.run(0, "hand"), wrong))
    await server.press(0, await server.run(0, "hand"), "Seed → tree 2")
    assert (await server.view(0)).own.trees == ((NINE,), (TWO,))


@pytest.mark.parametrize("assist", [False, True])
async def test_only_a_match_without_assist_is_rated(server, assist):
    await server.start(2, "banapples", assist=assist)
    assert (await server.table()).scoring.rated is not assist


async def test_a_match_from_before_assist_goes_on_under_it_with_its_old_buttons(server):
    await rivals_for_one_pile(server)
    stored = documents.encode(await server.table()).replace(',"assist":false', "")
    await server.service.store.database.write("UPDATE tables SET document = ?", stored)
    await server.restart()
    assert (await server.view(0)).assist
    assert (await server.table()).scoring.rated

    old_ids = [
        '{"type":"ToCanopy","round":1,"card":["apple",9,0]}',
        '{"type":"ToCanopy","round":1,"card":["apple",2,0]}',
    ]
    for argument in old_ids:
        await press_old_button(server, f"move|{(await server.table()).id}|{argument}")
    assert await seeds_left(server) == [1, 2]


async def press_old_button(server, custom_id):
    view = discord.ui.View().add_item(discord.ui.Button(label="Old", custom_id=custom_id))
    view.stop()
    await server.env.bot.get_channel(server.channel.id).send(view=view)
    await server.press(0, server.channel.history()[-1], "Old")


@pytest.mark.parametrize(
    ("language", "button", "offered", "refusal"),
    [
        ("es-ES", "Semilla 🍎2", "semilla manzana 2 a copa", "Puedes jugar semilla manzana 2"),
        ("fr", "Graine 🍎2", "graine pomme 2 vers cime", "Tu peux jouer graine pomme 2"),
    ],
)
async def test_each_player_reads_and_types_cards_in_their_own_language(
    server, discord_languages, language, button, offered, refusal
):
    discord_languages[server.users[0].id] = language
    await rivals_for_one_pile(server, assist=True)
    assert button in buttons(await server.run(0, "hand"))
    assert PLAY_TWO in buttons(await server.run(1, "hand"))
    assert refusal in text(await server.run(0, "card", card="b3"))
    assert offered in str(await server.members[0].autocomplete(server.channel, "card", "card", ""))
    await server.run(0, "card", card=offered)
    assert await seeds_left(server) == [1, 2]
