"""Narrow: a crossword may be only so wide, and no word may end in S."""

from typing import Annotated

from msgspec import Meta

from bot.games.contract import Refusal
from bot.games.crossword.constraints.base import Constraint
from bot.games.crossword.grid import Grid, box_around
from bot.text import Message, msg
from bot.words import Lexicon


class Narrow(Constraint, frozen=True):
    title = msg("Narrow")

    columns: Annotated[int, Meta(ge=0, le=12)] = 0
    final_s: bool = False

    def word_fault(self, word: str, lexicon: Lexicon) -> Refusal | None:
        if word.endswith("S") and not self.final_s:
            return Refusal(msg("Narrow: {word} ends in S.", word=word))
        return None

    def placement_fault(self, before: Grid, after: Grid) -> Message | None:
        if after and len(box_around(after).columns) > self.columns:
            return msg("Narrow: that is more than {most} columns.", most=self.columns)
        return None
