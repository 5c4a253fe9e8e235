"""What people read, as values. Only chat, the page and a picture turn them into words."""

from bot.text.formats import (
    abridged,
    as_markdown,
    channel,
    duration,
    joined,
    labelled,
    listed,
    number,
    sentences,
)
from bot.text.locales import IN_ENGLISH, Locale, locale_for
from bot.text.message import Message, Text, in_context, markup, msg, plural, typed

__all__ = [
    "IN_ENGLISH", "Locale", "Message", "Text", "abridged", "as_markdown", "channel", "duration",
    "in_context", "joined", "labelled", "listed", "locale_for", "markup", "msg", "number", "plural",
    "sentences", "typed",
]  # fmt: skip
