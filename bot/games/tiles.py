"""Letter tiles. A pile of them is a string, in upper case."""

from collections import Counter
from collections.abc import Iterable

from bot.text import Message, listed, msg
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


def in_words(tiles: str) -> list[Message]:
    """As in "a Q", "an S" and "2 Ns"."""
    return [_so_many(letter, count) for letter, count in Counter(tiles).items()]


def _so_many(letter: str, count: int) -> Message:
    if count > 1:
        return msg("{count} {letter}s", count=count, letter=letter)
    if alphabetical(letter)[0] in "AEFHILMNORSX":
        return msg("an {letter}", letter=letter)
    return msg("a {letter}", letter=letter)


def you_hold(hand: str) -> Message:
    if not hand:
        return msg("Your hand is empty.")
    return msg("You hold {tiles}.", tiles=spaced(in_order(hand)))


def short_of(word: str, missing: str, held: str) -> Message:
    """Says which tiles a word lacks, as in "QUIZ needs a U."

    The count includes those already held: someone with one N is told "BANANA needs 2 Ns."
    """
    needed = "".join(
        letter * (held.count(letter) + missing.count(letter)) for letter in set(missing)
    )
    return msg("{word} needs {tiles}.", word=word, tiles=listed(in_words(in_order(needed))))
