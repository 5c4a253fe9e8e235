"""Games of Settlers of Banan, set up at a given moment. It is the first seat's turn."""

from msgspec.structs import asdict, replace

from bot.games.settlers.moves import Options
from bot.games.settlers.pieces import Stage
from bot.games.settlers.rolling import roll
from tests.games.computer_play import played_states


def after_the_opening(*hands, cards=()):
    """Always the same island, with no harbour for the first seat."""
    states = played_states("settlers", Options(), len(hands), most_plans=20)
    state = next(each for each in states if each.stage is Stage.ROLL)
    settlers = tuple(
        replace(settler, hand=hand, changes=())
        for settler, hand in zip(state.settlers, hands, strict=True)
    )
    return replace(state, settlers=settlers, current=0).with_settler(0, cards=cards)


def with_a_seven_next(state):
    while sum(roll(state, state.current).state.dice) != 7:
        state = replace(state, chance=state.chance.number()[1])
    return state


async def play_from(server, state):
    """Returns the first seat's panel."""
    await server.start(len(state.settlers), "settlers")
    await server.rig(**asdict(state))
    await server.run(0, "resume")
    return await server.run(0, "hand")


async def mid_turn(server, *hands, cards=()):
    state = after_the_opening(*hands, cards=cards)
    return await play_from(server, replace(state, stage=Stage.ACT, dice=(1, 2)))


async def before_a_seven(server, *hands):
    return await play_from(server, with_a_seven_next(after_the_opening(*hands)))
