"""Discord's error codes, by what the bot does about each."""

import aiohttp
import discord

CHANNEL_GONE = frozenset({10003})
#: Deleted, too old to edit again, or in an archived thread (which a new message reopens).
POST_AGAIN = frozenset({10008, 30046, 50083})
#: Permission lost, DMs closed or thread locked. Retrying would count against the bot's address.
BLOCKED = frozenset({50001, 50013, 50007, 50278, 160005})

#: An interaction's token has run out.
TOKEN_EXPIRED = frozenset({10015, 50027})

#: Everything that a request to Discord may raise.
FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)


def describe(error: Exception) -> str:
    """For the log. A network error's own text may hold an address with an interaction's token."""
    return type(error).__name__ if isinstance(error, aiohttp.ClientError) else str(error)
