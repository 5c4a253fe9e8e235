"""Collaboration: one crossword for the whole table."""

from __future__ import annotations

from enum import StrEnum
from typing import TYPE_CHECKING

from bot.games.contract import Outcome, Refusal, Seat
from bot.games.crossword.constraints.base import Constraint
from bot.games.crossword.events import Event, Passed
from bot.games.crossword.moves import Move, PassTile
from bot.text import msg, plural
from bot.words import Lexicon

if TYPE_CHECKING:
    from bot.games.crossword.state import Crossword


class PeelRule(StrEnum):
    ANYONE = "anyone"
    TOGETHER = "together"


class Collaboration(Constraint, frozen=True):
    title = msg("Collaboration")
    moves = (PassTile,)
    shares_grid = True

    collaboration: bool = False
    peel: PeelRule = PeelRule.ANYONE

    def call_fault(self, game: Crossword, seat: Seat) -> Refusal | None:
        held = sum(len(board.hand) for board in game.boards)
        if held and (game.bunch_is_low or self.peel is PeelRule.TOGETHER):
            return Refusal(
                plural(
                    "{rule}: every hand must be empty, and the others still hold {count} tile.",
                    "{rule}: every hand must be empty, and the others still hold {count} tiles.",
                    held,
                    rule=self.title,
                )
            )
        return None

    def apply(
        self, game: Crossword, seat: Seat, move: Move, lexicon: Lexicon
    ) -> Outcome[Crossword, Event]:
        assert isinstance(move, PassTile)
        if move.to == seat or move.to not in game.playing:
            raise Refusal(msg("Pass it to someone else who is still playing."))
        game = game.with_board(seat, game.board(seat).parting_with(move.letter))
        game = game.with_board(move.to, game.board(move.to).drawing(move.letter))
        return Outcome(game, (Passed(seat, move.to),))
