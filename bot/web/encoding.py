"""JSON for a page, with each message in it worded for that page's reader."""

from functools import cache

from msgspec import json

from bot.text import Locale


@cache
def encoder(locale: Locale) -> json.Encoder:
    return json.Encoder(enc_hook=locale.plain)
