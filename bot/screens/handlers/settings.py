"""A player's own settings and, for those who manage it, the server's."""

from collections.abc import Mapping, Set
from typing import NamedTuple

from msgspec.structs import replace

from bot.games.contract import Refusal
from bot.games.text import read_words
from bot.screens import controls
from bot.screens.blocks import Block, Button, Field, Form, Menu, Row, Screen
from bot.screens.controls import routes
from bot.screens.markup import heading, lines, local_time, role_mention, small
from bot.screens.races.controls import REMIND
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
from bot.tables.table import Phase
from bot.text import Message, Text, channel, labelled, listed, locale_for, msg
from bot.text.formats import language_name
from bot.text.locales import locale_codes


class _Switch(NamedTuple):
    """One of a player's own settings."""

    #: Its field in `Preferences`.
    field: str
    title: Message
    #: The command's choices that make the field true and false.
    if_true: str
    if_false: str


_SWITCHES = {
    "panels": _Switch("dms", msg("Panels"), "dm", "ephemeral"),
    "view": _Switch("text_only", msg("View"), "text", "pictures"),
    "autopeel": _Switch("auto_peel", msg("Auto-peel"), "on", "off"),
    "pings": _Switch("pings", msg("Turn pings"), "on", "off"),
    "challenges": _Switch("challenges", msg("Challenges"), "on", "off"),
}
_CHOICES = {
    "dm": msg("DM"),
    "ephemeral": msg("ephemeral"),
    "text": msg("text"),
    "pictures": msg("pictures"),
    "on": msg("on"),
    "off": msg("off"),
}
_OWN_SETTINGS = {*_SWITCHES, "messages"}
#: The choice of `messages` that leaves the language to Discord, or to the server's words.
AUTO = "auto"
_WORD_FORMS = {
    "add_words": msg("Add words"),
    "ban_words": msg("Ban words"),
    "unlist_words": msg("Unlist words"),
}


def require_manager(request: Request) -> int:
    """Refuse anyone without Manage Server. Returns the server's id."""
    if not request.is_manager:
        raise Refusal(msg("Only a member with Manage Server can change the server's settings."))
    return request.require_server()


def _require_may_reset(request: Request) -> int:
    if request.place.is_group:
        raise Refusal(msg("A group's leaderboard is everyone's, so nobody can reset it."))
    return require_manager(request)


async def _require_fair_in_group(request: Request, place_id: int, settings: Set[str]) -> None:
    """Anyone can change a group's settings, so none may decide a game."""
    if not settings.isdisjoint(_WORD_FORMS):
        raise Refusal(
            msg("A group has no word lists of its own. In a game, appeal a word instead.")
        )
    tables = await request.tables.in_guild(place_id)
    if "family_filter" in settings and any(each.phase is Phase.PLAYING for each in tables):
        raise Refusal(msg("Change the family filter when no game is being played here."))


