"""The kinds of button and form that every crossword game has. A constraint declares its own."""

from bot.screens.controls import ControlKind

WORD = ControlKind[()]("word")
ARRANGE = ControlKind[()]("arrange")
LIFT = ControlKind[()]("lift")
SLIDE = ControlKind[()]("slide")
#: The checksum of the shared grid, once the player has confirmed.
CLEAR = ControlKind[str | None]("clear")
#: Whose grid, and a page.
CLAIMS = ControlKind[int | None, int | None]("claims")
#: Whose grid, and a claim's tag. assets/web/crossword/notes.js builds this and `EXPLAIN` too.
CHALLENGE = ControlKind[int, str]("challenge")
#: A claim's tag.
EXPLAIN = ControlKind[str]("explain")
