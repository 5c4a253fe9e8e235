"""What a table calls Split, Peel, Dump and Bananas."""

import re
from typing import Annotated, NamedTuple

from bot.games.validation import Format
from bot.text import Message, Text, in_context, msg

LONGEST_CALL = 12

#: What players call or type in a crossword game. A call can't be given one of these names.
COMMAND_WORDS = frozenset({
    "SPLIT", "PEEL", "DUMP", "BANANA", "BANANAS", "AUTOPEEL", "WORD", "SPOT", "MOVE", "ARRANGE",
    "LIFT", "CLEAR", "UNDO", "SORT", "SHUFFLE", "GIVE", "TAKE", "STASH", "THEME", "DEFINE",
    "APPEAL", "EXPLAIN", "CHALLENGE", "ACCEPT", "VOTE", "HINT", "HAND", "BOARD", "TABLE", "HELP",
    "RULES", "JOIN", "START", "STUCK", "LEAVE", "END", "REMOVE", "REMATCH",
})  # fmt: skip

#: Only letters, so that a call can be typed as one word.
_CallName = Annotated[
    str,
    Format(
        re.compile(f"[A-Za-z]{{1,{LONGEST_CALL}}}").fullmatch,
        msg("A call is one word of up to {longest} letters.", longest=LONGEST_CALL),
    ),
]


class ShownCalls(NamedTuple):
    split: Text
    peel: Text
    dump: Text
    bananas: Text


USUAL_CALLS = ShownCalls(
    in_context("call", "Split"),
    in_context("call", "Peel"),
    in_context("call", "Dump"),
    in_context("call", "Bananas"),
)


class Calls(NamedTuple):
    split: _CallName = "Split"
    peel: _CallName = "Peel"
    dump: _CallName = "Dump"
    bananas: _CallName = "Bananas"

    @property
    def shown(self) -> ShownCalls:
        """A usual name is translated, and one that the table chose is not."""
        if self == _DEFAULT_CALLS:
            return USUAL_CALLS
        names = zip(self, _DEFAULT_CALLS, USUAL_CALLS, strict=True)
        return ShownCalls(*(usual if name == default else name for name, default, usual in names))

    def objection(self) -> Message | None:
        """Why these names could be mistaken for something else, or None."""
        for name, default, usual in zip(self, _DEFAULT_CALLS, USUAL_CALLS, strict=True):
            if name.upper() in COMMAND_WORDS - {default.upper()}:
                return name_is_taken(usual, name)
        if len({name.upper() for name in self}) < len(self):
            return msg("Each call needs a name of its own.")
        return None


_DEFAULT_CALLS = Calls()


def name_is_taken(call: Text, name: str) -> Message:
    return msg(
        "{call} can't be called {name}, which already means something else.", call=call, name=name
    )
