"""A minimal bot, which answers each move with one SQLite commit and a ready-made picture.

`benchmarks.load` runs this as its baseline, with the arguments that it gives `bunchbot`.
"""

import asyncio
import sys
from io import BytesIO

import aiosqlite
import discord

from benchmarks.solver import at_once
from bot.config import load_config
from bot.games.crossword.view import BoardView
from bot.render.crossword import draw_panel
from bot.text import IN_ENGLISH
from tests.loopback.launch import point_at


async def main(config_file: str) -> None:
    config, lock = load_config(config_file), asyncio.Lock()
    picture = draw_panel(IN_ENGLISH, BoardView(at_once(30, 0, 0).grid, 3), "AET", "", 50)
    client = discord.AutoShardedClient(intents=discord.Intents(guilds=True), max_messages=None)
    async with aiosqlite.connect(config.database, isolation_level=None) as database, client:
        await database.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE floor (id INTEGER);"
        )

        @client.event
        async def on_interaction(interaction: discord.Interaction) -> None:
            async with lock:
                await database.execute("INSERT INTO floor VALUES (?)", [interaction.id])
            file = discord.File(BytesIO(picture), "picture.png")
            await interaction.response.send_message("Done.", file=file, ephemeral=True)

        await client.start(config.token or "")


if __name__ == "__main__":
    point_at(int(sys.argv[1]))
    asyncio.run(main(sys.argv[-1]))
