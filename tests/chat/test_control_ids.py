"""Discord rejects a press whose id has left the message, so a rival's move must not change it."""

from random import Random

import pytest
from msgspec.structs import replace

from bot.chat.layout import RenderedMessage
from bot.games.crossword.state import Crossword
from bot.games.roles import TakesTurns
from bot.games.settlers.moves import MakeOffer
from bot.games.settlers.pieces import Stage
from bot.store.preferences import Preferences
from bot.tables.table import Phase, Player
from bot.variants import VARIANTS

SEATS = range(3)


def control_ids(screen):
    """By label. A menu's option has the menu's id as well as its own value.

    A grid may have a word twice, so an option's label includes its place.
    """
    message = RenderedMessage(screen, (b"",) * len(screen.pictures))
    found = {}
    for row in message.to_send()["view"].to_components():
        for each in row.get("components", ()):
            if "label" in each:
                found[each["label"]] = each["custom_id"]
            for option in each.get("options", ()):
                label = option["label"], option.get("description", "").partition(" · ")[0]
                found[label] = each["custom_id"], option["value"]
    return found


def trade_offers(state):
    """Computer players make none. These go to the current player."""
    if getattr(state, "stage", None) is not Stage.ACT:
        return []
    want = state.settlers[state.current].hand[:1]
    return [
        (seat, MakeOffer(settler.hand[0], want))
        for seat, settler in enumerate(state.settlers)
        if seat != state.current and want and settler.hand[:1] not in ("", want)
    ]


def played(variant, table, context, level, steps):
    """Each mover, with the table after their move."""
    game, random, state = variant.game, Random(0), table.state
    offered_in = set()
    for _ in range(steps):
        seat = random.choice(sorted(game.actors(state)))
        plan = variant.computers[level](game.view(state, seat, context), random, context.lexicon)
        turn = game.turn(state) if isinstance(game, TakesTurns) else None
        offers = [] if turn in offered_in else trade_offers(state)
        offered_in.update(turn for _ in offers)
        for mover, move in offers or [(seat, step.move) for step in plan[:1]]:
            state = game.apply(state, mover, move, context).state
            if game.result(state) is not None:
                return
            yield mover, replace(table, state=state)


@pytest.mark.parametrize("name", VARIANTS)
async def test_a_control_keeps_its_id_when_someone_else_moves(server, name):
    await server.lobby(1, name)
    variant, screens, lobby = VARIANTS[name], server.screens_with_live_table(), await server.table()
    context = server.tables.context(lobby)
    table = replace(
        lobby,
        players=tuple(Player(f"Seat {seat}", seat + 1) for seat in SEATS),
        phase=Phase.PLAYING,
        state=variant.game.set_up(lobby.options, len(SEATS), 0, context).state,
    )

    def shown(table):
        panels = {seat: screens.panel(table, seat + 1, Preferences()) for seat in SEATS}
        messages = panels | {None: screens.public(table)}
        return {reader: control_ids(screen) for reader, screen in messages.items()}

    # A crossword's hard player is slow, and makes the same kinds of move.
    is_crossword = isinstance(table.state, Crossword)
    level, steps = ("easy", 30) if is_crossword else ("hard", 120)
    before, moves = shown(table), 0
    for mover, later in played(variant, table, context, level, steps):
        after, moves = shown(later), moves + 1
        for reader in after.keys() - {mover}:
            old, new = before[reader], after[reader]
            assert ("Leave the game", "") in old.keys() & new.keys()
            assert {label for label in old if new.get(label, old[label]) != old[label]} == set()
        before = after
    assert moves >= 10
