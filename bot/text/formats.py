"""Lists, numbers and durations, each as the reader's language writes them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal

from babel.lists import format_list
from babel.numbers import format_decimal, format_percent
from babel.units import format_unit

from bot.text.locales import Writer
from bot.text.message import Argument, Message, Text, markup, msg

_MOST_LISTED = 5


def joined(separator: str, parts: Iterable[Text | None]) -> Message:
    """The parts that aren't blank, with punctuation or a line break between them."""
    kept = tuple(filter(None, parts))
    return Message(_joined, separator, kept) if kept else _NOTHING


def sentences(*parts: Text | None) -> Message:
    """Whole sentences, one after another."""
    return joined(" ", parts)


def listed(items: Iterable[Argument], conjunction: Literal["and", "or"] = "and") -> Message:
    """One or more items, as in "A, B and C"."""
    return Message(_listed, tuple(items), conjunction == "or")


def abridged(items: Sequence[Argument]) -> Message:
    """Like `listed`, but a long list is cut short: "A, B, C, D and 7 more"."""
    if len(items) <= _MOST_LISTED:
        return listed(items)
    shown = items[: _MOST_LISTED - 1]
    return listed([*shown, msg("{count} more", count=len(items) - len(shown))])


def number(value: float, pattern: str | None = None) -> Message:
    """With thousands marked, or to a CLDR pattern such as "0.0"."""
    return Message(_number, value, pattern)


def percent(share: float) -> Message:
    return Message(_percent, share)


def labelled(label: Text, value: Argument) -> Message:
    """As in "Length: quick". French has a space before the colon."""
    return msg("{label}: {value}", label=label, value=value)


def as_markdown(text: Text) -> Message:
    """For a field that the page will format. Any other is sent with its names unescaped."""
    return Message(_as_markdown, text) if text else _NOTHING


def channel(channel_id: int | None) -> Message:
    """A link to a channel or a thread in Discord."""
    return markup(f"<#{channel_id}>")


def language_name(code: str) -> Message:
    return Message(_language_name, code)


def duration(seconds: float) -> Message:
    """In its two largest units, as in "3 mins 5 secs"."""
    minutes, seconds = divmod(round(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return sentences(
        Message(_amount, hours, "hour") if hours else None,
        Message(_amount, minutes, "minute") if minutes else None,
        Message(_amount, seconds, "second") if not hours and (seconds or not minutes) else None,
    )


def _joined(writer: Writer, separator: str, parts: tuple[Text, ...]) -> str:
    return separator.join(map(writer.write, parts))


def _as_markdown(writer: Writer, text: Text) -> str:
    return writer.locale.markdown(text)


def _nothing(writer: Writer) -> str:
    return ""


def _listed(writer: Writer, items: tuple[Argument, ...], is_choice: bool) -> str:
    written = list(map(writer, items))
    return format_list(written, "or" if is_choice else "standard", writer.locale.formats)


def _number(writer: Writer, value: float, pattern: str | None) -> str:
    return format_decimal(value, pattern, writer.locale.formats)


def _language_name(writer: Writer, code: str) -> str:
    return str(writer.locale.formats.languages.get(code, code))


@lru_cache(1024)
def _percent(writer: Writer, share: float) -> str:
    return format_percent(share, locale=writer.locale.formats)


@lru_cache(1024)
def _amount(writer: Writer, count: int, unit: str) -> str:
    return format_unit(count, f"duration-{unit}", "short", locale=writer.locale.formats)


_NOTHING = Message(_nothing)
