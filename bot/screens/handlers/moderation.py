"""Barring a member, and striking a result."""

from bot.games.contract import Refusal
from bot.races.race import Race
from bot.screens import controls
from bot.screens.blocks import Row, Screen
from bot.screens.controls import routes
from bot.screens.markup import heading, lines, small, timestamp
from bot.screens.races.records import recorded_title
from bot.screens.races.screens import RaceScreens
from bot.screens.replies import Instead, Reply
from bot.screens.request import Handlers, Request
from bot.service.moderation import Moderation, require_moderator
from bot.store.records import Records
from bot.tables.table import Person
from bot.text import channel, joined, msg


class ModerationScreens:
    def __init__(self, moderation: Moderation, records: Records, races: RaceScreens) -> None:
        self._races = races
        self._moderation = moderation
        self._records = records
        self.handlers: Handlers = routes(controls.STRIKE.to(self._strike))

    async def bar(self, request: Request, member: Person) -> Reply:
        require_moderator(request.person)
        if member.moderator or member.user_id == request.user_id:
            raise Refusal(msg("A moderator can't be barred. Take that role from them first."))
        guild_id = request.require_server()
        channel_ids = await self._moderation.bar(request.person, guild_id, member.user_id)
        return lines(
            msg(
                "**{name}** is barred from my games in this server, and is out of any that "
                "they were in. /moderate unbar lets them back.",
                name=member.name,
            ),
            *(
                msg(
                    "Their game night in {channel} is now yours. /night end there stops it.",
                    channel=channel(each),
                )
                for each in channel_ids
            ),
        )

    async def unbar(self, request: Request, member: Person) -> Reply:
        await self._moderation.unbar(request.person, request.require_server(), member.user_id)
        return msg("**{name}** can play here again.", name=member.name)

    async def confirm_strike(self, request: Request, number: int) -> Reply:
        """Show the game before striking it, since its number changes as others finish."""
        require_moderator(request.person)
        guild_id = request.require_server()
        if not (found := await self._records.past_games(guild_id, "", 0, number - 1, 1)):
            raise Refusal(msg("There aren't that many past games. /history lists them."))
        past = found[0]
        game = await self._moderation.to_strike(request.person, guild_id, past.table_id)
        if game.struck if isinstance(game, Race) else game.scoring.struck:
            raise Refusal(msg("That result has been struck already."))
        if isinstance(game, Race):
            result = await self._races.records.who_ran(game.id)
        else:
            result = request.screens.ending(game)
        title = recorded_title(request, past.variant)
        played = joined(", ", (title, timestamp(past.finished_at, "f")))
        return Screen.of(
            lines(heading(msg("Strike this result?")), small(played), result),
            msg(
                "It leaves every leaderboard and record, and each rating gets back what this "
                "game changed. This can't be undone."
            ),
            Row(controls.STRIKE.button(msg("Strike it"), game.id).danger()),
        )

    async def _strike(self, request: Request) -> Reply:
        table_id = request.control.table_id
        await self._moderation.strike(request.person, request.require_server(), table_id)
        return Instead(Screen.of(msg("That result is struck. /history still lists it, marked so.")))
