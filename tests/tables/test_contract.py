"""The tables host a game that they have never heard of: one with turns and a deadline."""

from msgspec import Struct

from bot.games.contract import Game, Outcome, Standing, Tagged
from bot.games.roles import HasDeadline
from bot.players.contract import Step
from bot.players.simulation import play_out
from bot.tables import actions, timing
from bot.tables.variant import Variant
from bot.words import load_lexicon


class NoOptions(Struct):
    pass


class Count(Tagged, frozen=True):
    pass


class Tally(Struct, frozen=True):
    count: int
    deadline: float


class CountToFour(Game, HasDeadline):
    options_type, state_type, move_type, event_type = NoOptions, Tally, Count, Count

    def seats(self, options):
        return range(2, 3)

    def _set_up(self, options, players, seed, context):
        return Outcome(Tally(0, context.now + 100))

    def _apply(self, state, seat, move, context):
        return self.time_up(state, context)

    def time_up(self, state, context):
        return Outcome(Tally(state.count + 1, context.now + 100), (Count(),))

    def deadline(self, state):
        return state.deadline

    def view(self, state, seat, context):
        return state.count

    def actors(self, state):
        return frozenset({state.count % 2})

    def conclude(self, state, context):
        return Outcome(Tally(4, 0))

    def result(self, state):
        return (Standing(2, False, 0), Standing(1, True, 1)) if state.count >= 4 else None


COUNTING = Variant(
    "count", "Counting", CountToFour(), NoOptions(), {"medium": lambda *_: [Step(Count(), 5)]}, None
)


async def test_a_games_deadline_wakes_its_table(club):
    club.variants["count"] = COUNTING
    await club.start(2, "count")
    assert await club.store.tables.next_wake(after=0) == 1100
    assert (await club.tick(99)).state.count == 0
    assert (await club.tick(1)).state.count == 1


async def test_a_computer_takes_over_a_seat_that_the_game_needs(club):
    club.variants["count"] = COUNTING
    await club.start(2, "count")
    assert timing.computers_to_think(await club.do(1, actions.Leave()), now=2000) == []
    assert timing.computers_to_think(await club.do(0, actions.Play(Count())), now=2000) == [1]


def test_a_simulation_lets_deadlines_pass():
    playout = play_out(COUNTING.game, NoOptions(), [lambda *_: []] * 2, 0, load_lexicon())
    assert (playout.finished, playout.moves, playout.table_seconds) == (True, 0, 400)
