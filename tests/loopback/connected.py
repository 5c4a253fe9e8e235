"""The bot in this process, connected to the loopback Discord."""

import asyncio
from contextlib import asynccontextmanager

from bot.app import create_bot
from tests.club import eventually
from tests.harness import SIMULATION
from tests.loopback.server import TOKEN, slash

GUILD, CHANNEL, MANGO, KIWI = 500, 501, 11, 12


class Guild:
    def __init__(self, loopback, config):
        self.discord, self.config = loopback, config
        loopback.guild_ids, loopback.channel_limit = [GUILD], 1000

    @asynccontextmanager
    async def connected(self):
        self.discord.connected.clear()
        async with create_bot(self.config, SIMULATION) as self.bot:
            self.bot._connection.guild_ready_timeout = 0.05
            await self.bot.login(TOKEN)
            connection = asyncio.create_task(self.bot.connect())
            await asyncio.wait_for(self.bot.wait_until_ready(), 30)
            try:
                yield
            finally:
                connection.cancel()

    async def send(self, payload):
        exchange = await self.discord.interact(payload)
        await asyncio.wait_for(exchange.answer, 30)
        return exchange

    async def run(self, user_id, command, channel=CHANNEL, **options):
        return await self.send(slash(user_id, GUILD, channel, command, **options))

    async def press(self, user_id, message_id, label):
        return await self.send(self.discord.press(user_id, message_id, label))

    async def start(self, variant="classic", channel=CHANNEL, others=(KIWI,)):
        """Returns the id of the table's message, and the host's panel."""
        table = await self.run(MANGO, f"play {variant}", channel)
        for user_id in others:
            await self.run(user_id, "join", channel)
        return table.original, await self.run(MANGO, "start", channel)

    async def message_with(self, text, channel):
        def found():
            shown = self.discord.shown.items()
            return [id_ for id_, each in shown if each.channel_id == channel and text in each]

        await eventually(found)
        return found()[-1]


def said(exchange):
    return exchange.answer.result()
