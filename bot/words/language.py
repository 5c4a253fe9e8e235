"""A language as a value, and those that are built in. `python -m tools.tune_tiles` made the tiles."""

import gzip
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path

from assets import ASSETS
from bot.words.alphabet import Alphabet
from bot.words.files import word_set
from bot.words.tile_set import TileSet

#: The word lists that a language has. docs/words.md says what each holds.
LISTS = ("all", "basic", "everyday", "filtered", "verbs")


@dataclass(frozen=True, eq=False)
class Language:
    #: It is stored with each table.
    code: str
    name: str
    alphabet: Alphabet = field(repr=False)
    tile_set: TileSet = field(repr=False)
    #: For the first rung of Ascending Setanagrams.
    one_letter_words: tuple[str, ...] = field(repr=False)
    #: Gives one of `LISTS`, in capitals. The first call for each may be slow.
    word_list: Callable[[str], frozenset[str]] = field(repr=False)
    #: If false, its list of verbs holds every word.
    knows_verbs: bool = True
    #: What its speakers call it, if that is known.
    own_name: str = ""

    @property
    def tiles(self) -> str:
        return self.tile_set.tiles


def folder_of(code: str) -> Path:
    """Where a built-in language's word lists are."""
    return ASSETS / "words" if code == "en" else ASSETS / "words" / code


@cache
def _shipped_list(code: str, name: str) -> frozenset[str]:
    packed = (folder_of(code) / f"{name}.txt.gz").read_bytes()
    return word_set(gzip.decompress(packed).decode())


ENGLISH = Language(
    "en",
    "English",
    Alphabet(),
    TileSet.parse(
        counts="A13 B3 C3 D6 E18 F3 G4 H3 I12 J2 K2 L5 M3 N8 O11 P3 Q2 R9 S6 T9 U6 V3 W3 X2 Y3 Z2",
        awkwardness="ES2 ALNRT3 DGIOU4 BCFHMPY6 KW8 VXZ11 J15 Q24",
        vowel_share=0.41,
        stash="JKXZ",
        groups=("APTV BEHMZ CFJKOR DGNQUY ILSWX", "ADFWZ BEHXY CJKLOS GNQTU IMPRV"),
    ),
    ("A", "I", "O"),
    partial(_shipped_list, "en"),
)

SPANISH = Language(
    "es",
    "Spanish",
    Alphabet("Ñ"),
    #TILES es
    ENGLISH.tile_set,
    #END
    ("A", "E", "O", "U", "Y"),
    partial(_shipped_list, "es"),
    own_name="Español",
)

FRENCH = Language(
    "fr",
    "French",
    Alphabet(spellings={"Œ": "OE"}),
    #TILES fr
    ENGLISH.tile_set,
    #END
    ("A", "O", "Y"),
    partial(_shipped_list, "fr"),
    own_name="Français",
)

BUILT_IN = {each.code: each for each in (ENGLISH, SPANISH, FRENCH)}
