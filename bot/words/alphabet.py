"""A language's letters, and how typed text is folded into them."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from string import ascii_uppercase

#: Letters that Unicode doesn't take apart into a plain letter and an accent.
_UNACCENTED = {"Æ": "AE", "Œ": "OE", "ẞ": "SS", "Ø": "O", "Ł": "L", "Đ": "D"}
_UNACCENTED |= {"Ð": "D", "Þ": "TH", "Ħ": "H", "·": ""}


@dataclass(frozen=True, eq=False)
class Alphabet:
    """A to Z, and any more letters that are tiles. Every other accent folds away."""

    #: Capitals that are tiles of their own, such as Ñ in Spanish.
    extra: str = ""
    #: Capitals that are spelled with other tiles, such as Ä with AE in German.
    spellings: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def letters(self) -> str:
        return ascii_uppercase + "".join(sorted(self.extra))

    @cached_property
    def vowels(self) -> str:
        return "".join(c for c in self.letters if _unaccented(c)[0] in "AEIOU")

    @cached_property
    def respellings(self) -> Mapping[str, str]:
        """What each capital becomes, where that isn't found by dropping its accent."""
        return {**_UNACCENTED, **self.spellings, **{letter: letter for letter in self.extra}}

    def __str__(self) -> str:
        return " and ".join(filter(None, ("A to Z", ", ".join(self.extra))))

    def spells(self, word: str) -> bool:
        """Whether the word is made only of these letters, and isn't empty."""
        return bool(word) and not word.strip(self.letters)

    def fold(self, text: str) -> str:
        """Upper case, with no full-width forms, invisible characters or accents that tiles lack."""
        if text.isascii():
            return text.upper()
        text = unicodedata.normalize("NFKC", text).replace("ß", "ẞ").upper()
        return text.translate(
            {ord(c): self.respellings.get(c) or _unaccented(c) for c in set(text)}
        )


@lru_cache(256)
def alphabetical(letter: str) -> str:
    """A sort key that puts Ñ after N."""
    return _unaccented(letter)[:1] + letter


def _unaccented(character: str) -> str:
    parts = unicodedata.normalize("NFKD", character)
    kept = (c for c in parts if unicodedata.category(c) not in ("Mn", "Cf"))
    return "".join(_UNACCENTED.get(c, c) for c in kept)
