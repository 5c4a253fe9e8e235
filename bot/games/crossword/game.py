"""The crossword rules, gathered under the game contract."""

from msgspec.structs import replace

from bot.games.contract import Context, Game, Refusal, Result, Seat
from bot.games.crossword import calls, moves
from bot.games.crossword.building import build, difference
from bot.games.crossword.events import Built, Event
from bot.games.crossword.grid import runs_through
from bot.games.crossword.moves import Move
from bot.games.crossword.options import Options
from bot.games.crossword.referee import Referee
from bot.games.crossword.state import Crossword, Outcome
from bot.games.crossword.view import View, view
from bot.games.tiles import in_order
from bot.words import Lexicon


class CrosswordGame(Game[Options, Crossword, Move, Event, View]):
    options_type = Options
    state_type = Crossword
    move_type = Move
    event_type = Event

    def seats(self, options: Options) -> range:
        return range(1, 9)

    def set_up(self, options: Options, players: int, seed: int, context: Context) -> Outcome:
        return calls.split(options, players, seed)

    def apply(self, state: Crossword, seat: Seat, move: Move, context: Context) -> Outcome:
        board, lexicon = state.boards[seat], context.lexicon
        if state.result is not None:
            raise Refusal("This game is over.")
        if board.out:
            raise Refusal("You are out of this game, but you can watch with /board.")
        if isinstance(move, moves.Pressed) and move.seen not in (None, board.edition):
            raise Refusal("Your tiles had changed since that was shown, so I did nothing.")
        match move:
            case moves.Peel():
                return calls.peel(state, seat, lexicon)
            case moves.Dump(letter):
                return calls.dump(state, seat, letter)
            case moves.Bananas():
                return calls.bananas(state, seat, lexicon)
            case moves.SortHand():
                return Outcome(state.with_board(seat, replace(board, hand=in_order(board.hand))))
            case moves.ShuffleHand():
                hand, chance = state.chance.shuffled(board.hand)
                shuffled = state.with_board(seat, replace(board, hand="".join(hand)))
                return Outcome(replace(shuffled, chance=chance))
            case moves.SetAutoPeel(on):
                board = replace(board, auto_peel=not board.auto_peel if on is None else on)
                return _auto_peel(Outcome(state.with_board(seat, board)), seat, lexicon)
            case _:
                return _auto_peel(_build(state, seat, move, lexicon), seat, lexicon)

    def view(self, state: Crossword, seat: Seat | None, context: Context) -> View:
        return view(state, seat, context.lexicon)

    def actors(self, state: Crossword) -> frozenset[Seat]:
        return frozenset(state.playing if state.result is None else ())

    def leave(self, state: Crossword, seat: Seat, context: Context) -> Outcome:
        game = calls.drop_out(state, seat, "left")
        return Outcome(game if game.playing else calls.finish(game, context.lexicon))

    def conclude(self, state: Crossword, context: Context) -> Outcome:
        return Outcome(calls.finish(state, context.lexicon))

    def result(self, state: Crossword) -> Result | None:
        return state.result


def _build(game: Crossword, seat: Seat, move: moves.GridMove, lexicon: Lexicon) -> Outcome:
    before = game.boards[seat]
    after = build(before, move, Referee(lexicon, game.strict))
    edit = difference(before.grid, after.grid)
    words = tuple(run.word for run in runs_through(after.grid, edit.laid))
    return Outcome(game.with_board(seat, after), (Built(seat, edit.laid, edit.lifted, words),))


def _auto_peel(outcome: Outcome, seat: Seat, lexicon: Lexicon) -> Outcome:
    game = outcome.state
    if (
        not game.boards[seat].auto_peel
        or game.bunch_is_low
        or calls.why_incomplete(game, seat, lexicon)
    ):
        return outcome
    peeled = calls.peel(game, seat, lexicon)
    return Outcome(peeled.state, outcome.events + peeled.events)
