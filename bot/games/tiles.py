"""Letter tiles. A pile of them is a string, in upper case."""

from collections import Counter
from collections.abc import Iterable

from bot.games.text import listed
from bot.words.alphabet import alphabetical
from bot.words.language import ENGLISH

#: The published set. A game deals `lexicon.language.tiles`, which is this only in English.
TILE_SET = ENGLISH.tiles


def holds(pile: str, tiles: str) -> bool:
    return all(pile.count(letter) >= tiles.count(letter) for letter in tiles)


def without(pile: str, tiles: Iterable[str]) -> str:
    """The pile with `tiles` taken out. Any that it lacks are ignored, and its order is kept."""
    for letter in tiles:
        pile = pile.replace(letter, "", 1)
    return pile


def in_order(tiles: Iterable[str]) -> str:
    pile = "".join(sorted(tiles))
    return pile if pile.isascii() else "".join(sorted(pile, key=alphabetical))


def spaced(tiles: Iterable[str]) -> str:
    return " ".join(tiles)


def in_words(tiles: str) -> list[str]:
    """A phrase for each letter: "UNN" gives ["a U", "2 Ns"]."""
    return [
        f"{count} {letter}s"
        if count > 1
        else f"{'an' if letter in 'AEFHILMNÑORSX' else 'a'} {letter}"
        for letter, count in Counter(tiles).items()
    ]


def you_hold(hand: str) -> str:
    return f"You hold {spaced(in_order(hand))}." if hand else "Your hand is empty."


def short_of(word: str, missing: str, held: str) -> str:
    """Says which tiles a word lacks, as in "QUIZ needs a U."

    The count includes those already held: someone with one N is told "BANANA needs 2 Ns."
    """
    needed = "".join(
        letter * (held.count(letter) + missing.count(letter)) for letter in set(missing)
    )
    return f"{word} needs {listed(in_words(in_order(needed)))}."