async def always_auto_peel(request: Request, service: SettingsService) -> Reply:
    await request.seat()
    await service.change_own(request.user_id, auto_peel=True)
    table = await request.tables.get(request.control.table_id)
    return Panel(table, (small(msg("Auto-peel is on in all your games. /settings turns it off.")),))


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
            controls.SETTINGS.to(self._screen),
            controls.SETTING.to(self._press),
            controls.RESET.to(self._confirm_reset),
            controls.WORD_LISTS.to(self._word_lists),
        )

    async def change(self, request: Request, chosen: Mapping[str, str], *, reset: bool) -> Reply:
        if reset:
            _require_may_reset(request)
        await self._apply(request, chosen)
        return await (self._confirm_reset(request) if reset else self._screen(request))

    async def _press(self, request: Request, setting: str, value: str) -> Reply:
        if setting in _WORD_FORMS and not request.fields:
            field = Field("words", msg("Words"), msg("yeet, rizz"))
            return Form(_WORD_FORMS[setting], request.control, (field,))
        if setting == "time_zone" and not request.fields:
            field = Field(
                "zone", msg("A large city, or a zone"), msg("Paris, America/Chicago or UTC+2")
            )
            return Form(msg("Time zone"), request.control, (field,))
        if setting == "reset":
            await self._records.reset(_require_may_reset(request))
        else:
            await self._apply(request, {setting: next(iter(request.fields.values()), value)})
        return Instead(await self._screen(request))

    async def _confirm_reset(self, request: Request) -> Reply:
        _require_may_reset(request)
        warning = msg(
            "Start every rating and leaderboard of this server afresh? This can't be undone."
        )
        return Screen.of(warning, Row(_button(msg("Reset them"), "reset", "yes").danger()))

    async def _word_lists(self, request: Request) -> Reply:
        server = self._servers.of(require_manager(request))
        added, banned = (
            f"# {request.locale.plain(each)}" for each in (msg("Added"), msg("Banned"))
        )
        text = "\n".join([added, *server.added_words, banned, *server.banned_words])
        return Download(msg("This server's words:"), "words.txt", text.encode())

    async def _apply(self, request: Request, chosen: Mapping[str, str]) -> None:
        """Apply all the changes or none. The server's go first, as only they can be refused."""
        if for_server := {
            name: value for name, value in chosen.items() if name not in _OWN_SETTINGS
        }:
            guild_id = require_manager(request)
            if request.place.is_group:
                await _require_fair_in_group(request, guild_id, for_server.keys())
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
        own: dict[str, bool | str] = {
            switch.field: chosen[name] == switch.if_true
            for name, switch in _SWITCHES.items()
            if name in chosen
        }
        if "messages" in chosen:
            own["messages"] = _read_locale(chosen["messages"])
        await self._service.change_own(request.user_id, **own)
        request.preferences = await self._preferences.of(request.user_id)

    def _edited(self, server: Server, request: Request, setting: str, value: str) -> Server:
        here = request.parent_channel_id or request.channel_id
        language = self._lexicons.languages.get(server.language)
        match setting, value:
            case "daily" | "ping_role", _ if not server.can_post:
                raise Refusal(msg("That works only in a server that has invited me."))
            case "channels", _ if server.is_group:
                raise Refusal(msg("That works only in a server."))
            case "language", _:
                return replace(server, language=value)
            case "server_messages", _:
                return replace(server, messages=_read_locale(value))
            case "channels", "everywhere":
                return replace(server, channels=())
            case "channels", "add this one" if here:
                return server_settings.allow_channel(server, here)
            case "channels", "remove this one" if here:
                return server_settings.disallow_channel(server, here)
            case "daily", _:
                return replace(
                    server, daily_channel=request.channel_id if value == "here" else None
                )
            case "ping_role", _:
                return replace(server, ping_role=int(value) if value.isdecimal() else None)
            case "time_zone", _:
                return server_settings.set_time_zone(server, read_zone(value), self._clock)
            case "family_filter", _:
                return replace(server, family_filter=value == "on")
            case "guests", _:
                return replace(server, guests=value == "on")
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
        raise Refusal(msg("That isn't one of the server's settings."))

    async def _screen(self, request: Request) -> Screen:
        own = await self._preferences.of(request.user_id)
        switches = []
        for setting, (field, title, if_true, if_false) in _SWITCHES.items():
            now, other = (if_true, if_false) if getattr(own, field) else (if_false, if_true)
            switches.append(
                _button(
                    labelled(title, _CHOICES[now]),
                    setting,
                    other,
                )
            )
        reminder = REMIND.button(msg("Daily reminder"), 0)
        return Screen.of(
            lines(
                heading(msg("Your settings")),
                small(msg("Press one to change it. They hold in every server.")),
            ),
            Row(*switches[:2]),
            Row(*switches[2:4]),
            Row(*switches[4:], reminder if request.place.can_post else None),
            _locale_menu(msg("Messages"), "messages", own.messages, msg("as in my Discord")),
            Row(controls.PRIVACY.button(msg("Your data"), 0, None)),
            *(self._server_blocks(request) if request.is_manager else ()),
        )

    def _server_blocks(self, request: Request) -> list[Block]:
        guild_id = request.require_server()
        server = self._servers.of(guild_id)
        filtered = self._lexicons.is_filtered(server)
        channels = list(map(channel, server.channels)) or [msg("everywhere")]
        defaults = [request.tables.variants[name].title for name in server.defaults]

        languages = self._lexicons.languages
        names, spoken = languages.catalogue.titles, languages.default_in(guild_id)
        now = self._clock.local_time(server.time_zone)
        summary = lines(
            heading(msg("This group") if server.is_group else msg("This server")),
            None if server.is_group else msg("Lobbies open: {channels}", channels=listed(channels)),
            msg("Default options: {games}", games=listed(defaults or [msg("none saved")])),
            msg("Language: {name}", name=names[spoken]),
            msg("Family filter: {state}", state=_CHOICES["on" if filtered else "off"]),
            msg("Guests: {state}", state=_CHOICES["on" if server.guests else "off"]),
            None
            if server.is_group
            else msg(
                "Words: {added} added, {banned} banned",
                added=len(server.added_words),
                banned=len(server.banned_words),
            ),
            *(_what_is_posted(server) if server.can_post else ()),
            msg(
                "Time zone: {zone}, where it is {time}",
                zone=describe_zone(server.time_zone),
                time=local_time(now, "EHm"),
            ),
        )
        changes = [
            *(() if server.is_group else _channel_buttons()),
            _button(msg("Save this channel's lobby as defaults"), "defaults", "save"),
            _button(msg("Clear all default options"), "defaults", "clear"),
            _button(msg("Turn the family filter off"), "family_filter", "off")
            if filtered
            else _button(msg("Turn the family filter on"), "family_filter", "on"),
            _button(msg("Switch guests off"), "guests", "off")
            if server.guests
            else _button(msg("Switch guests on"), "guests", "on"),
            *(() if server.is_group else _word_buttons()),
            *(_posting_buttons(server) if server.can_post else ()),
            _button(msg("Set the time zone"), "time_zone"),
            None if server.is_group else controls.RESET.button(msg("Reset the leaderboard"), 0),
        ]
        offered = (
            replace(
                _button(msg("Language: {name}", name=name), "language", code), chosen=code == spoken
            )
            for code, name in names.items()
        )
        return [
            summary,
            Menu(msg("Change…"), changes),
            Menu(msg("Language of games"), offered),
            _locale_menu(
                msg("Public messages"), "server_messages", server.messages, msg("as its games")
            ),
        ]


