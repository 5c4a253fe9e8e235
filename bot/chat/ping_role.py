"""The role that people give themselves, to be called when a lobby wants players."""

import logging

import discord
from msgspec.structs import replace

from bot.chat import errors
from bot.chat.request import ChatHandler, ChatRequest
from bot.games.contract import Refusal
from bot.screens import controls
from bot.screens.blocks import Row, Screen
from bot.screens.controls import routes
from bot.screens.markup import countdown, role_mention
from bot.screens.presenter import action_button
from bot.screens.replies import Public, Reply
from bot.service.clock import Clock
from bot.store.servers import Server, Servers
from bot.tables import actions, seating
from bot.text import channel, msg

log = logging.getLogger(__name__)

SECONDS_BETWEEN_CALLS = 60 * 60
_NEEDS_PERMISSION = msg(
    "I need Manage Roles, and a role of my own above that one, to hand it out. Ask a manager."
)
_CANNOT_PING = msg("I can't ping that role. In its settings, allow anyone to mention it.")


class PingRole:
    def __init__(self, servers: Servers, clock: Clock) -> None:
        self._servers = servers
        self._clock = clock
        self.handlers: dict[str, ChatHandler] = routes(
            controls.CALL_ROLE.to(self._call), controls.TOGGLE_ROLE.to(self._toggle)
        )

    async def _call(self, request: ChatRequest) -> Reply:
        table, role = await request.table(), self._role(request)
        table.require_host(request.person)
        if not seating.has_room(table, request.tables.game(table)):
            raise Refusal(msg("This table has no seat to offer."))
        if not (role.mentionable or request.interaction.app_permissions.mention_everyone):
            raise Refusal(_CANNOT_PING)
        now = self._clock.source.unix_time()

        def note_call(server: Server) -> Server:
            if now < (next_call := server.role_called_at + SECONDS_BETWEEN_CALLS):
                when = countdown(next_call)
                raise Refusal(
                    msg("Players were called within the hour. Try again {when}.", when=when)
                )
            return replace(server, role_called_at=now)

        await self._servers.update(role.guild.id, note_call)
        call = msg(
            "📣 {role}: **{name}** wants players for {title} in {channel}.",
            role=role_mention(role.id),
            name=request.name,
            title=request.screens.title(table),
            channel=channel(table.channel_id),
        )
        buttons = Row(
            action_button(msg("Join"), table.id, actions.Join()).primary(),
            controls.TOGGLE_ROLE.button(msg("Stop or start calling me"), 0),
        )
        return Public(Screen.notice(call, buttons, pinged_roles=[role.id]))

    async def _toggle(self, request: ChatRequest) -> Reply:
        role, member = self._role(request), request.interaction.user
        assert isinstance(member, discord.Member)
        has_it = member.get_role(role.id) is not None
        if not has_it:
            # The role may have been given powers since a manager named it.
            _require_harmless(role)
        try:
            await (member.remove_roles(role) if has_it else member.add_roles(role))
        except errors.FAILURES as error:
            log.info("Couldn't change a member's role: %s", errors.describe(error))
            is_forbidden = isinstance(error, discord.Forbidden)
            raise Refusal(
                _NEEDS_PERMISSION if is_forbidden else msg("Discord didn't answer. Try again.")
            ) from None
        if has_it:
            return msg("You won't be called to lobbies here any more.")
        stop = controls.TOGGLE_ROLE.button(msg("Stop calling me"), 0)
        return Screen.of(
            msg("You'll be pinged when a lobby here wants players, at most once an hour."),
            Row(stop),
        )

    def _role(self, request: ChatRequest) -> discord.Role:
        guild, role_id = request.interaction.guild, self._servers.of(request.guild_id).ping_role
        if guild is None or (role := guild.get_role(role_id or 0)) is None:
            raise Refusal(msg("Lobbies call no role. /settings ping_role names one."))
        return role


def require_usable(request: ChatRequest, role: discord.Role) -> None:
    """Refuse a role that lobbies couldn't call, or that isn't safe for anyone to take."""
    require_pingable(request, role)
    _require_harmless(role)


def require_pingable(request: ChatRequest, role: discord.Role) -> None:
    if role.is_default():
        raise Refusal(msg("Pick a role that people have chosen to have, and not everyone."))
    if role.mentionable:
        return
    if not request.interaction.permissions.mention_everyone:
        raise Refusal(msg("You can't ping that role here, so I won't do it for you."))
    if not request.interaction.app_permissions.mention_everyone:
        raise Refusal(_CANNOT_PING)


def _require_harmless(role: discord.Role) -> None:
    opens_a_channel = any(each.overwrites_for(role).pair()[0].value for each in role.guild.channels)
    if (
        role.managed
        or opens_a_channel
        or not role.permissions <= role.guild.default_role.permissions
    ):
        raise Refusal(
            msg(
                "Anyone could give themselves that role, so it mustn't have permissions of its "
                "own, in the server or in a channel."
            )
        )
