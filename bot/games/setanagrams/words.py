"""The words that count, and those of them that a grid holds."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from bot.games.setanagrams.state import Setanagrams
from bot.words import Lexicon
from bot.words.anagrams import anagrams

#: Several missed words are kept, because the best may yet be called from a later grid.
_MISSED_KEPT = 5


def is_word(word: str, lexicon: Lexicon) -> bool:
    return word in lexicon.language.one_letter_words if len(word) == 1 else word in lexicon


def words_in(tiles: str, lengths: Iterable[int], lexicon: Lexicon) -> Iterator[str]:
    """The words of these lengths that the tiles can spell, longest first."""
    wanted = sorted(set(lengths), reverse=True)
    for words in anagrams(tiles, [length for length in wanted if length > 1], lexicon):
        yield from words
    if 1 in wanted:
        yield from (word for word in lexicon.language.one_letter_words if word in tiles)


def callable_words(game: Setanagrams, lexicon: Lexicon) -> Iterator[str]:
    """The grid's words that somebody could call, longest first."""
    lengths = (length for seat in game.playing for length in game.lengths(seat))
    return words_in(game.grid.tiles, lengths, lexicon)


def record_best_missed(game: Setanagrams, lexicon: Lexicon, calling: str = "") -> Setanagrams:
    """Remember the best uncalled word of a grid that is about to lose tiles."""
    called = {calling, *(word for caller in game.callers for word in caller.words)}
    best = next((word for word in callable_words(game, lexicon) if word not in called), None)
    missed = [word for word in dict.fromkeys((*game.missed, best)) if word and word not in called]
    return replace(game, missed=tuple(sorted(missed, key=len, reverse=True)[:_MISSED_KEPT]))
