"""Trying a token, and saying why a login failed."""

import asyncio
import logging
import ssl
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import aiohttp
import discord

from bot.chat import errors

_SECONDS_FOR_DISCORD = 10
#: OpenSSL's codes for a certificate that isn't valid yet, and for one that has expired.
_OUT_OF_DATE = (9, 10)


class NotConnected(Exception):
    """Discord gave no verdict on the token. The message says why, and what to try."""


@asynccontextmanager
async def logged_in(token: str) -> AsyncIterator[discord.Client]:
    """Log in without the gateway, so that a running bot isn't disturbed.

    Raises `discord.LoginFailure` if Discord rejects the token, or else `NotConnected`.
    """
    quieten_discord()
    intents, mentions = discord.Intents(guilds=True), discord.AllowedMentions.none()
    async with discord.Client(intents=intents, allowed_mentions=mentions) as client:
        try:
            await asyncio.wait_for(client.login(token), _SECONDS_FOR_DISCORD)
        except errors.FAILURES as error:
            raise NotConnected(why_not_connected(error)) from None
        yield client


def why_not_connected(error: Exception) -> str:
    """Explain a failed login: by Discord's own reason, a certificate, or else the network."""
    if isinstance(error, discord.HTTPException) and error.status < 500:
        return f"Discord refused a request: {errors.describe(error)}."
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        return _why_not_trusted(error.certificate_error)
    # Only the kind of a network error: its text may quote the request.
    is_answer = isinstance(error, discord.HTTPException)
    reason = errors.describe(error) if is_answer else type(error).__name__
    return f"can't reach Discord ({reason}). Check the network and try again."


def _why_not_trusted(error: Exception) -> str:
    if not isinstance(error, ssl.SSLCertVerificationError):
        return f"can't verify Discord's certificate. {_how_to_trust(sys.platform)}"
    is_dated = error.verify_code in _OUT_OF_DATE
    fix = "Check this machine's date and time." if is_dated else _how_to_trust(sys.platform)
    return f"can't verify Discord's certificate ({error.verify_message}). {fix}"


def _how_to_trust(platform: str) -> str:
    usual = {
        "darwin": "Open Install Certificates.command, in Python's folder under Applications.",
        "win32": "Open discord.com once in Edge, so that Windows fetches the root certificate.",
    }.get(platform, "Install or update the package ca-certificates.")
    return f"{usual} If a proxy or antivirus inspects HTTPS, set SSL_CERT_FILE to its certificate."


def quieten_discord() -> None:
    """Silence discord.py's warnings about voice and prefix commands, which the bot lacks."""
    logging.getLogger("discord.ext.commands.bot").setLevel(logging.ERROR)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
