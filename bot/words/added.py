"""A language that a host adds, from a word file and a few lines of config."""

from functools import cache
from pathlib import Path

from msgspec import Struct

from bot.words.alphabet import Alphabet
from bot.words.files import WordFileError, read_word_file
from bot.words.language import Language
from bot.words.tile_set import derive_tile_set
from bot.words.word_list import WordList

FEWEST_WORDS = 100


class AddedLanguage(Struct, frozen=True, kw_only=True):
    """A language's entry in the config."""

    code: str
    name: str
    words: Path
    #: Capitals beyond A to Z that are tiles.
    letters: str = ""
    #: Capitals that are vowels besides A, E, I, O and U.
    vowels: str = ""
    #: Pairs of a capital and the tiles that spell it.
    spellings: tuple[tuple[str, str], ...] = ()
    everyday: Path | None = None
    filtered: Path | None = None
    verbs: Path | None = None


@cache
def load_added(added: AddedLanguage) -> Language:
    """Build a language from its files, which takes seconds. Raises `WordFileError`."""
    alphabet = Alphabet(added.letters, dict(added.spellings), added.vowels)
    words = WordList.of(read_word_file(added.words, alphabet))
    if len(words) < FEWEST_WORDS:
        raise WordFileError(
            f"{added.words} has only {len(words)} words, and a game needs at least {FEWEST_WORDS}."
        )

    def listed_in(path: Path | None) -> WordList:
        """The dictionary's words that the file lists, or all of them if there is no file."""
        if path is None:
            return words
        if not (found := WordList.of(read_word_file(path, alphabet)).only(words.__contains__)):
            raise WordFileError(f"{path} has none of the words in {added.words}.")
        return found

    everyday = listed_in(added.everyday)
    lists = {
        "all": words,
        "basic": everyday,
        "everyday": everyday,
        "familiar": everyday,
        "filtered": WordList.of(read_word_file(added.filtered, alphabet) if added.filtered else ()),
        "verbs": listed_in(added.verbs),
    }
    try:
        tile_set = derive_tile_set(everyday, alphabet)
    except ValueError:
        raise WordFileError(
            f"{added.everyday or added.words} has too few different letters, in its words of 3 to "
            "8 letters, to make a tile set from."
        ) from None
    return Language(
        added.code,
        added.name,
        alphabet,
        tile_set,
        one_letter_words=tuple(c for c in alphabet.vowels if c in tile_set.tiles),
        word_list=lists.__getitem__,
        missing_lists=frozenset(name for name in lists if name != "all" and lists[name] is words),
    )
