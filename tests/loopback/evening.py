"""A busy server, against the real process: games in chat and live, computer players and a night.

Its people read each table from the database, so they carry on whatever becomes of the bot.
"""

import asyncio
from collections import Counter
from contextlib import suppress
from itertools import count
from random import Random

import aiohttp
import msgspec

from bot.games.contract import Context
from bot.tables.documents import decode
from bot.tables.table import Phase
from bot.variants import VARIANTS
from bot.words import load_lexicon
from tests.loopback.server import press_in_dm, slash, snowflake
from tests.loopback.trials import rows, was_played
from tests.web.client import Client, link_in

GUILD, NIGHT_CHANNEL, CHANNELS = 500, 501, range(510, 522)
_NIGHT_PLAYERS = 12
_LOST = (ConnectionError, TimeoutError, aiohttp.ClientError)


class Evening:
    def __init__(self, bot, session, seconds_a_move):
        self.tally = Counter()
        #: The table, user and request of each move that the bot has confirmed.
        self.confirmed = set()
        self._bot, self._session, self._seconds_a_move = bot, session, seconds_a_move
        self._random = Random(0)
        self._new_users = count(10_000)
        self._playing = set()

    async def run(self):
        """Until cancelled. Every game and every night has new people."""
        async with asyncio.TaskGroup() as games:
            while True:
                live = dict(self._rows("SELECT id, channel_id FROM tables WHERE live"))
                for table_id in live.keys() - self._playing:
                    self._playing.add(table_id)
                    games.create_task(self._play(table_id))
                with suppress(*_LOST):
                    for channel_id in set(CHANNELS) - set(live.values()):
                        await self._open_a_lobby(channel_id)
                    await self._keep_a_night_going()
                await asyncio.sleep(2)

    def _rows(self, query, *values):
        return rows(self._bot.database, query, *values)

    async def _ask(self, payload):
        async with asyncio.timeout(10):
            await self._bot.discord.connected.wait()
            return await asyncio.shield((await self._bot.discord.interact(payload)).answer)

    async def _command(self, user_id, channel_id, command, **options):
        return await self._ask(slash(user_id, GUILD, channel_id, command, **options))

    async def _open_a_lobby(self, channel_id):
        name = self._random.choice(list(VARIANTS))
        host, language = next(self._new_users), self._random.choice(["en", "en", "es", "fr"])
        options = {} if name == "banapples" else {"language": language}
        await self._command(host, channel_id, f"play {name}", **options)
        await self._command(host, channel_id, "computer")

    async def _keep_a_night_going(self):
        found = self._rows("SELECT document FROM nights WHERE live")
        if not found:
            await self._command(next(self._new_users), NIGHT_CHANNEL, "night open")
        elif not (night := msgspec.json.decode(found[0][0])).get("rounds"):
            for _ in range(_NIGHT_PLAYERS - len(night["entrants"])):
                await self._command(next(self._new_users), NIGHT_CHANNEL, "night join")
            await self._command(night["host_id"], NIGHT_CHANNEL, "night start")

    async def _play(self, table_id):
        pages = {}
        while (table := self._table(table_id)).is_open:
            try:
                await (
                    self._start(table) if table.phase is Phase.LOBBY else self._move(table, pages)
                )
            except _LOST:
                await _close(pages)
            await asyncio.sleep(self._random.uniform(0, self._seconds_a_move))
        await _close(pages)
        self.tally[f"games {table.phase}"] += 1

    def _table(self, table_id):
        [(name, document)] = self._rows(
            "SELECT variant, document FROM tables WHERE id = ?", table_id
        )
        return decode(document, VARIANTS[name])

    async def _start(self, table):
        """A night's tables are dealt by the bot."""
        if len(table.people) < 2:
            await self._command(next(self._new_users), table.channel_id, "join")
        elif not table.night:
            await self._command(table.host_id, table.channel_id, "start")

    async def _move(self, table, pages):
        """Half of the people play live."""
        actors = VARIANTS[table.variant].game.actors(table.state)
        if not (people := [each for each in table.people.items() if each[1] in actors]):
            return
        user_id, seat = self._random.choice(people)
        # The stand-in for Discord shares this event loop, and mustn't be held up.
        for step in await asyncio.to_thread(_plan, table, seat, Random(self._random.random())):
            if user_id % 2:
                request_id = await self._press(table, user_id, step.move)
            else:
                request_id = await self._drag(table, user_id, step.move, pages)
            if request_id is None:
                self.tally["moves refused"] += 1
                return
            self.confirmed.add((table.id, user_id, request_id))
            self.tally["moves in chat" if user_id % 2 else "moves live"] += 1
            await asyncio.sleep(self._random.uniform(0, self._seconds_a_move))

    async def _press(self, table, user_id, move):
        control = f"move|{table.id}|{msgspec.json.encode(move).decode()}"
        payload = press_in_dm(user_id, snowflake(), control) | {"scripted": True}
        answer = await self._ask(payload)
        self.tally["answers late"] += answer is None
        return int(payload["id"]) if was_played(answer) else None

    async def _drag(self, table, user_id, move, pages):
        if user_id not in pages:
            answer = await self._command(user_id, table.channel_id, "live")
            if "<http" not in (answer or ""):
                return None
            pages[user_id] = await Client.open(self._session, link_in(answer))
        answer = await pages[user_id].play(move, request_id := snowflake() % 2**50)
        return None if answer.get("refused") else request_id


def _plan(table, seat, random):
    variant, lexicon = VARIANTS[table.variant], load_lexicon(language=table.shared_options.language)
    view = variant.game.view(table.state, seat, Context(table.times.active_at, lexicon))
    return variant.computers["medium"](view, random, lexicon)


async def _close(pages):
    while pages:
        await pages.popitem()[1].socket.close()