def _what_is_posted(server: Server) -> list[Text]:
    daily = channel(server.daily_channel) if server.daily_channel else msg("not announced")
    return [
        msg("Daily puzzle: {channel}", channel=daily),
        msg("Role that lobbies call: {role}", role=role_mention(server.ping_role))
        if server.ping_role
        else msg("Lobbies call no role. /settings ping_role names one."),
    ]


def _channel_buttons() -> list[Button]:
    return [
        _button(msg("Add this channel to those allowed"), "channels", "add this one"),
        _button(msg("Remove this channel from those allowed"), "channels", "remove this one"),
        _button(msg("Allow every channel"), "channels", "everywhere"),
    ]


def _word_buttons() -> list[Button]:
    forms = (_button(title, setting) for setting, title in _WORD_FORMS.items())
    return [*forms, controls.WORD_LISTS.button(msg("Show the word lists"), 0)]


def _posting_buttons(server: Server) -> list[Button | None]:
    no_role = _button(msg("Stop lobbies calling a role"), "ping_role", "off")
    return [
        _button(msg("Announce the daily puzzle here"), "daily", "here"),
        _button(msg("Stop announcing the daily puzzle"), "daily", "off"),
        no_role if server.ping_role else None,
    ]


def _locale_menu(title: Text, setting: str, current: str, automatic: Text) -> Menu:
    """Each language is under its own name, so that anyone can find theirs."""
    names = {code: locale_for(code).plain(language_name(code)) for code in locale_codes()}
    buttons = (
        replace(_button(labelled(title, name), setting, code), chosen=code == (current or AUTO))
        for code, name in {AUTO: automatic, **names}.items()
    )
    return Menu(title, buttons)


def _read_locale(choice: str) -> str:
    """Blank for `AUTO`, and for a language whose catalogue has been taken away."""
    return choice if choice in locale_codes() else ""


def _button(label: Text, setting: str, value: str = "") -> Button:
    return controls.SETTING.button(label, 0, setting, value)
