"""The guided first game: Classic for one player, with a fixed deal that can always be finished."""

from typing import NamedTuple

from msgspec.structs import replace

from bot.games.chance import Chance
from bot.games.contract import Context, Refusal, Seat
from bot.games.crossword import moves
from bot.games.crossword.events import Split
from bot.games.crossword.game import CrosswordGame
from bot.games.crossword.options import Options
from bot.games.crossword.state import Board, Crossword, Outcome
from bot.games.tiles import in_order, without
from bot.text import Message, msg

#: A tile that fits no word here, and so has to be dumped.
AWKWARD_TILE = "Q"


class Script(NamedTuple):
    """The words that a lesson asks for, in order. Its tiles follow from them."""

    first: str
    #: Three letters, down from the first word's first tile.
    cross: str
    #: The same with one more tile, somewhere in the middle.
    rebuilt: str
    #: Four letters, which cross the first word at `shared`.
    fruit: str
    shared: str

    @property
    def hand(self) -> str:
        return in_order(self.first + self.cross[1:])

    @property
    def last_tiles(self) -> str:
        return without(self.fruit, self.shared)

    @property
    def bunch(self) -> str:
        """In the order drawn: two peels, and then a dump."""
        return without(self.rebuilt, self.cross) + AWKWARD_TILE + self.last_tiles


#: By the code of the table's language.
SCRIPTS = {
    "en": Script("BANANA", "BED", "BRED", "PEAR", shared="A"),
    "es": Script("BANANA", "BOA", "BOCA", "PERA", shared="A"),
    "fr": Script("BANANE", "BAC", "BANC", "MURE", shared="E"),
}


class LessonGame(CrosswordGame):
    """The lesson's rules. Whatever is laid, each peel and the dump give the same tiles."""

    def seats(self, options: Options) -> range:
        return range(1, 2)

    def habit(self, name: str, on: bool) -> None:
        return None

    def appealable(self, state: Crossword, word: str, context: Context) -> bool:
        raise Refusal(msg("The lesson has no appeals."))

    def _objection(self, options: Options, players: int, context: Context) -> Message | None:
        if options != Options() or context.language.code not in SCRIPTS:
            return msg("The lesson has no options.")
        return None

    def _set_up(self, options: Options, players: int, seed: int, context: Context) -> Outcome:
        script = SCRIPTS[context.language.code]
        boxed = without(context.language.tiles, script.hand + script.bunch)
        game = Crossword(Options(), Chance(seed), (Board(script.hand),), script.bunch, boxed)
        return Outcome(game, (Split(len(script.hand)),))

    def _apply(self, state: Crossword, seat: Seat, move: moves.Move, context: Context) -> Outcome:
        if isinstance(move, moves.SetAutoPeel):
            raise Refusal(msg("In the lesson you peel by yourself. Auto-peel is for real games."))
        if not isinstance(move, moves.Dump):
            return super()._apply(state, seat, move, context)
        if move.letter != AWKWARD_TILE and move.letter in state.board(seat).tiles:
            raise Refusal(
                msg("Keep that {letter}: in this lesson it has a place.", letter=move.letter)
            )
        dumped = super()._apply(state, seat, move, context)
        # The tile goes to the box, or the player would draw it again.
        game = dumped.state
        game = replace(game, bunch=without(game.bunch, move.letter), boxed=game.boxed + move.letter)
        return Outcome(game, dumped.events)
