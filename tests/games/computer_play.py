"""Seeded games between computer players, for tests that need real positions of every variant."""

from contextlib import suppress
from random import Random

from bot.games.contract import Context, Refusal
from bot.players.dealing import deal_puzzle
from bot.variants import HOSTED
from bot.words import load_lexicon

CONTEXT = Context(0, load_lexicon())
#: Long enough that it can't be in a view by coincidence.
SEED = 8_675_309_123_456_789
_FRIDAY = 5


def usual_options(name):
    return (
        deal_puzzle(_FRIDAY, Random(0), load_lexicon()).options
        if name == "daily"
        else HOSTED[name].defaults
    )


def fewest_and_most_players(name):
    seats = HOSTED[name].game.seats(HOSTED[name].defaults)
    return (1,) if name == "daily" else (seats[0], seats[-1])


def played_states(name, options, players, most_plans):
    """The deal, and the state after each computer player's plan. The last state has a result."""
    variant, random = HOSTED[name], Random(0)
    game = variant.game
    state = game.set_up(options, players, SEED, CONTEXT).state
    yield state
    for _ in range(most_plans):
        if game.result(state) is not None:
            return
        seat = random.choice(sorted(game.actors(state)))
        plan = variant.computers["medium"](game.view(state, seat, CONTEXT), random, CONTEXT.lexicon)
        with suppress(Refusal):
            for step in plan:
                state = game.apply(state, seat, step.move, CONTEXT).state
        yield state
    if game.result(state) is None:
        yield game.conclude(state, CONTEXT).state
