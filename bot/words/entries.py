"""The words in a host's file: which entries count, and which are names."""

import re
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from pathlib import Path

from bot.words.alphabet import Alphabet
from bot.words.files import LATIN_1, WordFileError, encoding_of, pieces_of
from bot.words.left_out import LONGEST_WORD, LeftOut, Reason, how_to_convert
from bot.words.word_list import LONGEST_IN_SET, WordList

_COMMENT = re.compile(r"(?:#|;|//).*")
_PADDING = " \t\x1a\xa0\ufeff"
#: A word, perhaps in a spreadsheet's quotes, and then nothing but numbers.
_WITH_COUNT = re.compile(r'"?([^\s,"]++)"?(?:[\s,"]++(?:-?\d[\d\s.,eE+%"-]*+)?)?')
_WITH_AFFIX_FLAGS = re.compile(r"^[^\s/]++/\S", re.MULTILINE)
#: Flags in capitals, unlike the rest of en/of or km/h.
_STEM = re.compile(r"([^/]++)/[A-Z]++")
#: A plain list may have a few flags left in it, as Debian's Irish has.
_MOST_WITH_FLAGS = 0.1
#: With a smaller share of its entries in ordinary case, a file's capitals don't mark names.
_FEWEST_ORDINARY = 0.05
#: A `WordList` also holds its short words as strings. Polish has a fifth as many as this.
MOST_SHORT_WORDS = 200_000


class _Case(Enum):
    LOWER = auto()
    CAPITALISED = auto()
    OTHER = auto()


