"""The real bot in a simulated Discord, with a database that is thrown away."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord

from bot.app import Bunchbot, create_bot
from bot.config import Config


@asynccontextmanager
async def offline_bot(web_port: int | None = None) -> AsyncIterator[tuple[Bunchbot, simcord.Env]]:
    with TemporaryDirectory() as folder:
        database = Path(folder) / "bunchbot.db"
        bot = create_bot(Config(database=database, relatedness_model="", web_port=web_port))
        async with simcord.run(bot, settle_timeout=60) as env:
            yield bot, env
