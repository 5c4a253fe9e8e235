"""The words that a solver knows, indexed so that those which use awkward tiles come first."""

import re
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import islice
from random import Random

from bot.words import Lexicon, load_lexicon
from bot.words.language import Language
from bot.words.sayability import load_sayability
from bot.words.search import WordIndex

#: Longer words seldom fit, and would only slow the index down.
LONGEST = 9

INVENTION_ATTEMPTS = 70_000


@dataclass(frozen=True)
class Vocabulary:
    #: Includes words under `shortest`, which don't count, so that vocabularies can share one set.
    words: frozenset[str]
    index: WordIndex
    shortest: int
    longest: int
    language: Language

    def __contains__(self, word: str) -> bool:
        return word in self.words and len(word) >= self.shortest

    def without(self, forbidden: frozenset[str]) -> "Vocabulary":
        if not (lost := self.words & forbidden):
            return self
        return replace(self, words=self.words - lost, index=self.index.without(lost))


def vocabulary_of(lexicon: Lexicon, shortest: int = 2, longest: int = LONGEST) -> Vocabulary:
    index = _index(lexicon, longest).starting_at(shortest)
    return Vocabulary(_words(lexicon), index, shortest, longest, lexicon.language)


@lru_cache(16)
def _words(lexicon: Lexicon) -> frozenset[str]:
    return frozenset(lexicon)


@lru_cache(32)
def _index(lexicon: Lexicon, longest: int) -> WordIndex:
    short = sorted(word for word in _words(lexicon) if len(word) <= longest)
    return WordIndex(sorted(short, key=lexicon.language.tile_set.cost, reverse=True))


@cache
def load_inventions(language: Language, invention_attempts: int) -> Lexicon:
    """Sayable words that aren't real, and that have nothing rude in them."""
    real = load_lexicon(language)
    rude = re.compile("|".join(sorted(real.filtered)))
    invented = load_sayability(language).invent(Random(0), longest=12)
    return Lexicon(
        frozenset(
            word
            for word in islice(invented, invention_attempts)
            if word not in real.listed and not rude.search(word)
        ),
        language=language,
    )
