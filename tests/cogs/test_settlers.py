import asyncio
from random import Random
from string import ascii_uppercase

import pytest
from msgspec.structs import replace
from simcord.actors import _component_interaction

from bot.games.contract import Refusal
from bot.games.settlers import moves
from bot.games.settlers.pieces import Card, Stage
from bot.players.settlers.deciding import Skill
from bot.tables.actions import Play
from bot.tables.table import Person
from bot.words import load_lexicon
from tests.cogs.settlers_positions import mid_turn, with_a_seven_next
from tests.harness import NAMES, buttons, components, menu_options, text


def typed(move):
    match move:
        case moves.Pave(spot, word) | moves.Settle(spot, word) | moves.Upgrade(spot, word):
            item = {"Pave": "road", "Settle": "settlement", "Upgrade": "city"}[type(move).__name__]
            return "build", {"item": item, "spot": spot + 1} | ({"word": word} if word else {})
        case moves.BuyCard(word):
            return "build", {"item": "card", "word": word.lower()}
        case moves.PlayCard(card, piles):
            named = zip(["pile", "second"], (each.name.lower() for each in piles), strict=False)
            return "develop", {"card": card.value, **dict(named)}
        case moves.Discard(tiles):
            return "discard", {"tiles": ", ".join(tiles)}
        case moves.Rob(at, victim):
            return "rob", {"hex": ascii_uppercase[at]} | (
                {} if victim is None else {"player": NAMES[victim]}
            )
        case moves.Exchange(tiles, pile):
            return "exchange", {"tiles": tiles, "pile": pile.name.lower()}
    return "roll" if isinstance(move, moves.Roll) else "done", {}


async def play_until(server, stop):
    game, random = server.tables.variants["settlers"].game, Random(0)
    while (table := await server.table()).is_open and not stop(table.state):
        seat = min(game.awaited(table.state))
        lexicon = load_lexicon(server.tables.language(table))
        command, options = typed(Skill().decide(await server.view(seat), random, lexicon)[0].move)
        assert "🚫" not in text(await server.run(seat, command, **options))
    return table.state


@pytest.mark.parametrize("players", [2, 4])
async def test_a_game_is_played_to_its_end_with_restarts_in_a_trade_and_a_discard(
    server, players, monkeypatch
):
    monkeypatch.setattr("secrets.randbits", lambda _: 3)
    for seat in range(players):
        server.close_dms(seat)
    await server.start(players, "settlers", target=7)
    state = await play_until(server, lambda state: state.stage is Stage.ACT)
    seat, other = state.current, (state.current + 1) % players
    give = state.settlers[seat].hand[0]
    want = next(c for c in state.settlers[other].hand if c != give)
    await server.run(seat, "offer", give=give, want=want, player=NAMES[other])
    await server.restart()
    await server.press(other, server.public(), "Accept")
    assert f"gave {NAMES[other]} {give} for {want}" in text(server.public())

    # A hand over the limit, and dice whose next roll is a 7.
    state = await play_until(server, lambda state: state.stage is Stage.ROLL)
    state = replace(state, piles=(state.piles[0][14:], *state.piles[1:])).with_settler(
        other, hand=state.settlers[other].hand + state.piles[0][:14]
    )
    state = with_a_seven_next(state)
    await server.rig(chance=state.chance, piles=state.piles, settlers=state.settlers)
    await server.press(state.current, server.public(), "Roll")
    await server.restart()
    assert "Waiting for discards" in text(server.public())

    await play_until(server, lambda state: False)
    assert "🥇" in text(server.public())
    assert (
        len(text(await server.run(0, "leaderboard", game="settlers")).splitlines()) == 2 + players
    )


async def test_all_54_opening_corners_are_in_menus(server):
    await server.start(2, "settlers")
    seat = (await server.view(None)).current
    assert sum(label.startswith("Corner") for label in menu_options(server.dm(seat))) == 54
    panel = await server.press(seat, server.dm(seat), "Corner 54")
    panel = await server.press(seat, panel, "Confirm")
    assert sum(label.startswith("Edge") for label in menu_options(panel)) == 2


async def test_an_opening_placement_is_final_only_once_it_is_confirmed(server):
    await server.start(2, "settlers")
    seat = (await server.view(None)).current
    panel = await server.press(seat, server.dm(seat), "Corner 20")
    assert "Put your settlement on **corner 20**" in text(panel)
    for label in ("Back", "Corner 1"):
        panel = await server.press(seat, panel, label)
    assert (await server.view(None)).board.buildings == {}
    panel = await server.press(seat, await server.press(seat, panel, "Confirm"), "Edge 1")
    board = (await server.view(None)).board
    assert (list(board.buildings), board.roads) == ([0], {})
    await server.press(seat, panel, "Confirm")
    assert list((await server.view(None)).board.roads) == [0]


async def test_building_is_an_item_a_word_and_a_numbered_spot(server):
    panel = await mid_turn(server, "AAABELNPT", "E")
    panel = await server.submit(0, await server.press(0, panel, "Road"), word="nana")
    assert "NANA needs two Ns, and you hold one." in text(panel)
    panel = await server.submit(0, await server.press(0, panel, "Road"), word=" Plan ")
    await server.press(0, panel, next(iter(menu_options(panel))))
    assert "built a road with **PLAN**" in text(server.public())


async def test_cards_the_supply_and_a_counter_offer_work_by_button(server):
    panel = await mid_turn(server, "APTVZ", "ESS", cards=(Card.MONOPOLY, Card.VICTORY_POINT))
    panel = await server.submit(0, await server.press(0, panel, "Supply"), tiles="a p t v")
    panel = await server.press(0, panel, "■ wool (CFJKOR)")
    assert "Monopoly and Victory Point" in text(panel)
    for message in (server.public(), server.dm(1)):
        assert "Monopoly" not in str(components(message))
    panel = await server.press(0, await server.press(0, panel, "Monopoly"), "★ ore (ILSWX)")
    form = await server.press(0, panel, "Offer a trade")
    await server.submit(0, form, give="z", want="e", player="")
    form = await server.press(1, server.dm(1), "Counter")
    await server.submit(1, form, give="e", want="s s", player="Mango")
    await server.run(0, "trade", answer="accept")
    assert (await server.view(1)).own.hand == "SS"
    assert buttons(server.dm(0))["End turn"]


async def test_of_two_who_accept_at_once_one_gets_the_trade(server):
    await mid_turn(server, "A", "E", "E")
    await server.run(0, "offer", give="a", want="e")
    tables, table_id = server.tables, (await server.table()).id
    accepts = [
        tables.submit(table_id, Person(user.id, ""), Play(moves.AcceptOffer(1)), user.id)
        for user in server.users[1:3]
    ]
    _, lost = await asyncio.gather(*accepts, return_exceptions=True)
    assert isinstance(lost, Refusal)
    assert [each.hand for each in (await server.view(None)).settlers] == ["E", "A", "E"]


async def test_a_menu_from_an_earlier_release_still_places_an_opening_settlement(server):
    await server.start(2, "settlers")
    seat, table = (await server.view(None)).current, await server.table()
    panel = server.dm(seat)
    pick = f'move|{table.id}|{{"type":"Settle","corner":5}}'
    await _component_interaction(
        server.users[seat],
        server.env.backend.get_message(panel.channel.id, panel.id),
        {"custom_id": "menu|0|3", "component_type": 3, "values": [pick]},
    )
    assert list((await server.view(None)).board.buildings) == [5]
