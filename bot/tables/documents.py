"""A table as the JSON document that is stored."""

from functools import cache
from typing import Any

import msgspec

from bot.games.contract import AnyGame
from bot.store.errors import StoreError
from bot.store.formats import FORMAT
from bot.tables.table import AnyTable, Notice, Table
from bot.tables.variant import Variant


class _Header(msgspec.Struct):
    format: int = FORMAT


def encode(value: object) -> str:
    return msgspec.json.encode(value).decode()


def decode(document: str, variant: Variant) -> AnyTable:
    """Read a stored table. Raises `msgspec.DecodeError` if the document is damaged."""
    if msgspec.json.decode(document, type=_Header).format > FORMAT:
        raise StoreError("a game is from a newer Bunchbot. Upgrade the bot to open it.")
    return _decoder(variant.game).decode(document)


def decode_events(document: str, game: AnyGame) -> tuple[object, ...]:
    """A list of the game's events and the table's notices, as its log holds them."""
    event_type: Any = tuple[game.event_type | Notice, ...]  # type: ignore[name-defined]
    events: tuple[object, ...] = msgspec.json.decode(document, type=event_type)
    return events


@cache
def _decoder(game: AnyGame) -> msgspec.json.Decoder[AnyTable]:
    generic: Any = Table
    return msgspec.json.Decoder(
        generic[game.options_type, game.state_type, game.move_type, game.event_type]
    )
