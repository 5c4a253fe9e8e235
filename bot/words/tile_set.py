"""A language's 144 tiles, what the games need to know about them, and deriving all that."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from itertools import combinations
from math import sqrt
from random import Random

from bot.words.alphabet import Alphabet, alphabetical

TILES = 144
GROUPS = 5

#: Self-play chose this for both Spanish and French, so it serves for a host's language too.
FLATTENING = 0.7
#: How many tiles may be vowels.
VOWEL_TILES = (58, 62, 66, 70)

_STASHED = 4
_MOST_AWKWARD = 24
#: Most words that are played have these lengths.
_LENGTHS = range(3, 9)
#: A rarer letter is found only in borrowed words, and gets no tile.
_LEAST_SHARE = 0.0008


@dataclass(frozen=True, eq=False)
class TileSet:
    tiles: str
    #: How hard each letter of the alphabet is to use, from 2 to 24.
    awkwardness: Mapping[str, int]
    #: The share of vowels that a computer player likes to keep in its hand.
    vowel_share: float
    #: The letters that the stash sets aside.
    stash: str
    #: Two presets for Amarillo and Settlers. Each is five groups, with spaces between them.
    groups: tuple[str, ...]

    @classmethod
    def parse(
        cls, counts: str, awkwardness: str, vowel_share: float, stash: str, groups: tuple[str, ...]
    ) -> "TileSet":
        """`counts` and `awkwardness` give letters a number, as in `A13 BC3`."""
        tiles = "".join(letter * count for letter, count in _numbers(counts).items())
        return cls(tiles, _numbers(awkwardness), vowel_share, stash, groups)

    @property
    def counts(self) -> str:
        """The number of each letter, in the form that `parse` takes."""
        return " ".join(f"{letter}{count}" for letter, count in Counter(self.tiles).items())

    def cost(self, tiles: str) -> int:
        """The tiles' total awkwardness."""
        return sum(map(self.awkwardness.__getitem__, tiles))

    def hardest(self, tiles: Iterable[str]) -> str:
        return max(tiles, key=self.awkwardness.__getitem__)


def _numbers(text: str) -> dict[str, int]:
    entries = re.findall(r"([^\d ]+)(\d+)", text)
    return {letter: int(number) for letters, number in entries for letter in letters}


def derive_tile_set(
    words: Collection[str],
    alphabet: Alphabet,
    flattening: float = FLATTENING,
    vowel_tiles: int | None = None,
) -> TileSet:
    """Tiles in proportion to each letter's share of the words, raised to the power `flattening`.

    A power under 1 gives the rarer letters more tiles, and so gives hands more variety.
    """
    shares = _letter_shares(words)
    weights = {c: share**flattening for c, share in shares.items() if share >= _LEAST_SHARE}
    vowels = {c: weight for c, weight in weights.items() if c in alphabet.vowels}
    consonants = {c: weight for c, weight in weights.items() if c not in vowels}
    if not vowels or len(consonants) < GROUPS:
        raise ValueError("the words use too few different letters")
    vowel_tiles = vowel_tiles or likely_vowel_tiles(words, alphabet)[0]
    counts = _apportioned(vowels, vowel_tiles) + _apportioned(consonants, TILES - vowel_tiles)
    awkwardness = {letter: _awkwardness(letter, shares[letter]) for letter in alphabet.letters}
    # The published stash leaves the Q in the bunch.
    by_rarity = sorted(consonants.keys() - {"Q"}, key=lambda letter: (shares[letter], letter))
    return TileSet(
        _in_order(counts.elements()),
        awkwardness,
        round(vowel_tiles / TILES, 2),
        _in_order(by_rarity[:_STASHED]),
        _presets(counts, awkwardness, alphabet),
    )


def likely_vowel_tiles(words: Iterable[str], alphabet: Alphabet) -> list[int]:
    """`VOWEL_TILES`, with those nearest to the words' own share of vowels first."""
    shares = _letter_shares(words)
    own = TILES * sum(shares[vowel] for vowel in alphabet.vowels)
    return sorted(VOWEL_TILES, key=lambda tiles: abs(tiles - own))


def _letter_shares(words: Iterable[str]) -> Counter[str]:
    """Each letter's frequency. Lengths weigh the same, or long words' endings would dominate."""
    by_length: dict[int, Counter[str]] = {}
    for word in words:
        if len(word) in _LENGTHS:
            by_length.setdefault(len(word), Counter()).update(word)
    shares: Counter[str] = Counter()
    for length in sorted(by_length):
        counts = by_length[length]
        shares.update({c: n / counts.total() / len(by_length) for c, n in sorted(counts.items())})
    return shares


def _apportioned(weights: Mapping[str, float], tiles: int) -> Counter[str]:
    """Share out the tiles by Sainte-Laguë's method, starting from one for each letter."""
    counts = Counter(sorted(weights))
    while counts.total() < tiles:
        counts[max(counts, key=lambda letter: weights[letter] / (2 * counts[letter] + 1))] += 1
    return counts


def _awkwardness(letter: str, share: float) -> int:
    """How hard a letter is to use, by a formula fitted to English. Q is worst, as it needs a U."""
    if letter == "Q" or not share:
        return _MOST_AWKWARD
    return min(max(round(0.8 / sqrt(share)), 2), _MOST_AWKWARD)


def _presets(
    counts: Counter[str], awkwardness: Mapping[str, int], alphabet: Alphabet
) -> tuple[str, ...]:
    """The two most even of many ways to split the alphabet."""

    def unevenness(groups: list[list[str]]) -> float:
        total = 0.0
        for group in groups:
            tiles = sum(counts[c] for c in group)
            vowels = sum(counts[c] for c in group if c in alphabet.vowels)
            cost = sum(counts[c] * awkwardness[c] for c in group)
            # Squares of parts with a fixed sum are least when the parts are equal.
            total += tiles**2 + vowels**2 + (cost / 8) ** 2 + len(group) ** 2
        return total

    def evened(seed: int) -> list[list[str]]:
        letters = Random(seed).sample(alphabet.letters, len(alphabet.letters))
        groups = [letters[start::GROUPS] for start in range(GROUPS)]
        improved = True
        while improved:
            improved = False
            for one, other in combinations(groups, 2):
                for i, j in ((i, j) for i in range(len(one)) for j in range(len(other))):
                    before = unevenness([one, other])
                    one[i], other[j] = other[j], one[i]
                    if unevenness([one, other]) < before:
                        improved = True
                    else:
                        one[i], other[j] = other[j], one[i]
        return groups

    ranked = sorted(map(evened, range(12)), key=unevenness)
    presets = [" ".join(sorted(map(_in_order, groups))) for groups in ranked]
    return presets[0], next((each for each in presets if each != presets[0]), presets[0])


def _in_order(letters: Iterable[str]) -> str:
    return "".join(sorted(letters, key=alphabetical))
