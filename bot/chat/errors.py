"""Discord's error codes, by what the bot does about each, and the bot's own failures."""

import logging

import aiohttp
import discord

from bot.service.admission import Stopping
from bot.service.throttle import TooFast
from bot.store.database import StoreError

log = logging.getLogger(__name__)

CHANNEL_GONE = frozenset({10003})
#: Deleted, too old to edit again, or in an archived thread (which a new message reopens).
POST_AGAIN = frozenset({10008, 30046, 50083})
#: Permission lost, DMs closed or thread locked. Retrying would count against the bot's address.
BLOCKED = frozenset({50001, 50013, 50007, 50278, 160005})

#: An interaction's token has run out.
TOKEN_EXPIRED = frozenset({10015, 50027})

#: Everything that a request to Discord may raise.
FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)
#: What stops a request before it has changed anything.
TURNED_AWAY = (Stopping, TooFast, StoreError)

WENT_WRONG = "Something went wrong on my side. Check /hand."


def turned_away(error: Exception) -> tuple[str, str]:
    """The outcome, for the metrics, and what to tell the person."""
    if isinstance(error, Stopping):
        return "closing", str(error)
    if isinstance(error, TooFast):
        return "throttled", f"⏳ {error}"
    log.error("Refused a request: %s", error)
    return "database", "I can't reach my database, so nothing has changed. Try again shortly."


def describe(error: Exception) -> str:
    """For the log. A network error's own text may hold an address with an interaction's token."""
    return type(error).__name__ if isinstance(error, aiohttp.ClientError) else str(error)
