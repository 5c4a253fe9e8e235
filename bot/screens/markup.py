"""Discord's Markdown, and a few small layouts. None has words of its own."""

from datetime import datetime

from babel.dates import format_skeleton

from bot.text import Message, Text, joined, markup
from bot.text.locales import Writer
from bot.text.message import Argument


def cut(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


def shortened(name: Text, longest: int) -> Text:
    """A name, cut to this length. The bot's own stand-in for a name is left whole."""
    return cut(name, longest) if isinstance(name, str) else name


def lines(*parts: Text | None) -> Message:
    return joined("\n", parts)


def dotted(*parts: Text | None) -> Message:
    """The parts that aren't blank, on one line."""
    return joined(" · ", parts)


def heading(text: Text, level: int = 3) -> Message:
    return markup("#" * level + " {text}", text=text)


def small(text: Text | None) -> Text:
    return markup("-# {text}", text=text) if text else ""


def bold(text: Argument) -> Message:
    return markup("**{text}**", text=text)


def bullet(text: Text) -> Message:
    return markup("- {text}", text=text)


def code(text: str | int) -> Message:
    """Fixed-width text. Nothing can be escaped there, so its backticks are dropped."""
    return markup(f"`{str(text).replace('`', '')}`")


def marked(emoji: Text, text: Text) -> Message:
    return joined(" ", (emoji, text))


def timestamp(unix_time: float, style: str) -> Message:
    """Discord shows it in the reader's own language and zone. `style` is one of its letters."""
    return markup(f"<t:{round(unix_time)}:{style}>")


def countdown(unix_time: float) -> Message:
    """Shows as "in 2 minutes", and Discord keeps it up to date."""
    return timestamp(unix_time, "R")


def local_time(moment: datetime, skeleton: str) -> Message:
    """For where Discord has no timestamps. `skeleton` lists CLDR's fields, as in "EHm"."""
    return Message(_local_time, moment.replace(tzinfo=None), skeleton)


def _local_time(writer: Writer, moment: datetime, skeleton: str) -> str:
    return format_skeleton(skeleton, moment, locale=writer.locale.formats)


def place(rank: int) -> Text:
    return {1: "🥇", 2: "🥈", 3: "🥉"}.get(rank) or code(f"{rank:>2}")


def mention(user_id: int) -> Message:
    """A mention. It pings only if the screen lists that user in its `pings`."""
    return markup(f"<@{user_id}>")


def role_mention(role_id: int) -> Message:
    return markup(f"<@&{role_id}>")
