"""Write tests/stored/VERSION.sqlite, which later releases must resume.

`python -m tools.store_games` plays the games on the real bot, in a simulated server.
"""

import argparse
import asyncio
from importlib.metadata import version
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

import simcord

from bot.app import create_bot
from bot.config import Config
from bot.games.contract import Refusal, Seat
from bot.games.crossword.cells import CENTRE
from bot.games.crossword.moves import Shift
from bot.players.contract import Level
from bot.service.game_service import GameService
from bot.service.tables import TableService
from bot.store.backup import back_up
from bot.tables.actions import CastBallot, Play, Propose
from bot.tables.table import AnyTable, Person, Stop
from bot.variants import VARIANTS

STORED = Path(__file__).parent.parent / "tests" / "stored"
NAMES = ("Mango", "Kiwi", "Papaya")
#: Enough to get past a game's opening, and too few to reach its end.
_MOVES = {"settlers": 30, "daily": 1}
_USUAL_MOVES = 8
#: The key of the stored link to the live table. The file holds only its hash.
LINK_KEY = "the-stored-link"


def person_at(table: AnyTable, seat: Seat) -> Person:
    player = table.players[seat]
    assert player.user_id is not None
    return Person(player.user_id, player.name)


def next_move(
    tables: TableService, table: AnyTable, but_not: Seat | None = None
) -> tuple[Person, Play] | None:
    """A legal move for one of the people at the table, as a computer player finds it."""
    variant = tables.variants[table.variant]
    seats = sorted(variant.game.actors(table.state) & set(table.people.values()) - {but_not})
    for attempt in range(10):
        random = Random(table.version + attempt)
        for seat in random.sample(seats, len(seats)):
            view, lexicon = tables.view(table, seat), tables.context(table).lexicon
            for step in variant.computers[Level.HARD](view, random, lexicon)[:1]:
                try:
                    variant.game.apply(table.state, seat, step.move, tables.context(table))
                except Refusal:
                    continue
                return person_at(table, seat), Play(step.move)
    return None


class _SimulatedServer:
    def __init__(self, env: simcord.Env, tables: TableService) -> None:
        self.env, self.tables = env, tables
        self.guild = env.create_guild("Orchard")

    def member(self, name: str) -> simcord.MemberActor:
        return self.guild.add_member(self.env.create_user(name))

    async def table(self, variant: str, people: int, *commands: str, **options: str) -> AnyTable:
        """A lobby in a channel of its own, whose host then gives these commands."""
        channel = self.guild.create_text_channel(variant)
        host, *guests = map(self.member, NAMES[:people])
        await host.slash(channel, f"play {variant}", **options)
        for guest in guests:
            await guest.slash(channel, "join")
        for command in commands:
            await host.slash(channel, command)
        [table] = await self.tables.of_player(host.id)
        return table

    async def daily(self) -> AnyTable:
        solver = self.member(NAMES[0])
        await solver.slash(self.guild.create_text_channel("daily"), "daily", start=True)
        [table] = await self.tables.of_player(solver.id)
        return table

    async def night(self) -> AnyTable:
        """Open a game night, and deal its first round at one table."""
        channel = self.guild.create_text_channel("night")
        host, *guests = map(self.member, NAMES)
        await host.slash(channel, "night open")
        for guest in guests:
            await guest.slash(channel, "night join")
        await host.slash(channel, "night start")
        for member in host, *guests:
            await member.slash(channel.threads[0], "start")
        [table] = await self.tables.of_player(host.id)
        return table

    async def play(self, table: AnyTable) -> AnyTable:
        """Make some moves, and stop where there is another to make."""
        left = _MOVES.get(table.variant, _USUAL_MOVES)
        while table.is_open:
            if (move := next_move(self.tables, table)) is None:
                await self.env.advance_time(5)
                table = await self.tables.get(table.id)
            elif left:
                table, left = await self.tables.submit(table.id, *move, None), left - 1
            else:
                return table
        raise SystemExit(f"The game of {table.variant} ended too soon. Try again.")

    async def under_way(self, people: int) -> AnyTable:
        """A classic game, played far enough that stopping it leaves a result."""
        table = await self.play(await self.table("classic", people, "start"))
        await self.env.advance_time(60)
        return table

    async def vote_to_stop(self, table: AnyTable) -> None:
        """One proposes and one agrees. That finishes a game of two, and leaves three voting."""
        await self.tables.submit(table.id, person_at(table, 0), Propose(Stop()), None)
        await self.tables.submit(table.id, person_at(table, 1), CastBallot(None, True), None)


async def _play_live(service: GameService, table: AnyTable) -> None:
    """The first player takes a link, and drags a tile."""
    with patch("secrets.token_urlsafe", return_value=LINK_KEY):
        await service.links.issue(person_at(table, 0), table)
    drag = Shift({}, {CENTRE: service.tables.view(table, 0).hand.tiles[0]})
    await service.tables.submit(table.id, person_at(table, 0), Play(drag), 1)


async def write(database: Path) -> None:
    bot = create_bot(Config(database=database, relatedness_model=""))
    async with simcord.run(bot, settle_timeout=60) as env:
        server = _SimulatedServer(env, bot.service.tables)
        await bot.service.store.servers.change(
            server.guild.id,
            added_words=("BLORF",),
            banned_words=("MOIST",),
            family_filter=True,
            defaults={"min-length": {"min_length": 4}},
        )
        of_two, of_three = [await server.under_way(people) for people in (2, 3)]
        await server.vote_to_stop(of_two)
        for name in VARIANTS:
            await server.play(await server.table(name, 2, "start"))
        await server.play(await server.daily())
        await server.play(await server.table("classic", 2, "start", language="es"))
        await server.play(await server.night())
        await _play_live(bot.service, await server.table("classic", 2, "start"))
        await server.table("classic", 2, "computer")
        await server.vote_to_stop(of_three)
        await env.settle()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path)
    parser.add_argument("--overwrite", action="store_true", help="only before its release")
    arguments = parser.parse_args()
    target = arguments.file or STORED / f"{version('bunchbot')}.sqlite"
    if target.exists() and not arguments.overwrite:
        parser.error(f"{target} exists. Unless it has been released, you may pass --overwrite.")
    with TemporaryDirectory() as folder:
        asyncio.run(write(Path(folder, "live.db")))
        target.write_bytes(back_up(Path(folder, "live.db")).read_bytes())
    print(f"{target}: {target.stat().st_size // 1024} KB")


if __name__ == "__main__":
    main()
