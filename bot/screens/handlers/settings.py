"""A player's own settings and, for those who manage it, the server's."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from bot.games.contract import Refusal
from bot.games.text import listed, read_words
from bot.screens import controls
from bot.screens.blocks import Block, Button, Field, Form, Menu, Row, Screen
from bot.screens.controls import routes
from bot.screens.markup import lines, small
from bot.screens.replies import Download, Instead, Panel, Reply
from bot.screens.request import Handlers, Request
from bot.service import server_settings
from bot.service.clock import Clock
from bot.service.lexicons import Lexicons
from bot.service.settings import SettingsService
from bot.service.zones import describe_zone, read_zone
from bot.store.preferences import PreferenceStore
from bot.store.records import Records
from bot.store.servers import Server, Servers


class _Switch(NamedTuple):
    """One of a player's own settings."""

    #: Its field in `Preferences`.
    field: str
    title: str
    #: What the setting is called when the field is true, and when it is false.
    if_true: str
    if_false: str


_SWITCHES = {
    "panels": _Switch("dms", "Panels", "dm", "ephemeral"),
    "view": _Switch("text_only", "View", "text", "pictures"),
    "autopeel": _Switch("auto_peel", "Auto-peel", "on", "off"),
    "pings": _Switch("pings", "Turn pings", "on", "off"),
}
_WORD_FORMS = {"add_words": "Add words", "ban_words": "Ban words", "unlist_words": "Unlist words"}


def require_manager(request: Request) -> int:
    """Refuse anyone without Manage Server. Returns the server's id."""
    if not request.is_manager:
        raise Refusal("Only a member with Manage Server can change the server's settings.")
    return request.require_server()


async def always_auto_peel(request: Request, service: SettingsService) -> Reply:
    await request.seat()
    await service.change_own(request.user_id, auto_peel=True)
    table = await request.tables.get(request.control.table_id)
    return Panel(table, (small("Auto-peel is on in all your games. /settings turns it off."),))


