"""Shape: the bot measures a crossword against a silhouette, and people judge any other shape."""

from __future__ import annotations

from math import floor
from typing import TYPE_CHECKING, Annotated

from bot.games.contract import Outcome, Refusal, Seat
from bot.games.crossword.claims import LONGEST_THEME, SHAPE, Case, Notes
from bot.games.crossword.constraints.base import Constraint, Gauge
from bot.games.crossword.events import Disputed, Event
from bot.games.crossword.grid import Grid
from bot.games.crossword.moves import AppealShape, Move
from bot.games.crossword.silhouettes import PASS_MARK, SILHOUETTES, Outline, outline_for
from bot.games.fields import one_line
from bot.words import Lexicon

if TYPE_CHECKING:
    from bot.games.crossword.state import Crossword

_FEWEST_WORDS = 4


class Shape(Constraint, frozen=True):
    title = "Shape"
    has_writing = True

    shape: Annotated[str, one_line(LONGEST_THEME, may_be_empty=True)] = ""

    def specialised(self) -> Constraint:
        return Silhouette(self.shape) if self.shape in SILHOUETTES else NamedShape(self.shape)

    def free_text(self) -> tuple[str, ...]:
        return (self.shape,)

    def shape_name(self) -> str:
        return self.shape


class Silhouette(Shape, frozen=True):
    moves = (AppealShape,)
    is_hard = True

    def objection(self, game: Crossword) -> str | None:
        if (limit := game.options.most_words) and limit < _FEWEST_WORDS:
            return (
                f"It takes {_FEWEST_WORDS} words to draw a {self.shape}, and the limit would be "
                f"{limit}. Raise the limit, or drop the shape."
            )
        return None

    def outline(self, tiles: int) -> Outline:
        return outline_for(self.shape, tiles)

    def call_fault(self, game: Crossword, seat: Seat) -> Refusal | None:
        if self.gauge(game, seat).met:
            return None
        may_appeal = not game.options.puzzle
        return Refusal(
            f"{self.title}: your {self.shape} fits {self._percent(game, seat)}%, and needs "
            f"{PASS_MARK:.0%}. Move tiles inside the outline and into its bare parts.",
            remedy=("Appeal the shape", AppealShape()) if may_appeal else None,
        )

    def gauge(self, game: Crossword, seat: Seat) -> Gauge:
        board, percent = game.board(seat), self._percent(game, seat)
        if board.notes.ruling(SHAPE, board.grid):
            return Gauge(f"Fit {percent}%, allowed", percent / 100, PASS_MARK, True)
        return Gauge(f"Fit {percent}%", percent / 100, PASS_MARK, percent / 100 >= PASS_MARK)

    def apply(
        self, game: Crossword, seat: Seat, move: Move, lexicon: Lexicon
    ) -> Outcome[Crossword, Event]:
        if self.gauge(game, seat).met:
            raise Refusal(f"Your {self.shape} passes, so it needs no appeal.")
        if game.options.puzzle:
            raise Refusal("The daily puzzle has no appeals.")
        if game.board(seat).hand:
            raise Refusal("Lay all your tiles first, so that the table sees the whole shape.")
        game = game.disputing(seat, seat, SHAPE, appeal=True)
        return Outcome(game, (Disputed(seat, seat, SHAPE, appeal=True),))

    def _percent(self, game: Crossword, seat: Seat) -> int:
        return floor(100 * self.outline(game.tiles_for(seat)).fit(game.board(seat).grid) + 1e-9)


class NamedShape(Shape, frozen=True):
    title = "A shape of your own"
    judged = True

    def cases(self, grid: Grid, notes: Notes) -> list[Case]:
        return [Case(SHAPE)] if grid else []
