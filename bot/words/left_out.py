"""A tally of the entries that a word file loses, and what its host is told about them."""

import unicodedata
from collections import Counter, defaultdict
from enum import StrEnum
from pathlib import Path

from bot.words.alphabet import Alphabet
from bot.words.files import WordFileError

LONGEST_WORD = 50

_EXAMPLES = 3
_MOST_LETTERS_NAMED = 12
#: A file is refused if it would lose a greater share of its entries for one of these causes.
#: Real lists have many names and possessives, but few words in letters that aren't their own.
_MOST_NAMES = 0.5
_MOST_UNSPELLABLE = 0.5
_MOST_WITHOUT_TILES = 0.02
_MOST_WITH_SYMBOLS = 0.02
#: What letters become in the wrong encoding, as Polish ł becomes ³.
_SYMBOLS = frozenset("¡¢£¤¥¦§¨©ª«¬®¯°±²³µ¶¹º»¼½¾¿÷\ufffd")


class Reason(StrEnum):
    NAME = "names or abbreviations"
    NOT_ONE_WORD = "with a space, digit or punctuation"
    SYMBOL = "with a symbol"
    NO_TILE = "with a letter that is no tile"
    LENGTH = f"of one letter, or over {LONGEST_WORD}"
    UNLISTED = "not in the dictionary"


class LeftOut:
    def __init__(self, path: Path, alphabet: Alphabet) -> None:
        self._path = path
        self._alphabet = alphabet
        #: All the file's entries, including those that are kept.
        self.entries = 0
        self._counts: Counter[Reason] = Counter()
        self._examples: dict[Reason, list[str]] = defaultdict(list)
        self._letters_without_tiles: Counter[str] = Counter()

    def add(self, reason: Reason, entry: str) -> None:
        self._counts[reason] += 1
        examples = self._examples[reason]
        if len(examples) < _EXAMPLES and (shown := repr(entry[:30])) not in examples:
            examples.append(shown)

    def add_unspellable(self, entry: str, folded: str) -> None:
        misfits = set(folded).difference(self._alphabet.letters)
        if not _SYMBOLS.isdisjoint(entry):
            self.add(Reason.SYMBOL, entry)
        elif misfits and all(map(_is_letter, misfits)):
            self.add(Reason.NO_TILE, entry)
            self._letters_without_tiles.update(sorted(misfits))
        else:
            self.add(Reason.NOT_ONE_WORD, entry)

    def notes(self) -> list[str]:
        """A line for the host, if anything was left out."""
        if not self._counts:
            return []
        causes = "; ".join(self._described(reason) for reason, _ in self._counts.most_common())
        total = f"{self._counts.total():,} of {self.entries:,} entries"
        return [f"{self._path}: left out {total}: {causes}."]

    def require_few(self) -> None:
        """Raise `WordFileError` if the file would lose much."""
        limits = {
            Reason.SYMBOL: (
                _MOST_WITH_SYMBOLS,
                "The file may be in another encoding. " + how_to_convert(self._alphabet),
            ),
            Reason.NO_TILE: (_MOST_WITHOUT_TILES, self._fix_for_letters()),
            Reason.NOT_ONE_WORD: (
                _MOST_UNSPELLABLE,
                "Put one word on each line, with nothing after it but a count.",
            ),
            Reason.LENGTH: (_MOST_UNSPELLABLE, "Put one word on each line."),
            Reason.NAME: (
                _MOST_NAMES,
                "If the language capitalises its nouns, set capitalised_nouns: true. "
                "To keep every entry, put the file in lower case.",
            ),
        }
        for reason, (most, fix) in limits.items():
            if self._counts[reason] > most * self.entries:
                raise WordFileError(
                    f"{self._path} would lose too many of its {self.entries:,} entries: "
                    f"{self._described(reason)}. {fix}"
                )

    def _described(self, reason: Reason) -> str:
        text = f"{self._counts[reason]:,} {reason}, such as {', '.join(self._examples[reason])}"
        if reason is not Reason.NO_TILE:
            return text
        commonest = self._letters_without_tiles.most_common(_MOST_LETTERS_NAMED)
        return f"{text} ({', '.join(f'{letter} in {count:,}' for letter, count in commonest)})"

    def _fix_for_letters(self) -> str:
        commonest = [c for c, _ in self._letters_without_tiles.most_common(_MOST_LETTERS_NAMED)]
        tiles = f"The tiles are {self._alphabet}"
        if latin := "".join(c for c in commonest if unicodedata.name(c, "").startswith("LATIN")):
            letters = self._alphabet.extra + latin
            return f"{tiles}. Set letters: {letters}, or give those letters spellings."
        return f"{tiles}, and only the Latin script can be played."


def _is_letter(character: str) -> bool:
    # Some apostrophes are modifier letters.
    return character.isalpha() and unicodedata.category(character) != "Lm"


def how_to_convert(alphabet: Alphabet) -> str:
    """Advice that names an older encoding which has the alphabet's letters."""
    encodings = (f"ISO-8859-{part}" for part in (2, 9, 13, 16, 3))
    letters = alphabet.extra
    fitting = (each for each in encodings if len(letters.encode(each, "ignore")) == len(letters))
    return f"Convert it, as with iconv -f {next(fitting, 'ITS-ENCODING')} -t UTF-8."