class Settings:
    def __init__(
        self,
        service: SettingsService,
        preferences: PreferenceStore,
        servers: Servers,
        records: Records,
        lexicons: Lexicons,
        clock: Clock,
    ) -> None:
        self._service = service
        self._preferences = preferences
        self._servers = servers
        self._records = records
        self._lexicons = lexicons
        self._clock = clock
        self.handlers: Handlers = routes(
            controls.SETTING.to(self._press),
            controls.RESET.to(self._confirm_reset),
            controls.WORD_LISTS.to(self._word_lists),
        )

    async def change(self, request: Request, chosen: Mapping[str, str], *, reset: bool) -> Reply:
        if reset:
            require_manager(request)
        await self._apply(request, chosen)
        return await (self._confirm_reset(request) if reset else self._screen(request))

    async def _press(self, request: Request, setting: str, value: str) -> Reply:
        if setting in _WORD_FORMS and not request.fields:
            field = Field("words", "Words", "yeet, rizz")
            return Form(_WORD_FORMS[setting], request.control, (field,))
        if setting == "time_zone" and not request.fields:
            field = Field("zone", "A large city, or a zone", "Paris, America/Chicago or UTC+2")
            return Form("Time zone", request.control, (field,))
        if setting == "reset":
            await self._records.reset(require_manager(request))
        else:
            await self._apply(request, {setting: next(iter(request.fields.values()), value)})
        return Instead(await self._screen(request))

    async def _confirm_reset(self, request: Request) -> Reply:
        require_manager(request)
        warning = "Start every rating and leaderboard of this server afresh? This can't be undone."
        return Screen.of(warning, Row(_button("Reset them", "reset", "yes").danger()))

    async def _word_lists(self, request: Request) -> Reply:
        server = self._servers.of(require_manager(request))
        text = lines("# Added", *server.added_words, "# Banned", *server.banned_words)
        return Download("This server's words:", "words.txt", text.encode())

    async def _apply(self, request: Request, chosen: Mapping[str, str]) -> None:
        """Apply all the changes or none. The server's go first, as only they can be refused."""
        if for_server := {name: value for name, value in chosen.items() if name not in _SWITCHES}:
            guild_id = require_manager(request)
            if "defaults" in for_server:
                await request.table_if_any()
            languages = self._lexicons.languages
            if typed := for_server.get("language"):
                for_server["language"] = (await languages.load(languages.read(typed))).code
            elif not _WORD_FORMS.keys().isdisjoint(for_server):
                await languages.load(languages.default_in(guild_id))

            def edit(server: Server) -> Server:
                # Words are read in the server's language, so a change of that comes first.
                server = replace(server, language=for_server.get("language", server.language))
                for setting, value in for_server.items():
                    server = self._edited(server, request, setting, value)
                return server

            await self._service.change_server(guild_id, edit)
        own = {
            switch.field: chosen[name] == switch.if_true
            for name, switch in _SWITCHES.items()
            if name in chosen
        }
        await self._service.change_own(request.user_id, **own)

    def _edited(self, server: Server, request: Request, setting: str, value: str) -> Server:
        here = request.parent_channel_id or request.channel_id
        language = self._lexicons.languages.get(server.language)
        match setting, value:
            case "language", _:
                return replace(server, language=value)
            case "channels", "everywhere":
                return replace(server, channels=())
            case "channels", "add this one" if here:
                return server_settings.allow_channel(server, here)
            case "channels", "remove this one" if here:
                return server_settings.disallow_channel(server, here)
            case "daily", _:
                channel_id = request.channel_id if value == "here" else None
                return server_settings.announce_daily(server, channel_id, self._clock)
            case "time_zone", _:
                return server_settings.set_time_zone(server, read_zone(value), self._clock)
            case "family_filter", _:
                return replace(server, family_filter=value == "on")
            case "defaults", "clear":
                return replace(server, defaults={})
            case "defaults", _:
                return server_settings.save_defaults(server, request.found)
            case "add_words", _:
                return server_settings.add_words(server, read_words(value, language))
            case "ban_words", _:
                return server_settings.ban_words(server, read_words(value, language))
            case "unlist_words", _:
                return server_settings.unlist_words(server, read_words(value, language))
        raise Refusal("That isn't one of the server's settings.")

    async def _screen(self, request: Request) -> Screen:
        own = await self._preferences.of(request.user_id)
        switches = []
        for setting, (field, title, if_true, if_false) in _SWITCHES.items():
            now, other = (if_true, if_false) if getattr(own, field) else (if_false, if_true)
            switches.append(_button(f"{title}: {now.replace('dm', 'DM')}", setting, other))
        return Screen.of(
            lines("### Your settings", small("Press one to change it. They hold in every server.")),
            Row(*switches[:2]),
            Row(*switches[2:], controls.PRIVACY.button("Your data", 0, None)),
            *(self._server_blocks(request) if request.is_manager else ()),
        )

    def _server_blocks(self, request: Request) -> list[Block]:
        guild_id = request.require_server()
        server = self._servers.of(guild_id)
        filtered = self._lexicons.is_filtered(server)
        channels = [f"<#{each}>" for each in server.channels] or ["everywhere"]
        defaults = [request.tables.variants[name].title for name in server.defaults]
        daily = f"<#{server.daily_channel}>" if server.daily_channel else "not announced"
        filter_now, filter_next = ("on", "off") if filtered else ("off", "on")
        languages = self._lexicons.languages
        names, spoken = languages.catalogue.names, languages.default_in(guild_id)
        now = self._clock.local_time(server.time_zone)
        summary = lines(
            "### This server",
            f"Lobbies open: {listed(channels)}",
            f"Default options: {listed(defaults or ['none saved'])}",
            f"Language: {names[spoken]}",
            f"Family filter: {filter_now}",
            f"Words: {len(server.added_words)} added, {len(server.banned_words)} banned",
            f"Daily puzzle: {daily}",
            f"Time zone: {describe_zone(server.time_zone)}, where it is {now:%H:%M} on {now:%A}",
        )
        changes = [
            _button("Add this channel to those allowed", "channels", "add this one"),
            _button("Remove this channel from those allowed", "channels", "remove this one"),
            _button("Allow every channel", "channels", "everywhere"),
            _button("Save this channel's lobby as defaults", "defaults", "save"),
            _button("Clear all default options", "defaults", "clear"),
            _button(f"Turn the family filter {filter_next}", "family_filter", filter_next),
            *(_button(title, setting) for setting, title in _WORD_FORMS.items()),
            controls.WORD_LISTS.button("Show the word lists", 0),
            _button("Announce the daily puzzle here", "daily", "here"),
            _button("Stop announcing the daily puzzle", "daily", "off"),
            _button("Set the time zone", "time_zone"),
            controls.RESET.button("Reset the leaderboard", 0),
        ]
        offered = (
            replace(_button(f"Language: {name}", "language", code), chosen=code == spoken)
            for code, name in names.items()
        )
        return [summary, Menu("Change…", changes), Menu("The server's language", offered)]


def _button(label: str, setting: str, value: str = "") -> Button:
    return controls.SETTING.button(label, 0, setting, value)
