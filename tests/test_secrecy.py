"""Change only what is hidden, and nothing that anybody else is sent may change."""

from contextlib import suppress
from itertools import product
from random import Random

import msgspec
import pytest
from msgspec.structs import asdict, replace

from bot.games.amarillo.state import Amarillo
from bot.games.banapples.flipping import AT_A_TIME
from bot.games.banapples.state import Match
from bot.games.chance import Chance
from bot.games.contract import Refusal
from bot.games.crossword.state import Crossword
from bot.games.setanagrams.state import Setanagrams
from bot.games.settlers.pieces import Card
from bot.games.settlers.state import Settlers
from bot.service.replays import Replay, _Moment
from bot.tables.table import Phase
from bot.text import IN_ENGLISH
from bot.variants import VARIANTS
from tests.harness import components, file_of, rendered, text

KEEPER, RIVAL, SPECTATOR = 0, 1, 2


def with_other_secrets(state):
    """The keeper holds something else, and all that is face down lies in another order."""
    state = replace(state, chance=Chance(state.chance.seed + 1))
    match state:
        case Crossword(boards=(board, *others)):
            hand = "".join("Q" if letter == "A" else "A" for letter in board.hand)
            board = replace(board, hand=hand, fresh=hand[: len(board.fresh)])
            bunch, boxed = state.bunch[::-1], state.boxed[::-1]
            return replace(state, boards=(board, *others), bunch=bunch, boxed=boxed)
        case Setanagrams():
            return replace(state, bag=state.bag[::-1])
        case Amarillo():
            return replace(state, supply=state.supply[::-1])
        case Match():
            return replace(state, layouts=tuple(map(_with_face_down_cards_moved, state.layouts)))
        case Settlers():
            cards = [
                Card.KNIGHT if card is Card.VICTORY_POINT else Card.VICTORY_POINT
                for card in state.settlers[KEEPER].cards
            ]
            piles = tuple(pile[::-1] for pile in state.piles)
            state = replace(state, deck=state.deck[::-1], piles=piles)
            return state.with_settler(KEEPER, cards=tuple(cards))
    raise NotImplementedError(f"Say what is secret in {type(state).__name__}.")


def _with_face_down_cards_moved(cards):
    seeds, compost = cards.seeds[:-1], cards.compost[:-AT_A_TIME]
    hidden = (*seeds, *compost, *cards.draw)[::-1]
    first, second = len(seeds), len(seeds) + len(compost)
    return replace(
        cards,
        seeds=hidden[:first] + cards.seeds[-1:],
        compost=hidden[first:second] + cards.compost[-AT_A_TIME:],
        draw=hidden[second:],
    )


def states(variant, table, context):
    """A seeded game between computer players, up to its end or its first wait."""
    game, random = variant.game, Random(0)
    state = game.set_up(table.options, len(table.players), 0, context).state
    for _ in range(150 if isinstance(state, Settlers) else 6):
        if game.result(state) is not None or not game.actors(state):
            return
        yield state
        seat = random.choice(sorted(game.actors(state)))
        with suppress(Refusal):
            for step in variant.computers["medium"](
                game.view(state, seat, context), random, context.lexicon
            ):
                state = game.apply(state, seat, step.move, context).state


def is_telling(state):
    """The keeper has something to hide."""
    match state:
        case Crossword():
            return state.boards[KEEPER].hand
        case Settlers():
            return state.settlers[KEEPER].cards
    return True


async def rig(server, state):
    await server.rig(**asdict(state))


async def as_sent(screen):
    drawn = await rendered(screen)
    return drawn.to_send()["view"].to_components(), drawn.pictures


async def answer_to(server, seat, command, **options):
    answer = await server.run(seat, command, **options)
    files = [await file_of(answer, n) for n in range(len(answer.response.attachments))]
    kept = ("content", "label", "custom_id", "disabled", "style", "placeholder", "options")
    parts = [{key: each.get(key) for key in kept} for each in components(answer)]
    alts = [item["description"] for each in components(answer) for item in each.get("items", [])]
    return text(answer), parts, alts, files


async def shown_to_others(server, state):
    await rig(server, state)
    table = await server.table()
    shown = {"table": await as_sent(server.screens.public(table))}
    shown["panel"] = await answer_to(server, RIVAL, "hand", view="text")
    shown["board as text"] = await answer_to(server, RIVAL, "board", player="Mango")
    shown["panel with pictures"] = await answer_to(server, RIVAL, "hand", view="pictures")
    shown["board"] = await answer_to(server, SPECTATOR, "board", player="Mango")
    shown["hint"] = await answer_to(server, RIVAL, "hint", step=9)
    return shown


async def shown_in_a_replay(server, state):
    """As one moment of a game that has since finished."""
    table, tables = await server.table(), server.tables
    final = tables.variants[table.variant].game.conclude(table.state, tables.context(table)).state
    over = replace(
        table,
        state=final,
        phase=Phase.FINISHED,
        times=replace(table.times, closed_at=table.times.started_at),
    )
    replay = Replay(
        tables.game(table),
        over,
        [_Moment(1, 0, "[]", msgspec.json.encode(state), None, "{}")],
        None,
    )
    screens = server.screens
    scene, presenter = screens.scene(replay.at(0), None), screens.presenters[table.variant]
    stills = [each.draw(IN_ENGLISH, *each.subject) for each in presenter.film([scene], KEEPER)]
    return presenter.table(scene), stills, replay.as_json()


async def begin(server, name):
    await server.lobby(2, name)
    await server.run(0, "options", option="hints", value="on")
    await server.run(0, "start")
    table = await server.table()
    assert table.shared_options.hints
    return list(states(VARIANTS[name], table, server.tables.context(table)))


@pytest.mark.parametrize("name", VARIANTS)
async def test_others_are_sent_the_same_whatever_is_hidden(server, name):
    played = await begin(server, name)
    game, context = VARIANTS[name].game, server.tables.context(await server.table())
    for state, seat in product(played, (RIVAL, None)):
        other = with_other_secrets(state)
        assert game.view(state, seat, context) == game.view(other, seat, context)

    state = [each for each in played if is_telling(each)][-1]
    other = with_other_secrets(state)
    assert replace(other, chance=state.chance) != state
    assert await shown_to_others(server, state) == await shown_to_others(server, other)
    assert await shown_in_a_replay(server, state) == await shown_in_a_replay(server, other)


@pytest.mark.parametrize("name", ["classic", "collaboration", "settlers"])
async def test_the_keeper_does_see_the_change(server, name):
    state = [each for each in await begin(server, name) if is_telling(each)][-1]
    panels = []
    for each in (state, with_other_secrets(state)):
        await rig(server, each)
        panels.append(await answer_to(server, KEEPER, "hand"))
    assert panels[0] != panels[1]
