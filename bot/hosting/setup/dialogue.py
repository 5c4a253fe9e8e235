"""The questions that `bunchbot setup` asks. With no terminal, each answer is a line of input."""

import asyncio
import os
import sys
from getpass import getpass
from pathlib import Path

import discord

from bot.chat.invitation import invite_link
from bot.config import ConfigError
from bot.hosting.application_check import check_application, install_link
from bot.hosting.findings import Verdict
from bot.hosting.login import NotConnected, logged_in
from bot.hosting.setup.config_file import ConfigFile
from bot.hosting.setup.pasting import BadToken, token_in

_WHERE_THE_TOKEN_IS = """\
1. Open https://discord.com/developers/applications, and press New Application, or pick yours.
2. On its Bot page, press Reset Token, and then Copy."""
_REJECTED = "Discord rejected that token. On the Bot page, press Reset Token, and copy the new one."


def set_up(path: Path) -> bool:
    """Returns whether a token that Discord accepts was saved."""
    file = ConfigFile(path)
    if file.exists and not _may_change(file):
        print("Nothing was changed.")
        return False
    print(_WHERE_THE_TOKEN_IS)
    while True:
        try:
            token = token_in(_ask_for_token())
            application = asyncio.run(_application_of(token))
        except BadToken as error:
            if not _has_terminal():
                raise ConfigError(f"token: {error} Nothing was saved.") from None
            print(f"{error} Try again, or press Ctrl+C to stop.")
        except NotConnected as error:
            _offer_to_save_unchecked(file, token, error)
            return False
        else:
            print(f"Discord accepts the token of {application.name}.")
            _save(file, token)
            _print_next_steps(application)
            return True


async def _application_of(token: str) -> discord.AppInfo:
    try:
        async with logged_in(token) as client:
            assert client.application is not None
            return client.application
    except discord.LoginFailure:
        raise BadToken(_REJECTED) from None


def _may_change(file: ConfigFile) -> bool:
    print(f"{file.path} exists. Only its token would change.")
    if file.is_shared:
        print("Other users can read it now. Afterwards, only its owner could.")
    return _agrees("Put a new token in it?")


def _offer_to_save_unchecked(file: ConfigFile, token: str, error: NotConnected) -> None:
    """The portal shows a token only once, so a network fault shouldn't cost it."""
    print(f"The token couldn't be checked: {error}")
    if _agrees("Save it all the same?"):
        _save(file, token)
        print("Once that is mended, bunchbot doctor checks it and prints the links.")
    else:
        print("Nothing was saved.")


def _save(file: ConfigFile, token: str) -> None:
    file.save(token)
    print(f"Saved it in {file.path}")
    if os.environ.get("DISCORD_TOKEN", "").strip():
        print("DISCORD_TOKEN is set, and overrides that file. Unset it to use this token.")


def _print_next_steps(application: discord.AppInfo) -> None:
    print(f"\nInvite the bot to a server:\n  {invite_link(application.id)}")
    print(f"Install it to your account, for group DMs:\n  {install_link(application.id)}\n")
    for finding in check_application(application):
        if finding.verdict is not Verdict.OK:
            print(f"{'Warning' if finding.verdict is Verdict.FAIL else 'Note'}: {finding.text}")
    print("To start the bot, give the same command with run in place of setup.")


def _ask_for_token() -> str:
    try:
        if _has_terminal():
            return getpass("3. Paste it here, and press Enter. It won't show: ")
        return _read_line("3. There is no terminal to hide typing, so pipe the token in. ")
    except EOFError:
        raise ConfigError("token: none was given, so nothing was saved.") from None
    except UnicodeError:
        raise BadToken("That isn't text.") from None


def _agrees(question: str) -> bool:
    try:
        return _read_line(f"{question} [y/N] ").strip().lower() in ("y", "yes")
    except (EOFError, UnicodeError):
        return False


def _read_line(prompt: str) -> str:
    print(prompt, end="" if _has_terminal() else "\n", flush=True)
    if sys.stdin is None or not (line := sys.stdin.readline()):
        raise EOFError
    return line


def _has_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()
