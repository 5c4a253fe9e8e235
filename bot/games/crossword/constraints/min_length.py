"""Minimum Word Length."""

from typing import Literal

from bot.games.contract import Refusal
from bot.games.crossword.constraints.base import Constraint
from bot.text import msg
from bot.words import Lexicon


class MinLength(Constraint, frozen=True):
    title = msg("Minimum Word Length")
    is_hard = True

    min_length: Literal[0, 3, 4, 5, 6, 7, 8] = 0

    def shortest_word(self) -> int:
        return self.min_length

    def word_fault(self, word: str, lexicon: Lexicon) -> Refusal | None:
        if len(word) < self.min_length:
            return Refusal(
                msg(
                    "{rule}: {word} has {letters} letters, not {least}.",
                    rule=self.title,
                    word=word,
                    letters=len(word),
                    least=self.min_length,
                )
            )
        return None
