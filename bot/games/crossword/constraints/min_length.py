"""Minimum Word Length."""

from dataclasses import dataclass

from bot.games.contract import Refusal
from bot.games.crossword.constraints.base import Constraint
from bot.words import Lexicon


@dataclass(frozen=True)
class MinLength(Constraint):
    title = "Minimum Word Length"
    letters: int

    def word_fault(self, word: str, lexicon: Lexicon) -> Refusal | None:
        if len(word) < self.letters:
            return Refusal(f"{self.title}: {word} has {len(word)} letters, not {self.letters}.")
        return None
