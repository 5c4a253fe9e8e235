"""Shape: the bot measures a crossword against a silhouette, and people judge any other shape."""

from dataclasses import dataclass
from math import floor

from bot.games.contract import Refusal, Seat
from bot.games.crossword.claims import SHAPE, Case, Notes
from bot.games.crossword.constraints.base import Constraint, Gauge
from bot.games.crossword.events import Disputed
from bot.games.crossword.grid import Grid
from bot.games.crossword.moves import AppealShape, Move
from bot.games.crossword.silhouettes import PASS_MARK, Outline, outline_for
from bot.games.crossword.state import Crossword, Outcome
from bot.words import Lexicon

_FEWEST_WORDS = 4


@dataclass(frozen=True)
class Silhouette(Constraint):
    title = "Shape"
    moves = (AppealShape,)
    name: str

    def objection(self, game: Crossword) -> str | None:
        if 0 < int(game.options.word_limit) < _FEWEST_WORDS:
            return (
                f"It takes {_FEWEST_WORDS} words to draw a {self.name}, and the limit would be "
                f"{game.options.word_limit}. Raise the limit, or drop the shape."
            )
        return None

    def outline(self, tiles: int) -> Outline:
        return outline_for(self.name, tiles)

    def call_fault(self, game: Crossword, seat: Seat) -> Refusal | None:
        if self.gauge(game, seat).met:
            return None
        may_appeal = not game.options.puzzle
        return Refusal(
            f"{self.title}: your {self.name} fits {self._percent(game, seat)}%, and needs "
            f"{PASS_MARK:.0%}. Move tiles inside the outline and into its bare parts.",
            remedy=("Appeal the shape", AppealShape()) if may_appeal else None,
        )

    def gauge(self, game: Crossword, seat: Seat) -> Gauge:
        board, percent = game.board(seat), self._percent(game, seat)
        if board.notes.ruling(SHAPE, board.grid):
            return Gauge(f"Fit {percent}%, allowed", percent / 100, PASS_MARK, True)
        return Gauge(f"Fit {percent}%", percent / 100, PASS_MARK, percent / 100 >= PASS_MARK)

    def apply(self, game: Crossword, seat: Seat, move: Move, lexicon: Lexicon) -> Outcome:
        if self.gauge(game, seat).met:
            raise Refusal(f"Your {self.name} passes, so it needs no appeal.")
        if game.options.puzzle:
            raise Refusal("The daily puzzle has no appeals.")
        if game.board(seat).hand:
            raise Refusal("Lay all your tiles first, so that the table sees the whole shape.")
        game = game.disputing(seat, seat, SHAPE, appeal=True)
        return Outcome(game, (Disputed(seat, seat, SHAPE, appeal=True),))

    def _percent(self, game: Crossword, seat: Seat) -> int:
        return floor(100 * self.outline(game.tiles_for(seat)).fit(game.board(seat).grid) + 1e-9)


@dataclass(frozen=True)
class NamedShape(Constraint):
    title = "A shape of your own"
    judged = True
    name: str

    def cases(self, grid: Grid, notes: Notes) -> list[Case]:
        return [Case(SHAPE)] if grid else []
