"""`python -m tests.service.whole_games DATABASE`: play through the service, with no front end."""

import asyncio
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path
from random import Random

from bot.config import Config
from bot.games.contract import Refusal
from bot.service.game_service import GameService
from bot.service.races.daily import Asker
from bot.tables.actions import Join, Play, Start, Tick
from bot.tables.results import standings
from bot.tables.table import Location
from bot.variants import HOSTED
from bot.words import load_lexicon
from tests.club import ManualTime, person

SHORT_GAMES = {
    "classic": {"length": "quick"},
    "setanagrams": {},
    "ascending": {"winning_length": 6},
    "banapples": {"target": 100},
    "amarillo": {},
    "settlers": {"target": 5},
}
ids = count(1)


async def play_out(service, table):
    """Each person decides from nothing but their own view. Returns the result."""
    people = [person(seat) for seat in range(len(table.players))]
    game, random = service.tables.game(table), Random(0)
    while table.is_open:
        for seat in sorted(game.actors(table.state)):
            if not table.is_open or seat not in game.actors(table.state):
                break
            decide = HOSTED[table.variant].computers["hard"]
            with suppress(Refusal):
                for step in decide(service.tables.view(table, seat), random, load_lexicon()):
                    move = Play(step.move)
                    table = await service.tables.submit(table.id, people[seat], move, next(ids))
        service.clock.source.seconds += 1
        table = await service.tables.perform(table.id, Tick())
    return standings(table, game)


async def main(database):
    config = Config(database=database, relatedness_model="")
    service = await GameService.open(config, HOSTED, ManualTime())
    try:
        for name, options in SHORT_GAMES.items():
            here = Location(1, 1, "#games")
            table = await service.lobbies.open(next(ids), person(0), name, options, here)
            await service.tables.submit(table.id, person(1), Join(), next(ids))
            table = await service.tables.submit(table.id, person(0), Start(), next(ids))
            print(name, len(await play_out(service, table)))
        daily, asker = service.races.daily, Asker(person(0), guild_id=1)
        waiting = await daily.enter(asker, await daily.wanted_by(asker, None, None))
        puzzle = await service.races.runs.start(person(0), waiting)
        print("daily", len(await play_out(service, puzzle)))
    finally:
        await service.close()
    print("discord imported:", "discord" in sys.modules)


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
