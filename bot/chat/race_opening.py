"""Opening a race or a duel in this channel, where the answer becomes its message."""

import discord

from bot.chat import errors
from bot.chat.opening import this_channel
from bot.chat.race_messages import RaceMessages
from bot.chat.request import ChatHandler, ChatRequest
from bot.games.contract import Refusal
from bot.games.crossword.options import Length
from bot.races.race import DUEL_HOURS, USUAL_HOURS, Entrant
from bot.screens.controls import routes
from bot.screens.races import controls
from bot.screens.replies import PublicRace, Reply
from bot.service.lobbies import Lobbies
from bot.service.races.opening import USUAL_VARIANT, RaceOpening, Venue
from bot.store.names import Names
from bot.text import msg


class RacesInChannel:
    def __init__(
        self, opening: RaceOpening, lobbies: Lobbies, messages: RaceMessages, names: Names
    ) -> None:
        self._names = names
        self._opening = opening
        self._lobbies = lobbies
        self._messages = messages
        self.handlers: dict[str, ChatHandler] = routes(
            controls.CHALLENGE_MEMBER.to(self._challenge_member)
        )

    async def open(
        self,
        request: ChatRequest,
        variant: str,
        length: Length,
        hours: int | None,
        rival: discord.abc.Snowflake | None,
    ) -> Reply:
        if request.guild_id is None:
            raise Refusal(msg("A race needs a server's channel. Here, try /race solo."))
        venue = Venue(request.guild_id, this_channel(request, self._lobbies).channel_id or 0)
        rules = self._opening.usual_rules(venue.guild_id, variant, length)
        request.holds.enter_context(self._messages.hold(venue.guild_id, request.id))
        if rival is None:
            return PublicRace(
                await self._opening.open_race(
                    request.id, request.person, rules, venue, hours or USUAL_HOURS
                )
            )
        if hours not in (None, DUEL_HOURS):
            raise Refusal(
                msg("A duel is always open for {hours} hours. Leave that out.", hours=DUEL_HOURS)
            )
        entrant = await self._entrant(request, rival)
        return PublicRace(
            await self._opening.challenge(request.id, request.person, entrant, rules, venue)
        )

    async def _challenge_member(self, request: ChatRequest, user_id: int) -> Reply:
        return await self.open(request, USUAL_VARIANT, Length.QUICK, None, discord.Object(user_id))

    async def _entrant(self, request: ChatRequest, rival: discord.abc.Snowflake) -> Entrant:
        if request.place.can_post:
            return _entrant(await _member(request, rival))
        if isinstance(rival, discord.User | discord.Member):
            return _entrant(rival)
        # The bot can't look anyone up here, but it knows those who have played.
        if names := await self._names.of(request.require_server(), rival.id):
            return Entrant(rival.id, *names)
        raise Refusal(msg("They haven't played here yet. Challenge them with /race open."))


async def _member(request: ChatRequest, user: discord.abc.Snowflake) -> discord.Member:
    if isinstance(user, discord.Member):
        return user
    assert request.interaction.guild is not None
    try:
        return await request.interaction.guild.fetch_member(user.id)
    except discord.NotFound:
        raise Refusal(msg("That person isn't in this server.")) from None
    except errors.FAILURES:
        raise Refusal(msg("Discord didn't answer. Try again.")) from None


def _entrant(rival: discord.User | discord.Member) -> Entrant:
    if rival.bot:
        raise Refusal(msg("A bot can't run a duel. /practice has computer players."))
    # Discord works out a member's permissions in this channel, when a command names them.
    allowed = rival.resolved_permissions if isinstance(rival, discord.Member) else None
    if allowed is not None and not allowed.view_channel:
        name = rival.display_name
        raise Refusal(msg("{name} can't see this channel. Challenge them in another.", name=name))
    return Entrant(rival.id, rival.display_name, rival.name)
