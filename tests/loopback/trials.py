"""Playing many games at once against the real process, with or without killing it."""

import asyncio
import sqlite3
from collections import Counter
from contextlib import closing, suppress
from random import Random

from bot.tables.documents import decode
from bot.variants import VARIANTS
from tests.loopback.games import seed
from tests.loopback.process import Bot
from tests.loopback.server import Discord


def rows(path, query, *values):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(query, values).fetchall()


def was_played(answer):
    return answer is not None and not any(
        s in answer for s in ("🚫", "did nothing", "can't reach", "went wrong")
    )


async def kill_trial(folder, kills, tables, pause=0.15):
    """Kill the bot at random moments, and then play every game out. Returns what it counted.

    A move whose answer never came is sent again under the same id, whether or not it was stored.
    """
    random, tally = Random(0), Counter()
    async with Discord() as discord:
        bot = Bot(discord, folder)
        games = await seed(bot.database, tables, short=True, scripts=tables)
        discord.guild_ids = [game.id for game in games]
        unanswered, answered, cut_off = {}, set(), set()

        async def play(game):
            while not game.over:
                payload = unanswered.setdefault(game.id, game.next_move())
                exchange = await discord.interact(payload)
                if was_played(answer := await asyncio.shield(exchange.answer)):
                    answered.add(exchange.id)
                    del unanswered[game.id]
                    game.played += 1
                elif answer and "too fast" not in answer:
                    # A game's last move, repeated as a typed command, finds no game to go to.
                    assert game.played + 1 == len(game.script.turns), answer
                    game.played += 1
                await asyncio.sleep(random.uniform(0, 2 * pause))

        for _ in range(kills):
            async with bot:
                going = [game for game in games if not game.over]
                playing = [asyncio.create_task(play(g)) for g in going[:10]]
                # Once it is in its stride, at any moment.
                enough = len(answered) + random.randint(1, 8)
                while len(answered) < enough and not all(task.done() for task in playing):  # noqa: ASYNC110
                    await asyncio.sleep(0.002)
                await asyncio.sleep(random.uniform(0, 0.05))
            for task in playing:
                task.cancel()
                with suppress(asyncio.CancelledError):
                    await task
            stored = {
                each
                for (each,) in rows(bot.database, "SELECT interaction_id FROM moves WHERE user_id")
            }
            assert answered <= stored
            tally["kills"] += 1
            tally["kills with a move in flight"] += any(g.id in unanswered for g in going)
            cut_off |= stored - answered
        tally["stored but unanswered"] = len(cut_off)
        tally["moves before the last kill"] = len(answered)
        async with bot:
            await asyncio.gather(*map(play, games))

    assert rows(bot.database, "PRAGMA integrity_check") == [("ok",)]
    for game in games:
        variant, by_people = VARIANTS[game.script.variant], "table_id = ? AND user_id IS NOT NULL"
        [(document,)] = rows(bot.database, "SELECT document FROM tables WHERE id = ?", game.id)
        [(moves,)] = rows(bot.database, f"SELECT count(*) FROM moves WHERE {by_people}", game.id)
        assert moves == len(game.script.turns)
        assert decode(document, variant).state.result == game.script.states[-1].result
        tally.update({"games finished": 1, "moves": moves})
    assert "Traceback" not in bot.log.read_text()
    return tally
