"""/settings: a player's own, and for those who manage it, the server's."""

from typing import Literal

import discord
from discord import Interaction, app_commands

from bot.chat.cog import Cog, Services
from bot.chat.command_options import Choices, LanguageName, Text, matching
from bot.chat.ping_role import require_usable
from bot.chat.request import ChatRequest
from bot.screens.handlers import settings
from bot.screens.replies import Reply
from bot.service.zones import describe_zone, zone_names
from bot.text.locales import locale_codes

Switch = Literal["on", "off"]
_LOCALES = [app_commands.Choice(name=code, value=code) for code in (settings.AUTO, *locale_codes())]


class Settings(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        game, store = services.game, services.game.store
        self._settings = settings.Settings(
            game.settings,
            store.preferences,
            store.servers,
            store.records,
            game.lexicons,
            game.clock,
        )
        self._reminders = services.races.reminders
        self.router.handlers.update(self._settings.handlers)

    @app_commands.command(description="Your own settings and, if you manage it, this server's")
    @app_commands.describe(
        panels="Yours: get your hand by DM, or only as an ephemeral message",
        view="Yours: pictures, or text only",
        autopeel="Yours: peel for you in crossword games, as soon as you can",
        pings="Yours: a ping when it is your turn",
        challenges="Yours: whether others may challenge you to a duel",
        reminder="Yours: an hour to be reminded of the daily puzzle, as in 8pm Paris, or off",
        ping_role="Server: a role that people give themselves, and that a lobby's host may call",
        messages="Yours: the language that you read; auto follows your Discord",
        channels="Server: where lobbies may open",
        defaults="Server: save the options of this channel's lobby as its game's defaults",
        family_filter="Server: keep slurs and obscenities off the boards",
        guests="Server: whether a lobby's host may invite people who have no Discord",
        add_words="Server: words that count here",
        ban_words="Server: words that never count here",
        unlist_words="Server: take words off both lists",
        daily="Server: where to announce the daily puzzle",
        time_zone="Server: when its days begin, for the daily puzzle, leaderboards and game nights",
        language="Server: the language of its games and its daily puzzle",
        server_messages="Server: the language of public messages; auto follows that of its games",
        reset_leaderboard="Server: start every rating afresh; you are asked to confirm",
    )
    @app_commands.choices(messages=_LOCALES, server_messages=_LOCALES)
    async def settings(
        self,
        interaction: Interaction,
        panels: Literal["dm", "ephemeral"] | None = None,
        view: Literal["pictures", "text"] | None = None,
        autopeel: Switch | None = None,
        pings: Switch | None = None,
        channels: Literal["add this one", "remove this one", "everywhere"] | None = None,
        defaults: Literal["save", "clear"] | None = None,
        family_filter: Switch | None = None,
        add_words: Text | None = None,
        ban_words: Text | None = None,
        unlist_words: Text | None = None,
        daily: Literal["here", "off"] | None = None,
        reset_leaderboard: bool = False,
        time_zone: Text | None = None,
        language: LanguageName | None = None,
        messages: str | None = None,
        server_messages: str | None = None,
        challenges: Switch | None = None,
        reminder: Text | None = None,
        ping_role: discord.Role | None = None,
        guests: Switch | None = None,
    ) -> None:
        chosen = {name: value for name, value in locals().items() if isinstance(value, str)}
        await self.answer(interaction, self._change, chosen, ping_role, reset=reset_leaderboard)

    async def _change(
        self,
        request: ChatRequest,
        chosen: dict[str, str],
        role: discord.Role | None,
        *,
        reset: bool,
    ) -> Reply:
        if role:
            settings.require_manager(request)
            if request.place.can_post:
                require_usable(request, role)
            chosen["ping_role"] = str(role.id)
        hour = chosen.pop("reminder", None)
        reply = await self._settings.change(request, chosen, reset=reset)
        return await self._reminders.set(request, hour) if hour else reply

    @settings.autocomplete("time_zone")
    async def zones(self, interaction: Interaction, typed: str) -> Choices:
        return matching(map(describe_zone, zone_names()), typed.replace("_", " "))
