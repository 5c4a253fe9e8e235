"""A language as a value, and those that are built in."""

import gzip
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, partial

from assets import ASSETS
from bot.text import Text
from bot.text.formats import language_name
from bot.words.alphabet import Alphabet
from bot.words.tile_set import TileSet
from bot.words.word_list import WordList

#: The word lists that a language has. docs/contributors/word-lists.md says what each holds.
LISTS = ("all", "basic", "everyday", "familiar", "filtered", "verbs")


@dataclass(frozen=True, eq=False)
class Language:
    #: Stored with each table, so it must never change.
    code: str
    name: str
    alphabet: Alphabet = field(repr=False)
    tile_set: TileSet = field(repr=False)
    #: For the first rung of Ascending Setanagrams.
    one_letter_words: tuple[str, ...] = field(repr=False)
    #: Gives one of `LISTS`, in capitals. The first call for each may be slow.
    word_list: Callable[[str], WordList] = field(repr=False)
    #: The lists that the language has no source for. Each holds every word instead.
    missing_lists: frozenset[str] = frozenset()
    #: What its speakers call it, if that is known.
    own_name: str = ""
    #: For an added language, the counts that its sayability model is made from.
    triples: Mapping[str, int] | None = field(default=None, repr=False)
    #: For an added language, lines that tell its host what its files lost.
    notes: tuple[str, ...] = field(default=(), repr=False)

    @property
    def title(self) -> Text:
        """Its name for a reader. One that a host added keeps the name that they gave it."""
        return language_name(self.code) if self.code in BUILT_IN else self.name

    @property
    def tiles(self) -> str:
        return self.tile_set.tiles


def asset_name(code: str, word_list: str) -> str:
    """Where one of a built-in language's lists is, within the assets."""
    prefix = "" if code == "en" else f"{code}-"
    return f"words/{prefix}{word_list}.txt.gz"


@cache
def _shipped_list(code: str, name: str) -> WordList:
    with gzip.open(ASSETS / asset_name(code, name), "rt", encoding="utf-8") as lines:
        return WordList.of(map(str.rstrip, lines))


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

# These two tile sets are what `python -m tools.tune_tiles` prints.
SPANISH = Language(
    "es",
    "Spanish",
    Alphabet("Ñ"),
    TileSet.parse(
        counts="A19 B3 C6 D5 E14 F2 G3 H2 I11 J2 L6 M5 N7 Ñ1 O15 P4 Q1 R9 S8 T6 U7 V3 X1 Y2 Z2",
        awkwardness="AO2 EINRS3 CDLTU4 MP5 BGV6 F7 HJ8 YZ9 Ñ14 X18 KQW24",
        vowel_share=0.46,
        stash="ÑXYZ",
        groups=("ABMÑX CDEFHK GIJLT NPRUWZ OQSVY", "AFMXZ BCRUVW DEJKNÑ GOPQT HILSY"),
    ),
    ("A", "E", "O", "U", "Y"),
    partial(_shipped_list, "es"),
    own_name="Español",
)

FRENCH = Language(
    "fr",
    "French",
    Alphabet(spellings={"Œ": "OE"}),
    TileSet.parse(
        counts="A12 B4 C6 D4 E19 F3 G4 H2 I12 J1 K1 L6 M5 N7 O10 P5 Q1 R9 S9 T8 U9 V3 X2 Y1 Z1",
        awkwardness="E2 AINORSTU3 CL4 BDMP5 FGV6 H7 X10 YZ11 J12 K17 QW24",
        vowel_share=0.43,
        stash="JKYZ",
        groups=("ANQTY BCILZ DJOPSW EHKMX FGRUV", "ABFJS CHINX DKLRU EGQVY MOPTWZ"),
    ),
    ("A", "O", "Y"),
    partial(_shipped_list, "fr"),
    own_name="Français",
)

BUILT_IN = {each.code: each for each in (ENGLISH, SPANISH, FRENCH)}
