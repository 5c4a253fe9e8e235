"""The guided first game: Classic for one player, with a fixed deal that can always be finished."""

from msgspec.structs import replace

from bot.games.chance import Chance
from bot.games.contract import Context, Refusal, Seat
from bot.games.crossword import moves
from bot.games.crossword.events import Split
from bot.games.crossword.game import CrosswordGame
from bot.games.crossword.options import Options
from bot.games.crossword.state import Board, Crossword, Outcome
from bot.games.tiles import TILE_SET, in_order, without

HAND = in_order("BANANA" + "ED")
#: The bunch, in the order drawn: two peels, and then a dump.
BUNCH = "RQ" + "PER"
#: A tile that fits no word here, and so has to be dumped.
AWKWARD_TILE = "Q"


class LessonGame(CrosswordGame):
    """The lesson's rules. Whatever is laid, each peel and the dump give the same tiles."""

    def seats(self, options: Options) -> range:
        return range(1, 2)

    def habit(self, name: str, on: bool) -> None:
        return None

    def appealable(self, state: Crossword, word: str, context: Context) -> bool:
        raise Refusal("The lesson has no appeals.")

    def _objection(self, options: Options, players: int, context: Context) -> str | None:
        return None if options == Options() else "The lesson has no options."

    def _set_up(self, options: Options, players: int, seed: int, context: Context) -> Outcome:
        boxed = without(TILE_SET, HAND + BUNCH)
        game = Crossword(Options(), Chance(seed), (Board(HAND),), BUNCH, boxed)
        return Outcome(game, (Split(len(HAND)),))

    def _apply(self, state: Crossword, seat: Seat, move: moves.Move, context: Context) -> Outcome:
        if isinstance(move, moves.SetAutoPeel):
            raise Refusal("In the lesson you peel by yourself. Auto-peel is for real games.")
        if not isinstance(move, moves.Dump):
            return super()._apply(state, seat, move, context)
        if move.letter != AWKWARD_TILE and move.letter in state.board(seat).tiles:
            raise Refusal(f"Keep that {move.letter}: in this lesson it has a place.")
        dumped = super()._apply(state, seat, move, context)
        # The tile goes to the box, or the player would draw it again.
        game = dumped.state
        game = replace(game, bunch=without(game.bunch, move.letter), boxed=game.boxed + move.letter)
        return Outcome(game, dumped.events)
