"""Collaboration: one crossword for the whole table."""

from dataclasses import dataclass

from msgspec.structs import replace

from bot.games.contract import Refusal, Seat
from bot.games.crossword.constraints.base import Constraint
from bot.games.crossword.events import Passed
from bot.games.crossword.moves import Move, PassTile
from bot.games.crossword.options import PeelRule
from bot.games.crossword.state import Crossword, Outcome, SharedGrid
from bot.games.text import counted
from bot.words import Lexicon
from bot.words.language import Language


@dataclass(frozen=True)
class Collaboration(Constraint):
    title = "Collaboration"
    moves = (PassTile,)
    peel: PeelRule

    def before_deal(self, game: Crossword, language: Language) -> Crossword:
        return replace(game, shared=SharedGrid())

    def call_fault(self, game: Crossword, seat: Seat) -> Refusal | None:
        held = sum(len(board.hand) for board in game.boards)
        if held and (game.bunch_is_low or self.peel is PeelRule.TOGETHER):
            return Refusal(
                f"{self.title}: every hand must be empty, "
                f"and the others still hold {counted(held, 'tile')}."
            )
        return None

    def apply(self, game: Crossword, seat: Seat, move: Move, lexicon: Lexicon) -> Outcome:
        assert isinstance(move, PassTile)
        if move.to == seat or move.to not in game.playing:
            raise Refusal("Pass it to someone else who is still playing.")
        game = game.with_board(seat, game.board(seat).parting_with(move.letter))
        game = game.with_board(move.to, game.board(move.to).drawing(move.letter))
        return Outcome(game, (Passed(seat, move.to),))
