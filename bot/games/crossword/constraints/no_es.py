"""No E's: every E is removed before the deal, and optionally some consonants too."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta
from msgspec.structs import replace

from bot.games.crossword.constraints.base import Constraint
from bot.games.tiles import without
from bot.text import msg
from bot.words.language import Language

if TYPE_CHECKING:
    from bot.games.crossword.state import Crossword


class NoEs(Constraint, frozen=True):
    title = msg("No E's")

    no_es: bool = False
    consonants: Annotated[int, Meta(ge=0, le=25)] = 0

    def before_deal(self, game: Crossword, language: Language) -> Crossword:
        removed = "E" * game.bunch.count("E") + _in_proportion(self.consonants, language)
        # `without` takes each letter's earliest copies, which skews the order. So shuffle again.
        kept = replace(game, bunch=without(game.bunch, removed), boxed=game.boxed + removed)
        return kept.returning("")


def consonants_to_balance(language: Language) -> float:
    """How many consonants must go with the Es, to leave the usual share of vowels."""
    consonants = _consonants(language).total()
    return language.tiles.count("E") * consonants / (len(language.tiles) - consonants)


def _consonants(language: Language) -> Counter[str]:
    return Counter(letter for letter in language.tiles if letter not in language.alphabet.vowels)


def _in_proportion(wanted: int, language: Language) -> str:
    """This many consonants, in proportion to the tile set, by the largest remainder method."""
    consonants = _consonants(language)
    shares = {c: divmod(wanted * count, consonants.total()) for c, count in consonants.items()}
    whole = "".join(letter * share for letter, (share, _) in shares.items())
    by_remainder = sorted(shares, key=lambda letter: -shares[letter][1])
    return whole + "".join(by_remainder[: wanted - len(whole)])
