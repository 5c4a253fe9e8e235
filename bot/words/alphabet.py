"""A language's letters, and how typed text is folded into them."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from string import ascii_uppercase

#: Letters that Unicode doesn't take apart into a plain letter and an accent.
_UNACCENTED = {"Æ": "AE", "Œ": "OE", "ẞ": "SS", "Ø": "O", "Ł": "L", "Đ": "D"}
_UNACCENTED |= {"Ð": "D", "Þ": "TH", "Ħ": "H", "·": ""}
#: Where İ is a tile it is the capital of i, with or without an accent. I is the dotless letter.
_DOTTED = dict.fromkeys("iÌÍÎÏ", "İ")

#: With A to Z, these fill two of Discord's menus. Slovak needs 17.
MOST_EXTRA_LETTERS = 24


@dataclass(frozen=True, eq=False)
class Alphabet:
    """A to Z, and any more letters that are tiles. Every other accent folds away."""

    #: Capitals that are tiles of their own, such as Ñ in Spanish.
    extra: str = ""
    #: Capitals that are spelled with other tiles, such as Ä with AE in German.
    spellings: Mapping[str, str] = field(default_factory=dict)
    #: Capitals that are vowels besides A, E, I, O and U, such as Y in Polish. Accents don't matter.
    extra_vowels: str = ""
    #: False makes I the capital of i even where İ is a tile. See `bot.words.undotted`.
    has_own_case: bool = True

    @cached_property
    def dots_capital_i(self) -> bool:
        return self.has_own_case and "İ" in self.extra

    @cached_property
    def letters(self) -> str:
        return ascii_uppercase + "".join(sorted(self.extra))

    @cached_property
    def vowels(self) -> str:
        vowels = {_unaccented(c)[0] for c in "AEIOU" + self.extra_vowels}
        return "".join(c for c in self.letters if _unaccented(c)[0] in vowels)

    @cached_property
    def respellings(self) -> Mapping[str, str]:
        """What a letter becomes, where that isn't its usual capital without the accent."""
        dotted = _DOTTED if self.dots_capital_i else {}
        return {**_UNACCENTED, **dotted, **self.spellings, **{c: c for c in self.extra}}

    def __str__(self) -> str:
        return " and ".join(filter(None, ("A to Z", ", ".join(self.extra))))

    def spells(self, word: str) -> bool:
        """Whether the word is made only of these letters, and isn't empty."""
        return bool(word) and not word.strip(self.letters)

    def fold(self, text: str) -> str:
        """Upper case, with no full-width forms, invisible characters or accents that tiles lack."""
        if text.isascii():
            return self.upper(text) if self.extra else text.upper()
        if self.spells(text):
            return text
        text = self.upper(unicodedata.normalize("NFKC", text))
        return text.translate(
            {ord(c): self.respellings.get(c) or _unaccented(c) for c in set(text)}
        )

    def upper(self, text: str) -> str:
        """As `str.upper`, but ß stays one letter, and i keeps its dot where İ is a tile."""
        if self.dots_capital_i:
            text = text.replace("i", "İ")
        return text.replace("ß", "ẞ").upper()

    def lower(self, text: str) -> str:
        """Small letters that `fold` turns back into these capitals."""
        if self.dots_capital_i:
            text = text.replace("I", "\N{LATIN SMALL LETTER DOTLESS I}").replace("İ", "i")
        return text.lower()

    def foldings(self, foreign: str) -> set[str]:
        """What another language's word folds to in each letter case: LIFT, and in Turkish LİFT."""
        return set(map(self.fold, (foreign.lower(), foreign.capitalize(), foreign.upper())))


@lru_cache(256)
def alphabetical(letter: str) -> str:
    """A sort key that puts Ñ after N."""
    return _unaccented(letter)[:1] + letter


def _unaccented(character: str) -> str:
    parts = unicodedata.normalize("NFKD", character)
    kept = (c for c in parts if unicodedata.category(c) not in ("Mn", "Cf"))
    return "".join(_UNACCENTED.get(c, c) for c in kept)
