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
from bot.games.crossword.silhouettes import (
    PASS_MARK,
    SILHOUETTE_NAMES,
    SILHOUETTES,
    Outline,
    outline_for,
)
from bot.games.fields import one_line
from bot.games.text import NO_APPEALS
from bot.text import Message, Text, msg
from bot.words import Lexicon

if TYPE_CHECKING:
    from bot.games.crossword.state import Crossword

_FEWEST_WORDS = 4


class Shape(Constraint, frozen=True):
    title = msg("Shape")
    has_writing = True

    shape: Annotated[str, one_line(LONGEST_THEME, may_be_empty=True)] = ""

    def specialised(self) -> Constraint:
        return Silhouette(self.shape) if self.shape in SILHOUETTES else NamedShape(self.shape)

    def free_text(self) -> tuple[str, ...]:
        return (self.shape,)

    def shape_name(self) -> Text:
        return SILHOUETTE_NAMES.get(self.shape, self.shape)


class Silhouette(Shape, frozen=True):
    moves = (AppealShape,)
    is_hard = True

    def objection(self, game: Crossword) -> Message | None:
        if (limit := game.options.most_words) and limit < _FEWEST_WORDS:
            return msg(
                "It takes {fewest} words to draw a {shape}, and the limit would be "
                "{limit}. Raise the limit, or drop the shape.",
                fewest=_FEWEST_WORDS,
                shape=self.shape_name(),
                limit=limit,
            )
        return None

    def outline(self, tiles: int) -> Outline:
        return outline_for(self.shape, tiles)

    def call_fault(self, game: Crossword, seat: Seat) -> Refusal | None:
        if self.gauge(game, seat).met:
            return None
        return Refusal(
            msg(
                "{rule}: your {shape} fits {percent}%, and needs {pass_mark}%. "
                "Move tiles inside the outline and into its bare parts.",
                rule=self.title,
                shape=self.shape_name(),
                percent=self._percent(game, seat),
                pass_mark=round(100 * PASS_MARK),
            ),
            remedy=(msg("Appeal the shape"), AppealShape()) if game.takes_appeals else None,
        )

    def gauge(self, game: Crossword, seat: Seat) -> Gauge:
        board, percent = game.board(seat), self._percent(game, seat)
        if board.notes.ruling(SHAPE, board.grid):
            caption = msg("Fit {percent}%, allowed", percent=percent)
            return Gauge(caption, percent / 100, PASS_MARK, True)
        caption = msg("Fit {percent}%", percent=percent)
        return Gauge(caption, percent / 100, PASS_MARK, percent / 100 >= PASS_MARK)

    def apply(
        self, game: Crossword, seat: Seat, move: Move, lexicon: Lexicon
    ) -> Outcome[Crossword, Event]:
        if self.gauge(game, seat).met:
            raise Refusal(
                msg("Your {shape} passes, so it needs no appeal.", shape=self.shape_name())
            )
        if not game.takes_appeals:
            raise Refusal(NO_APPEALS)
        if game.board(seat).hand:
            raise Refusal(msg("Lay all your tiles first, so that the table sees the whole shape."))
        game = game.disputing(seat, seat, SHAPE, appeal=True)
        return Outcome(game, (Disputed(seat, seat, SHAPE, appeal=True),))

    def _percent(self, game: Crossword, seat: Seat) -> int:
        return floor(100 * self.outline(game.tiles_for(seat)).fit(game.board(seat).grid) + 1e-9)


class NamedShape(Shape, frozen=True):
    title = msg("A shape of your own")
    judged = True

    def cases(self, grid: Grid, notes: Notes) -> list[Case]:
        return [Case(SHAPE)] if grid else []
