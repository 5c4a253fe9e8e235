"""Discord's error codes, by what the bot does about each, and the bot's own failures."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.screens.markup import cut, marked
from bot.screens.refusals import database_failure
from bot.service.admission import Stopping
from bot.service.throttle import TooFast, TurnedAway
from bot.store.errors import StoreError
from bot.text import Text, msg

log = logging.getLogger(__name__)

CHANNEL_GONE = frozenset({10003})
#: The message is deleted, published and edited too often, too old to edit, not the bot's to edit,
#: or in an archived thread (which a new message reopens).
POST_AGAIN = frozenset({10008, 20022, 30046, 50005, 50083})
#: Permission lost, DMs closed or thread locked. Discord bans an IP address that keeps retrying.
BLOCKED = frozenset({50001, 50013, 50007, 50278, 160005})

#: An interaction's token has run out.
TOKEN_EXPIRED = frozenset({10015, 50027})
#: An interaction can't be answered again: it is too late, or has had its answer.
UNANSWERABLE = TOKEN_EXPIRED | {10062, 40060}

#: A stored DM is gone, or was another application's.
NOT_OUR_DM = frozenset({10003, 50001})
DMS_TOO_FAST = 40003
TOO_MANY_FOLLOW_UPS = 40094
UPLOADS_BLOCKED = 400001
#: The server has as many active threads as it may, in text or in announcement channels.
TOO_MANY_THREADS = frozenset({160006, 160007})

#: Everything that a request to Discord may raise.
FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)
#: The errors that reject a request before it has changed anything.
TURNED_AWAY = (TurnedAway, StoreError)

WENT_WRONG = msg("Something went wrong on my side. Check /hand.")
#: In an outage, Discord's proxy may answer with a whole web page.
_LONGEST_REASON = 400


def turned_away(error: Exception) -> tuple[str, Text]:
    """The outcome, for the metrics, and what to tell the person."""
    if isinstance(error, Stopping):
        return "closing", error.text
    if isinstance(error, TooFast):
        return "throttled", marked("⏳", error.text)
    log.error("Refused a request: %s", error)
    return "database", database_failure(error)


def describe(error: Exception) -> str:
    """One line for the log. An aiohttp error's text is left out, as its URL may hold a token."""
    if isinstance(error, discord.HTTPException):
        reason = cut(" ".join(error.text.split()), _LONGEST_REASON) or "no reason given"
        return f"{reason} (status {error.status}, code {error.code})"
    if isinstance(error, aiohttp.ClientError):
        return type(error).__name__
    return str(error) or type(error).__name__


@contextmanager
def only_logged(attempt: str) -> Iterator[None]:
    """Log and ignore the failure of an optional request. `attempt` follows "Couldn't"."""
    try:
        yield
    except FAILURES as error:
        log.info("Couldn't %s: %s", attempt, describe(error))
