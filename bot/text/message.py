"""A message, and the functions that mark an English template for translation.

`python -m tools.messages` finds templates by these functions' names, so each must be a literal.
"""

from collections.abc import Callable
from functools import cache
from typing import TypeVarTuple

from bot.text.locales import IN_ENGLISH, Writer

Arguments = TypeVarTuple("Arguments")


class Message:
    """Text in no language yet. A `Writer` words it, by calling `write(writer, *arguments)`.

    It can be compared and pickled, so `write` is a module-level function.
    """

    __slots__ = ("arguments", "write")

    def __init__(self, write: Callable[[Writer, *Arguments], str], *arguments: *Arguments) -> None:
        self.write: Callable[..., str] = write
        self.arguments: tuple[object, ...] = arguments

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (
            self.write is other.write and self.arguments == other.arguments
        )

    def __hash__(self) -> int:
        return hash(str(self))

    def __bool__(self) -> bool:
        """A join of nothing is false, like an empty string."""
        return bool(self.arguments)

    def __str__(self) -> str:
        """In English, for logs, the command line and the names of slash commands' choices."""
        return IN_ENGLISH.plain(self)

    def __repr__(self) -> str:
        return f"Message({str(self)!r})"


#: A string is a name, a word or tiles. It is never translated, and is escaped in Markdown.
Text = Message | str
Argument = Text | int | float
_Named = dict[str, Argument]

#: The context of `typed` entries in a catalogue.
TYPED = "typed: separate with commas"


def msg(template: str, /, **arguments: Argument) -> Message:
    """A whole sentence or label, as in `msg("**{name}** peels.", name=name)`."""
    return Message(_translated, template, arguments) if arguments else _fixed(template)


def plural(one: str, several: str, /, count: int, **arguments: Argument) -> Message:
    """A sentence whose form depends on `count`, which its templates may also show."""
    return Message(_counted, one, several, count, arguments | {"count": count})


def in_context(context: str, template: str, /, **arguments: Argument) -> Message:
    """Like `msg`, for English that has another meaning elsewhere. The context tells translators."""
    return Message(_in_context, context, template, arguments)


def typed(ways: str, /) -> Message:
    """The ways to type one thing, as in `typed("yes, y, yeah")`. See `bot.games.text.means`."""
    return Message(_in_context, TYPED, ways, {})


def markup(template: str, /, **arguments: Argument) -> Message:
    """Markdown or punctuation with no words of its own, so it is neither translated nor escaped."""
    return Message(_filled, template, arguments)


@cache
def _fixed(template: str) -> Message:
    """Half of a screen's messages have no arguments, and every screen can share those."""
    return Message(_looked_up, template)


def _looked_up(writer: Writer, template: str) -> str:
    return writer.locale.translations.gettext(template)


def _filled(writer: Writer, template: str, named: _Named) -> str:
    if not named:
        return template
    worded = {}
    for name, value in named.items():
        worded[name] = writer.write(value)
    return template.format_map(worded)


def _translated(writer: Writer, template: str, named: _Named) -> str:
    return _filled(writer, writer.locale.translations.gettext(template), named)


def _counted(writer: Writer, one: str, several: str, count: int, named: _Named) -> str:
    return _filled(writer, writer.locale.translations.ngettext(one, several, abs(count)), named)


def _in_context(writer: Writer, context: str, template: str, named: _Named) -> str:
    return _filled(writer, writer.locale.translations.pgettext(context, template), named)
