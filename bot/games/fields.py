"""Types for the text in moves and options. `bot.games.validation` holds each field to its type.

A refusal or an event may repeat a field of letters as it is. Free text is only limited to one short
line, so it must still be escaped before it goes in a message.
"""

import re
from collections.abc import Sequence
from typing import Annotated

from msgspec import inspect

from bot.games.text import LONGEST_WORD, MOST_WORDS
from bot.games.validation import Format, LetterFormat
from bot.text import Message, msg

#: A crossword is built from one set of tiles, and Settlers of Banan is played with two.
MOST_GRID_TILES = 144
_MOST_TILES_NAMED = 2 * MOST_GRID_TILES


def letters(fewest: int, most: int, message: Message) -> LetterFormat:
    """A format for capital letters of the table's alphabet."""
    return LetterFormat(
        lambda alphabet: Format(re.compile(f"[{alphabet}]{{{fewest},{most}}}").fullmatch, message)
    )


def one_line(longest: int, *, may_be_empty: bool = False) -> Format:
    """Free text, with no line breaks, control characters or invisible characters."""

    def accepts(text: str) -> bool:
        if not text:
            return may_be_empty
        return len(text) <= longest and text.isprintable() and not text.isspace()

    return Format(
        accepts,
        msg("Type a few words on one line, in up to {longest} characters.", longest=longest),
    )


FITS_A_GRID = Format(
    lambda cells: len(cells) <= MOST_GRID_TILES,
    msg("A grid has at most {count} tiles.", count=MOST_GRID_TILES),
)
_NOT_A_WORD = msg("A word is up to {most} letters, in capitals.", most=LONGEST_WORD)

Letter = Annotated[str, letters(1, 1, msg("Name one letter, such as Q."))]
Word = Annotated[str, letters(1, LONGEST_WORD, _NOT_A_WORD)]
#: For a move that needs a word only sometimes, or whose rules have their own refusal for none.
WordOrBlank = Annotated[str, letters(0, LONGEST_WORD, _NOT_A_WORD)]
Words = Annotated[
    tuple[Word, ...],
    Format(
        lambda words: 1 <= len(words) <= MOST_WORDS,
        msg("Give from 1 to {most} words.", most=MOST_WORDS),
    ),
]
Tiles = Annotated[
    str, letters(0, _MOST_TILES_NAMED, msg("Name tiles that are in the game, in capitals."))
]


def allowed_numbers(options: type, name: str) -> Sequence[int]:
    """The numbers that an option may hold. Empty if the option isn't a bounded number."""
    struct = inspect.type_info(options)
    assert isinstance(struct, inspect.StructType)
    [declared] = (field.type for field in struct.fields if field.name == name)
    match declared:
        case inspect.IntType(ge=int(least), le=int(most)):
            return range(least, most + 1)
        case inspect.LiteralType(values=values):
            return [each for each in values if isinstance(each, int)]
    return ()
