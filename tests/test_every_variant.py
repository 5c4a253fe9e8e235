"""What must hold of every game, checked at its fewest and its most players."""

import pickle
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from bot.chat.limits import MOST_COMPONENTS, count_components
from bot.games import roles
from bot.games.contract import Refusal
from bot.store.preferences import Preferences
from bot.tables.documents import decode
from bot.tables.table import News, Phase, Player, Times
from bot.variants import VARIANTS
from tests.harness import rendered
from tests.loopback.rules import walk

AWKWARD_NAME = "W" * 22 + "_@everyone"


def moments(table, variant, context, steps):
    """The table, now and then, as computer players go through a game at it."""
    game, random = variant.game, Random(0)
    state = game.set_up(table.options, len(table.players), 0, context).state
    for step in range(steps):
        if step % 10 == 0:
            yield replace(table, state=state)
        if game.result(state) is not None:
            break
        if not (actors := sorted(game.actors(state))):
            state = game.time_up(state, replace_now(context, roles.deadline(game, state))).state
            continue
        seat = random.choice(actors)
        try:
            for each in variant.computers["medium"](
                game.view(state, seat, context), random, context.lexicon
            ):
                outcome = game.apply(state, seat, each.move, context)
                state, table = outcome.state, replace(table, news=News(outcome.events))
        except Refusal:
            pass
    state = state if game.result(state) else game.conclude(state, context).state
    assert len(game.result(state)) == len(table.players)
    yield replace(
        table, state=state, phase=Phase.FINISHED, times=Times(0, started_at=0, closed_at=1)
    )


def replace_now(context, now):
    return type(context)(now, context.lexicon)


async def check_limits(screen):
    drawn = await rendered(screen)
    items = list(walk(drawn.to_send()["view"].to_components()))
    ids = [item["custom_id"] for item in items if "custom_id" in item]
    values = [[option["value"] for option in item.get("options", ())] for item in items]
    assert 0 < len(items) <= 40
    # Nothing had to be left out.
    assert count_components(screen.blocks) <= MOST_COMPONENTS
    assert all(len(item["components"]) <= 5 for item in items if item["type"] == 1)
    assert all(len(set(each)) == len(each) for each in [ids, *values])
    assert all(len(name) <= 100 for each in [ids, *values] for name in each)
    assert "@everyone" not in "".join(item.get("content", "") for item in items)
    # The drawing process gets copies.
    copies = pickle.loads(pickle.dumps([(each.draw, each.subject) for each in screen.pictures]))
    assert tuple(draw(screen.locale, *subject) for draw, subject in copies) == drawn.pictures


@pytest.mark.parametrize("name", VARIANTS)
async def test_its_states_survive_storage_and_its_screens_fit_discord(server, name):
    variant, screens = VARIANTS[name], server.screens_with_live_table()
    await server.lobby(1, name)
    lobby = await server.table()
    seats = variant.game.seats(lobby.options)
    for count in (seats[0], seats[-1]):
        players = tuple(Player(AWKWARD_NAME, seat + 1) for seat in range(count))
        table = replace(lobby, players=players, phase=Phase.PLAYING, times=Times(0, started_at=0))
        for moment in moments(table, variant, server.tables.context(table), steps=21):
            assert decode(msgspec.json.encode(moment).decode(), variant) == moment
            await check_limits(screens.public(moment))
            await check_limits(screens.board(moment, 0, Preferences()))
            for text_only in (False, True):
                await check_limits(screens.panel(moment, 1, Preferences(text_only=text_only)))


@pytest.mark.parametrize("name", ["classic", "setanagrams", "banapples", "amarillo", "settlers"])
async def test_a_name_that_the_font_lacks_is_drawn_as_the_username(server, name):
    await server.start(2, name)
    table, drawn = await server.table(), []
    for display_name in ("Σοφία", "芭蕉", "موز", "sofia"):
        first = replace(table.players[0], name=display_name, username="sofia")
        screen = server.screens.public(replace(table, players=(first, table.players[1])))
        drawn.append((await rendered(screen)).pictures)
    assert len(set(drawn)) == 1