class WordFile:
    """A file's entries, folded. Its words can be taken once. Raises `WordFileError`."""

    def __init__(self, path: Path, alphabet: Alphabet) -> None:
        self._path = path
        self._alphabet = alphabet
        self._left_out = LeftOut(path, alphabet)
        #: Words are held many to a string, with spaces between, at about a byte a letter.
        self._batches: dict[_Case, list[bytes]] = {case: [] for case in _Case}
        self._counts = dict.fromkeys(_Case, 0)
        self._first_entry = ""
        self._with_flags = 0
        #: If the file was read as Latin-1, its characters.
        self._latin_1: set[str] = set()
        #: The extra letters that none of its words has.
        self._unused: list[str] = []
        encoding = encoding_of(path)
        for piece in pieces_of(path, encoding):
            self._read(_COMMENT.sub("", piece))
            if encoding in LATIN_1:
                self._latin_1.update(piece)
        self._require_letters_fit_encoding()
        if not self._left_out.entries:
            raise WordFileError(f"{path} has no words. Put one on each line.")
        if self._is_hunspell():
            raise WordFileError(
                f"{path} is a Hunspell dictionary, which needs its affix file to make words. "
                "Make a plain list. For every form: unmunch NAME.dic NAME.aff > words.txt "
                "(from hunspell-tools). If that fails, as for Turkish, take the stems: "
                "tail -n +2 NAME.dic | cut -d/ -f1 > words.txt"
            )
        self._left_out.require_few()

    def words_and_names(self, *, capitalised_nouns: bool) -> tuple[WordList, WordList]:
        """The words that count, and those that are there only as names or abbreviations."""
        ordinary = [_Case.LOWER, _Case.CAPITALISED] if capitalised_nouns else [_Case.LOWER]
        in_ordinary_case = sum(self._counts[case] for case in ordinary)
        if in_ordinary_case < _FEWEST_ORDINARY * sum(self._counts.values()):
            ordinary = list(_Case)
        words = WordList.of(self._taken(ordinary))
        self._require_few_short(words)
        names = WordList.of(self._lacking_from(words))
        self._require_few_short(names)
        self._left_out.require_few()
        self._unused = [c for c in self._alphabet.extra if c not in words.codes.letters]
        return words, names

    def words(self) -> WordList:
        """Every word, whatever its case."""
        return WordList.of(self._taken(_Case))

    def found_in(self, words: WordList, names: WordList) -> tuple[WordList, WordList]:
        """Those of a dictionary's words, and of its names, that this file has in any case."""
        found = WordList.of(self._listed(words, names))
        return found.only(words.__contains__), found.only(names.__contains__)

    def notes(self) -> list[str]:
        """Lines that tell the host what was left out, or may have been misread."""
        notes = self._left_out.notes()
        if letters := sorted({c.lower() for c in self._latin_1 if c.isalpha() and not c.isascii()}):
            notes.append(
                f"{self._path} isn't UTF-8, so it was read as Latin-1, with the letters "
                f"{''.join(letters)}. If those are wrong, convert it to UTF-8."
            )
        if self._unused:
            notes.append(
                f"{self._path} has no word with {', '.join(self._unused)}. If it should have, "
                "it may have been converted from the wrong encoding."
            )
        return notes

    def _read(self, piece: str) -> None:
        self._with_flags += len(_WITH_AFFIX_FLAGS.findall(piece)) if "/" in piece else 0
        entries = [
            entry
            for line in piece.splitlines()
            if (entry := line if line.isalpha() else _word_of(line))
        ]
        if not entries:
            return
        self._first_entry = self._first_entry or entries[0]
        self._left_out.entries += len(entries)
        folded = self._alphabet.fold("\n".join(entries)).split("\n")
        letters = self._alphabet.letters
        lower: list[str] = []
        capitalised: list[str] = []
        other: list[str] = []
        for entry, word in zip(entries, folded, strict=True):
            if word.strip(letters):
                self._left_out.add_unspellable(entry, word)
            elif not 1 < len(word) <= LONGEST_WORD:
                self._left_out.add(Reason.LENGTH, entry)
            elif entry.islower():
                lower.append(word)
            else:
                (capitalised if entry[1:].islower() else other).append(word)
        for case, words in zip(_Case, (lower, capitalised, other), strict=True):
            self._batches[case].append(" ".join(words).encode())
            self._counts[case] += len(words)

    def _require_letters_fit_encoding(self) -> None:
        lacking = [c for c in self._alphabet.extra if not c.encode("cp1252", "ignore")]
        if lacking and self._latin_1:
            raise WordFileError(
                f"{self._path} isn't UTF-8, and Latin-1 has no {lacking[0]}. "
                + how_to_convert(self._alphabet)
            )

    def _is_hunspell(self) -> bool:
        entries, first = self._left_out.entries, self._first_entry
        is_dic = self._path.suffix.lower() == ".dic"
        # Hunspell's first line is a rough count of the rest.
        starts_with_count = bool(re.fullmatch("[0-9]{1,9}", first)) and (
            is_dic or entries / 2 <= int(first) <= entries * 2
        )
        has_affix_file = is_dic and self._path.with_suffix(".aff").exists()
        return starts_with_count or has_affix_file or self._with_flags > _MOST_WITH_FLAGS * entries

    def _taken(self, cases: Iterable[_Case]) -> Iterator[str]:
        """The words in these cases. Each batch is freed as it is read."""
        for case in cases:
            batches = self._batches[case]
            batches.reverse()
            while batches:
                yield from batches.pop().decode().split()

    def _lacking_from(self, words: WordList) -> Iterator[str]:
        for word in self._taken(_Case):
            if word not in words:
                self._left_out.add(Reason.NAME, word)
                yield word

    def _listed(self, words: WordList, names: WordList) -> Iterator[str]:
        for word in self._taken(_Case):
            if word in words:
                yield word
            elif word in names:
                self._left_out.add(Reason.NAME, word)
                yield word
            else:
                self._left_out.add(Reason.UNLISTED, word)

    def _require_few_short(self, words: WordList) -> None:
        if (short := words.count_up_to(LONGEST_IN_SET)) > MOST_SHORT_WORDS:
            raise WordFileError(
                f"{self._path} has {short:,} words of up to {LONGEST_IN_SET} letters, and the "
                f"limit is {MOST_SHORT_WORDS:,}. Use a list of real words."
            )


def _word_of(line: str) -> str:
    entry = line.strip(_PADDING)
    return found[1] if (found := _STEM.fullmatch(entry) or _WITH_COUNT.fullmatch(entry)) else entry
