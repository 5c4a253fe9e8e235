"""Which words may be laid, and what to tell a player whose words may not."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.games.contract import NotAWord, Refusal
from bot.games.text import listed
from bot.games.tiles import in_order, in_words, spaced
from bot.words import Lexicon


@dataclass(frozen=True)
class Referee:
    lexicon: Lexicon
    strict: bool

    def require_words(self, words: Iterable[str], preface: str = "") -> None:
        words = list(dict.fromkeys(words))
        # Even on a player's honour, since grids are shown to the whole channel.
        if not self.lexicon.filtered.isdisjoint(words):
            raise Refusal("The family filter doesn't allow that word here.")
        if self.strict and (unknown := [word for word in words if word not in self.lexicon]):
            raise NotAWord(f"{preface}{not_in_dictionary(unknown)}", unknown)


def not_in_dictionary(words: list[str]) -> str:
    shown = words if len(words) <= 5 else [*words[:4], f"{len(words) - 4} more"]
    verb = "isn't" if len(words) == 1 else "aren't"
    return f"{listed(shown)} {verb} in the dictionary."


def you_hold(hand: str) -> str:
    return f"You hold {spaced(in_order(hand))}." if hand else "Your hand is empty."


def short_of(word: str, missing: str, held: str) -> str:
    """QUIZ needs a U. Or, to someone who has an N: BANANA needs 2 Ns."""
    needed = "".join(
        letter * (held.count(letter) + missing.count(letter)) for letter in set(missing)
    )
    return f"{word} needs {listed(in_words(in_order(needed)))}."
