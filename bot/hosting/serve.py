"""`bunchbot run`: connect to Discord, and stay connected."""

import asyncio
import logging
import re
import signal
from contextlib import AbstractContextManager, AsyncExitStack, suppress
from pathlib import Path

import discord
import filelock

from bot.app import Bunchbot, create_bot
from bot.chat import errors
from bot.chat.invitation import invite_link
from bot.config import Config, ConfigError
from bot.hosting.application_check import check_application
from bot.hosting.findings import Verdict
from bot.hosting.font_check import check_font
from bot.hosting.login import quieten_discord, why_not_connected
from bot.hosting.metrics import serving_metrics
from bot.hosting.tuning import tuned

#: In the address of a request, which an error's text may have.
_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.-]+")


class _Redacting(logging.Formatter):
    def __init__(self, token: str, client_secret: str | None) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token
        self._client_secret = client_secret

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record).replace(self._token, "(token)")
        line = _INTERACTION_TOKEN.sub(r"\1(token)", line)
        return line.replace(self._client_secret, "(secret)") if self._client_secret else line


async def serve(config: Config, token: str) -> None:
    _start_logging(config, token)
    with _lock_database(config.database):
        await _serve(create_bot(config), config, token)


def _lock_database(database: Path) -> AbstractContextManager[object]:
    """Lock the database against a second bot. The system unlocks it however the process ends."""
    lock = filelock.FileLock(f"{database.resolve()}.lock", blocking=False)
    try:
        return lock.acquire()
    except filelock.Timeout:
        raise ConfigError(
            f"database: another Bunchbot is using {database}. Stop it, or name another file."
        ) from None
    except OSError as error:
        raise ConfigError(
            f"database: can't use {database} ({error.strerror}). "
            "Name a file that the bot may write."
        ) from None


async def _serve(bot: Bunchbot, config: Config, token: str) -> None:
    async with bot, AsyncExitStack() as extras:
        try:
            await bot.login(token)
        except discord.LoginFailure:
            raise ConfigError(
                "token: Discord rejected it. In the Developer Portal, open your application's Bot "
                "page, press Reset Token, and paste the new one (not the client secret)."
            ) from None
        except errors.FAILURES as error:
            raise ConnectionError(
                f"{why_not_connected(error)} You can play offline with: bunchbot demo"
            ) from None
        assert bot.application is not None
        print(f"Invite Bunchbot to a server: {invite_link(bot.application.id)}", flush=True)
        for finding in (*check_application(bot.application), *check_font(config.languages)):
            if finding.verdict is Verdict.FAIL:
                print(f"Warning: {finding.text}", flush=True)

        if config.page_url:
            print(f"The live table is at {config.page_url}", flush=True)
        if config.metrics_port:
            await extras.enter_async_context(
                serving_metrics(bot, config.metrics_host, config.metrics_port)
            )
        await extras.enter_async_context(tuned())

        connection = asyncio.create_task(bot.connect())
        with suppress(NotImplementedError):  # Windows has no such signal.
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, connection.cancel)
        with suppress(asyncio.CancelledError):
            await connection


def _start_logging(config: Config, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(token, config.client_secret))
    logging.basicConfig(level=config.log_level.upper(), handlers=[handler])
    # At debug level these log whole payloads and rows, hands and all.
    for library in ("discord", "aiosqlite", "PIL", "filelock"):
        logging.getLogger(library).setLevel(max(logging.INFO, logging.root.level))
    quieten_discord()
