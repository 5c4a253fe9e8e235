"""The `Game` that runs both Setanagrams and Ascending."""

from typing import assert_never

from msgspec.structs import replace

from bot.games.chance import Chance
from bot.games.contract import Context, Game, Refusal, Result, Seat
from bot.games.roles import HasDeadline, UsesWords
from bot.games.setanagrams import calls, dealing
from bot.games.setanagrams.ending import finish
from bot.games.setanagrams.events import Cause, Event
from bot.games.setanagrams.grid import Grid
from bot.games.setanagrams.moves import Call, Move, Pass
from bot.games.setanagrams.options import ForPoints, Options
from bot.games.setanagrams.state import Caller, Outcome, Setanagrams
from bot.games.setanagrams.view import Score, View
from bot.games.setanagrams.words import record_best_missed
from bot.text import Message, msg

MOST_PLAYERS = 20


class SetanagramsGame(
    Game[Options, Setanagrams, Move, Event, View],
    HasDeadline[Setanagrams, Event],
    UsesWords[Options, Setanagrams],
):
    state_type = Setanagrams
    move_type = Move
    event_type = Event

    def __init__(self, options_type: type[Options]) -> None:
        self.options_type = options_type

    def seats(self, options: Options) -> range:
        return range(1, MOST_PLAYERS + 1)

    def _objection(self, options: Options, players: int, context: Context) -> Message | None:
        if isinstance(options, ForPoints) and options.alternate and options.minimum == 4:
            return msg(
                "Alternate scoring gives nothing for four letters, so it can't go with the "
                "3 × 4 grid. Choose a larger grid, or standard scoring."
            )
        return None

    def _set_up(self, options: Options, players: int, seed: int, context: Context) -> Outcome:
        game = Setanagrams(
            options, (Caller(),) * players, Chance(seed), "", Grid(options.grid.rows)
        )
        game = dealing.refill(dealing.shuffle_in(game, context.language.tiles), context.now)
        return dealing.ensure_a_word(Outcome(game), context)

    def _apply(self, state: Setanagrams, seat: Seat, move: Move, context: Context) -> Outcome:
        if seat not in self.actors(state):
            raise Refusal(
                msg("This game is over for you."), in_chat=msg("Start another with /play.")
            )
        match move:
            case Call():
                return calls.call(state, seat, move, context)
            case Pass(grid_number):
                return calls.pass_grid(state, seat, grid_number, context)
            case _:
                assert_never(move)

    def view(self, state: Setanagrams, seat: Seat | None, context: Context) -> View:
        result = state.result
        return View(
            options=state.options,
            grid=state.grid,
            grid_number=state.grid_number,
            bag=len(state.bag),
            can_draw=state.can_draw,
            scores=tuple(
                Score(each.words, state.points(n), each.left, bool(result and result[n].won))
                for n, each in enumerate(state.callers)
            ),
            passed=state.passed,
            passes_needed=calls.passes_needed(state),
            deadline=state.deadline,
            seat=seat,
            miss=None if seat is None else state.callers[seat].miss,
            best_missed=state.missed[0] if result and state.missed else "",
        )

    def actors(self, state: Setanagrams) -> frozenset[Seat]:
        return frozenset(state.playing if state.result is None else ())

    def may_be_slow(self, move: Move) -> bool:
        return True

    def conclude(self, state: Setanagrams, context: Context) -> Outcome:
        return finish(record_best_missed(state, context.lexicon), Cause.VOTE, context.lexicon)

    def result(self, state: Setanagrams) -> Result | None:
        return state.result

    def with_result(self, state: Setanagrams, result: Result) -> Setanagrams:
        return replace(state, result=result)

    def leave(self, state: Setanagrams, seat: Seat, context: Context) -> Outcome:
        return calls.leave(state, seat, context)

    def deadline(self, state: Setanagrams) -> float | None:
        return state.deadline if state.result is None else None

    def time_up(self, state: Setanagrams, context: Context) -> Outcome:
        return dealing.give_up_on_grid(state, Cause.TIME, context)
