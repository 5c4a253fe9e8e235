"""What a table calls Split, Peel and Dump."""

import re
from typing import Annotated, NamedTuple

from bot.games.validation import Format

LONGEST_CALL = 12

#: What players call or type in a crossword game. A call can't be given one of these names.
COMMAND_WORDS = frozenset({
    "SPLIT", "PEEL", "DUMP", "BANANA", "BANANAS", "AUTOPEEL", "WORD", "SPOT", "MOVE", "ARRANGE",
    "LIFT", "CLEAR", "UNDO", "SORT", "SHUFFLE", "GIVE", "TAKE", "STASH", "THEME", "DEFINE",
    "APPEAL", "EXPLAIN", "CHALLENGE", "ACCEPT", "VOTE", "HINT", "HAND", "BOARD", "TABLE", "HELP",
    "RULES", "JOIN", "START", "STUCK", "LEAVE", "END", "REMOVE", "REMATCH",
})  # fmt: skip

#: Only letters, because messages and buttons show a call's name without escaping it.
_CallName = Annotated[
    str,
    Format(
        re.compile(f"[A-Za-z]{{1,{LONGEST_CALL}}}").fullmatch,
        f"A call is one word of up to {LONGEST_CALL} letters.",
    ),
]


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
