"""A simulated server with the real bot in it, and the ways that its members play."""

import simcord

from bot.service.game_service import GameService
from bot.tables.actions import CastBallot, Propose
from bot.tables.table import AnyTable, Person, Stop
from tools.store_games.moves import next_move, person_at

NAMES = ("Mango", "Kiwi", "Papaya")
#: Enough to get past a game's opening, and too few to reach its end.
_MOVES = {"settlers": 30, "daily": 1}
_USUAL_MOVES = 8
_MOST_MOVES = 300
_SECONDS_A_MOVE = 4


class SimulatedServer:
    def __init__(self, env: simcord.Env, service: GameService) -> None:
        self.env, self.service, self.tables = env, service, service.tables
        self.guild = env.create_guild("Orchard")
        self.moderator = Person(self.member("Medlar").id, "Medlar", moderator=True)

    def member(self, name: str) -> simcord.MemberActor:
        """A new member, even if another has that name."""
        return self.guild.add_member(self.env.create_user(name))

    async def table_of(self, user_id: int) -> AnyTable:
        [table] = await self.tables.of_player(user_id)
        return table

    async def table(
        self, variant: str, people: int, *commands: str, channel_name: str = "", **options: str
    ) -> AnyTable:
        """A lobby in a channel of its own, whose host then gives these commands."""
        channel = self.guild.create_text_channel(channel_name or variant)
        host, *others = map(self.member, NAMES[:people])
        await host.slash(channel, f"play {variant}", **options)
        for other in others:
            await other.slash(channel, "join")
        for command in commands:
            await host.slash(channel, command)
        return await self.table_of(host.id)

    async def play(self, table: AnyTable, moves: int | None = None) -> AnyTable:
        """Make some moves, and stop where there is another to make."""
        left = _MOVES.get(table.variant, _USUAL_MOVES) if moves is None else moves
        while table.is_open:
            if (move := next_move(self.tables, table)) is None:
                await self.env.advance_time(5)
                table = await self.tables.get(table.id)
            elif left:
                table, left = await self.tables.submit(table.id, *move, None), left - 1
            else:
                return table
        raise SystemExit(f"The game of {table.variant} ended too soon. Try another SEED.")

    async def play_out(self, table: AnyTable) -> AnyTable:
        for _ in range(_MOST_MOVES):
            if (move := next_move(self.tables, table)) is None:
                break
            await self.env.advance_time(_SECONDS_A_MOVE)
            table = await self.tables.submit(table.id, *move, None)
            if not table.is_open:
                return table
        raise SystemExit(f"The game of {table.variant} got stuck. Try another SEED.")

    async def under_way(self, people: int, channel_name: str = "") -> AnyTable:
        """A classic game, played far enough that stopping it leaves a result."""
        table = await self.table("classic", people, "start", channel_name=channel_name)
        table = await self.play(table)
        await self.env.advance_time(60)
        return table

    async def vote_to_stop(self, table: AnyTable) -> None:
        """One proposes and one agrees. That finishes a game of two, and leaves three voting."""
        await self.tables.submit(table.id, person_at(table, 0), Propose(Stop()), None)
        await self.tables.submit(table.id, person_at(table, 1), CastBallot(None, True), None)
