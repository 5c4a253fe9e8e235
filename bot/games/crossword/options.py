"""What a host can choose before the deal. A constraint that is off has a value that is false."""

import re
from enum import StrEnum
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from bot.games.fields import Tiles, one_line
from bot.games.validation import Format

#: Special values of `theme`: a theme for each player, or one for all that is drawn at the deal.
OWN_THEMES = "one each"
SURPRISE = "surprise me"

MOST_WORD_LIMIT = 99
MOST_CONSONANTS = 25
MIN_LENGTHS = range(3, 9)
LONGEST_THEME = 40
LONGEST_CALL = 12

#: What players call or type in a crossword game. A call can't be given one of these names.
COMMAND_WORDS = frozenset({
    "SPLIT", "PEEL", "DUMP", "BANANA", "BANANAS", "AUTOPEEL", "WORD", "SPOT", "MOVE", "ARRANGE",
    "LIFT", "CLEAR", "UNDO", "SORT", "SHUFFLE", "GIVE", "TAKE", "STASH", "THEME", "DEFINE",
    "APPEAL", "EXPLAIN", "CHALLENGE", "ACCEPT", "VOTE", "HINT", "HAND", "BOARD", "TABLE", "HELP",
    "RULES", "JOIN", "START", "STUCK", "LEAVE", "END", "REMOVE", "REMATCH",
})  # fmt: skip

_ThemeOrShape = Annotated[str, one_line(LONGEST_THEME, may_be_empty=True)]
#: Only letters, because messages and buttons show a call's name without escaping it.
_CallName = Annotated[
    str,
    Format(
        re.compile(f"[A-Za-z]{{1,{LONGEST_CALL}}}").fullmatch,
        f"A call is one word of up to {LONGEST_CALL} letters.",
    ),
]


class Checks(StrEnum):
    #: A placement that makes a non-word is refused.
    STRICT = "strict"
    #: Words are inspected only at Bananas.
    HONOUR = "honour"


class Length(StrEnum):
    FULL = "full"
    HALF = "half"
    QUICK = "quick"


class PeelRule(StrEnum):
    ANYONE = "anyone"
    TOGETHER = "together"


class Calls(NamedTuple):
    split: _CallName = "Split"
    peel: _CallName = "Peel"
    dump: _CallName = "Dump"

    def objection(self) -> str | None:
        """Why these names could be mistaken for something else, or None."""
        for usual, name in zip(Calls(), self, strict=True):
            if name.upper() in COMMAND_WORDS - {usual.upper()}:
                return f"{usual} can't be called {name}, which already means something else."
        if len({name.upper() for name in self}) < len(self):
            return "Each call needs a name of its own."
        return None


class Options(Struct, frozen=True, omit_defaults=True):
    checks: Checks = Checks.STRICT
    length: Length = Length.FULL
    stash: bool = False
    theme: _ThemeOrShape = ""
    relations: bool = False
    made_up: bool = False
    sayable: bool = True
    calls: Calls = Calls()
    #: The deal replaces a preset with its number.
    word_limit: Annotated[int, Meta(ge=0, le=MOST_WORD_LIMIT)] | Literal["medium", "high"] = 0
    min_length: Literal[0, 3, 4, 5, 6, 7, 8] = 0
    shape: _ThemeOrShape = ""
    no_es: bool = False
    consonants: Annotated[int, Meta(ge=0, le=MOST_CONSONANTS)] = 0
    collaboration: bool = False
    peel: PeelRule = PeelRule.ANYONE
    #: The daily puzzle's hand. It makes a game for one player, with no bunch and no appeals.
    puzzle: Tiles = ""

    @property
    def call_names(self) -> Calls:
        return self.calls if self.made_up else Calls()
