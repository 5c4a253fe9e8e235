"""Discord's error codes, by what the bot does about each."""

import aiohttp
import discord

CHANNEL_GONE = frozenset({10003})
#: Deleted, too old to edit again, or in an archived thread (which a new message reopens).
POST_AFRESH = frozenset({10008, 30046, 50083})
#: Permission lost, DMs closed or thread locked. Retrying would count against the bot's address.
SHUT_OUT = frozenset({50001, 50013, 50007, 50278, 160005})

#: Everything that a request to Discord may raise.
FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)
