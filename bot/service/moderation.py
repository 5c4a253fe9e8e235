"""Barring members and striking results. A moderator can use neither to avoid a loss."""

from msgspec.structs import replace

from bot.games.contract import Refusal
from bot.races.race import Race, RacePhase
from bot.service.links import Links
from bot.service.nights.nights import Nights
from bot.service.races.services import RaceServices
from bot.service.tables import TableService
from bot.store import Store
from bot.tables.actions import Expel
from bot.tables.documents import encode
from bot.tables.procedure import takes_a_vote
from bot.tables.results import placings
from bot.tables.table import AnyTable, Person, Phase
from bot.text import channel, msg
from bot.workers.tasks import uninterrupted


class Moderation:
    def __init__(
        self, tables: TableService, nights: Nights, races: RaceServices, links: Links, store: Store
    ) -> None:
        self._races = races
        self._tables = tables
        self._nights = nights
        self._links = links
        self._servers = store.servers
        self._records = store.records

    async def bar(self, moderator: Person, guild_id: int, user_id: int) -> list[int]:
        """Bar a member, who resigns their games in that server and leaves its game nights.

        Returns the channels of the nights that they had opened, which pass to the moderator.
        """
        require_moderator(moderator)
        theirs = [
            table
            for table in await self._tables.in_guild(guild_id)
            if user_id in (*table.people, *table.origin.invited)
        ]
        held = await self._tables.on_hold_with(user_id)
        for table in theirs + [each for each in held if each.guild_id == guild_id]:
            is_rival = table.phase is Phase.PLAYING and moderator.user_id in table.people
            if is_rival and takes_a_vote(table, moderator, self._tables.now(table)):
                raise Refusal(
                    msg(
                        "You are playing against them in {channel}. Finish or leave that game "
                        "first, or ask another moderator.",
                        channel=channel(table.channel_id),
                    )
                )
        for duel in await self._races.closing.duels_begun(user_id):
            if duel.guild_id == guild_id and duel.is_duel_of(moderator.user_id):
                raise Refusal(
                    msg("You are in a duel with them. Wait for its end, or ask another moderator.")
                )
        return await self._bar(moderator, guild_id, user_id, theirs)

    async def unbar(self, moderator: Person, guild_id: int, user_id: int) -> None:
        require_moderator(moderator)
        if not self._servers.has_barred(guild_id, user_id):
            raise Refusal(msg("They aren't barred here."))
        await self._servers.set_barred(guild_id, user_id, False)

    async def to_strike(self, moderator: Person, guild_id: int, game_id: int) -> AnyTable | Race:
        """The finished table or race with this id, if the moderator may strike it."""
        require_moderator(moderator)
        game = await self._races.documents.find(game_id) or await self._tables.get(game_id)
        if isinstance(game, Race):
            is_finished = game.phase is RacePhase.FINISHED
        else:
            is_finished = game.phase is Phase.FINISHED and not game.private
        if game.guild_id != guild_id or not is_finished:
            raise Refusal(msg("That isn't one of this server's finished games."))
        if await self._has_lost(moderator, game):
            raise Refusal(msg("You lost that game, so only another moderator can strike it."))
        return game

    async def strike(self, moderator: Person, guild_id: int, game_id: int) -> None:
        """Take a game's result out of the records. Safe to repeat."""
        game = await self.to_strike(moderator, guild_id, game_id)
        await (self._races.closing.strike if isinstance(game, Race) else self._strike)(game_id)

    async def _has_lost(self, person: Person, game: AnyTable | Race) -> bool:
        if isinstance(game, Race):
            return (await self._records.rank_in(game.id, person.user_id) or 1) > 1
        placed = placings(game, self._tables.game(game))
        return any(p.standing.rank > 1 for p in placed if p.player.user_id == person.user_id)

    @uninterrupted
    async def _bar(
        self, moderator: Person, guild_id: int, user_id: int, tables: list[AnyTable]
    ) -> list[int]:
        await self._servers.set_barred(guild_id, user_id, True)
        self._links.recheck_pages(user_id)
        # Nights come first, since resigning could end one while they still had a place in it.
        channel_ids = await self._nights.expel(guild_id, moderator, user_id)
        for table in tables:
            await self._tables.perform(table.id, Expel(user_id))
        await self._races.closing.back_out(user_id, guild_id)
        return channel_ids

    @uninterrupted
    async def _strike(self, table_id: int) -> None:
        async with self._tables.rewriting(table_id) as table:
            if table:
                struck = replace(table, scoring=replace(table.scoring, struck=True))
                await self._records.strike(table_id, encode(struck))


def require_moderator(person: Person) -> None:
    if not person.moderator:
        raise Refusal(msg("That takes Manage Messages, Timeout Members or Manage Server."))
