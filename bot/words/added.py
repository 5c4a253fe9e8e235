"""A language that a host adds, from a word file and a few lines of config."""

import hashlib
import unicodedata
from functools import cache
from pathlib import Path

from msgspec import Struct

from bot.words.alphabet import Alphabet
from bot.words.entries import WordFile
from bot.words.files import WordFileError, opened
from bot.words.language import Language
from bot.words.prepared import Prepared, read_cached, write_cached
from bot.words.sayability import sample_triples
from bot.words.tile_set import TileSet, derive_tile_set
from bot.words.word_list import NO_WORDS, WordList

FEWEST_WORDS = 100

#: The family filter is held as strings.
MOST_FILTERED = 100_000
#: Tiles are derived from no more than this many words of each length.
_MOST_SAMPLED = 200_000
#: The codes of German, Swiss German, Low German and Luxembourgish.
_CAPITALISING_NOUNS = ("de", "deu", "ger", "gsw", "nds", "lb")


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
    #: Whether an entry such as Haus counts. If None, the code decides.
    capitalised_nouns: bool | None = None

    @property
    def files(self) -> list[Path]:
        return [path for path in (self.words, self.everyday, self.filtered, self.verbs) if path]

    @property
    def capitalises_nouns(self) -> bool:
        if self.capitalised_nouns is None:
            return self.code.partition("-")[0] in _CAPITALISING_NOUNS
        return self.capitalised_nouns


@cache
def load_added(added: AddedLanguage) -> Language:
    """A language from its files, which takes seconds unless cached. Raises `WordFileError`."""
    alphabet = Alphabet(added.letters, dict(added.spellings), added.vowels)
    key = _cache_key(added)
    if (prepared := read_cached(added.code, key)) is None:
        prepared = _prepare(added, alphabet)
        # A file may have been edited while it was read.
        if _cache_key(added) == key:
            write_cached(added.code, key, prepared)
            # Mapped lists take memory only where they are read.
            prepared = read_cached(added.code, key) or prepared
    words = prepared.lists["all"]
    everyday = prepared.lists.get("everyday", words)
    lists = {
        "basic": everyday,
        "everyday": everyday,
        "familiar": everyday,
        "filtered": NO_WORDS,
        "verbs": words,
        "familiar_names": prepared.lists["names"],
        **prepared.lists,
    }
    missing = [] if added.everyday else ["basic", "everyday", "familiar"]
    return Language(
        added.code,
        added.name,
        alphabet,
        prepared.tile_set,
        one_letter_words=tuple(c for c in alphabet.vowels if c in prepared.tile_set.tiles),
        word_list=lists.__getitem__,
        missing_lists=frozenset(missing if added.verbs else [*missing, "verbs"]),
        triples=prepared.triples,
        notes=tuple(prepared.notes),
    )


def _cache_key(added: AddedLanguage) -> str:
    """A digest of the config, the files, and this package's code, which decides the format."""
    key = hashlib.sha256(ascii((added, unicodedata.unidata_version)).encode())
    for path in (*added.files, *sorted(Path(__file__).parent.glob("*.py"))):
        with opened(path) as file:
            key.update(hashlib.file_digest(file, "sha256").digest())
    return key.hexdigest()[:32]


def _prepare(added: AddedLanguage, alphabet: Alphabet) -> Prepared:
    file = WordFile(added.words, alphabet)
    words, names = file.words_and_names(capitalised_nouns=added.capitalises_nouns)
    if len(words) < FEWEST_WORDS:
        raise WordFileError(
            f"{added.words} has only {len(words)} words, and a game needs at least {FEWEST_WORDS}."
            + "".join(f" {note}" for note in file.notes())
        )
    lists, notes = {"all": words, "names": names}, file.notes()

    def listed_in(path: Path) -> tuple[WordList, WordList]:
        file = WordFile(path, alphabet)
        found, found_names = file.found_in(words, names)
        if not found:
            raise WordFileError(f"{path} has none of the words in {added.words}.")
        notes.extend(file.notes())
        return found, found_names

    if added.everyday:
        lists["everyday"], lists["familiar_names"] = listed_in(added.everyday)
    if added.verbs:
        lists["verbs"], _ = listed_in(added.verbs)
    if added.filtered:
        file = WordFile(added.filtered, alphabet)
        lists["filtered"] = file.words()
        if len(lists["filtered"]) > MOST_FILTERED:
            raise WordFileError(
                f"{added.filtered} has over {MOST_FILTERED:,} words. List only those to stop."
            )
        notes.extend(file.notes())
    try:
        tile_set = _tile_set(lists.get("everyday", words), alphabet)
    except ValueError:
        raise WordFileError(
            f"{added.everyday or added.words} has too few different letters, in its words of 3 to "
            "8 letters, to make a tile set from."
        ) from None
    return Prepared(lists, tile_set, sample_triples(words), notes)


def _tile_set(words: WordList, alphabet: Alphabet) -> TileSet:
    sample = {
        length: rows[:: len(rows) // _MOST_SAMPLED + 1] for length, rows in words.by_length.items()
    }
    return derive_tile_set(WordList(words.codes, sample), alphabet)
