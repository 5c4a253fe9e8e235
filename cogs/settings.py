"""/settings: a player's own, and for those who manage it, the server's."""

from typing import Literal

from discord import Interaction, app_commands

from bot.chat.cog import Cog, Text, control
from bot.chat.request import Request
from bot.games.text import listed
from bot.screens.blocks import Block, Button, Control, Field, Form, Menu, Row, Screen
from bot.screens.markup import lines, small
from bot.screens.replies import Download, Instead, Reply
from bot.service import server_settings as house_rules

Switch = Literal["on", "off"]

#: By option: the field of `Preferences`, its title, and the values that mean True and False.
_OWN = {
    "panels": ("dms", "Panels", "dm", "ephemeral"),
    "view": ("text_only", "View", "text", "pictures"),
    "autopeel": ("auto_peel", "Auto-peel", "on", "off"),
    "pings": ("pings", "Turn pings", "on", "off"),
}
_WORD_FORMS = {"add_words": "Add words", "ban_words": "Ban words", "unlist_words": "Unlist words"}


class Settings(Cog):
    @app_commands.command(description="Your own settings and, if you manage it, this server's")
    @app_commands.describe(
        panels="Yours: get your hand by DM, or only as an ephemeral message",
        view="Yours: pictures, or text only",
        autopeel="Yours: start crossword games with auto-peel on",
        pings="Yours: a ping when it is your turn",
        channels="Server: where lobbies may open",
        defaults="Server: save the options of this channel's lobby as its game's defaults",
        family_filter="Server: keep slurs and obscenities off the boards",
        add_words="Server: words that count here",
        ban_words="Server: words that never count here",
        unlist_words="Server: take words off both lists",
        daily="Server: where to announce the daily puzzle",
        reset_leaderboard="Server: start every rating afresh; you are asked to confirm",
    )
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
    ) -> None:
        chosen = {name: value for name, value in locals().items() if isinstance(value, str)}

        async def change(request: Request) -> Reply:
            for setting, value in chosen.items():
                await self._change(request, setting, value)
            return await (self.confirm_reset if reset_leaderboard else self._screen)(request)

        await self.desk.answer(interaction, change)

    @control("setting")
    async def press(self, request: Request) -> Reply:
        setting, _, value = request.control.argument.partition(" ")
        if setting in _WORD_FORMS and not request.fields:
            return Form(
                _WORD_FORMS[setting], request.control, (Field("words", "Words", "yeet, rizz"),)
            )
        await self._change(request, setting, request.fields.get("words", value))
        return Instead(await self._screen(request))

    @control("reset")
    async def confirm_reset(self, request: Request) -> Reply:
        await house_rules.change(request, "", "")
        warning = "Start every rating and leaderboard of this server afresh? This can't be undone."
        return Screen.of(warning, Row(_button("Reset them", "reset yes").danger()))

    @control("word-lists")
    async def word_lists(self, request: Request) -> Reply:
        await house_rules.change(request, "", "")
        server = self.house.store.servers.of(request.guild_id)
        text = lines("# Added", *server.added_words, "# Banned", *server.banned_words)
        return Download("This server's words:", "words.txt", text.encode())

    async def _change(self, request: Request, setting: str, value: str) -> None:
        if setting in _OWN:
            field, _, true, _ = _OWN[setting]
            await self.house.store.preferences.change(request.user_id, **{field: value == true})
        else:
            await house_rules.change(request, setting, value)

    async def _screen(self, request: Request) -> Screen:
        own = await self.house.store.preferences.of(request.user_id)
        switches = []
        for setting, (field, title, true, false) in _OWN.items():
            now, other = (true, false) if getattr(own, field) else (false, true)
            switches.append(_button(f"{title}: {now.replace('dm', 'DM')}", f"{setting} {other}"))
        return Screen.of(
            lines("### Your settings", small("Press one to change it. They hold in every server.")),
            Row(*switches[:2]),
            Row(*switches[2:], Button("Your data", Control("privacy"))),
            *(self._server_blocks(request) if request.manages_server else ()),
        )

    def _server_blocks(self, request: Request) -> list[Block]:
        server, hall = self.house.store.servers.of(request.guild_id), self.house.hall
        filtered = hall.lexicons.is_filtered(request.guild_id)
        channels = [f"<#{each}>" for each in server.channels] or ["everywhere"]
        defaults = [hall.variants[name].title for name in server.defaults] or ["none saved"]
        daily = f"<#{server.daily_channel}>" if server.daily_channel else "not announced"
        summary = lines(
            "### This server",
            f"Lobbies open: {listed(channels)}",
            f"Default options: {listed(defaults)}",
            f"Family filter: {'on' if filtered else 'off'}",
            f"Words: {len(server.added_words)} added, {len(server.banned_words)} banned",
            f"Daily puzzle: {daily}",
        )
        changes = [
            _button("Add this channel to those allowed", "channels add this one"),
            _button("Remove this channel from those allowed", "channels remove this one"),
            _button("Allow every channel", "channels everywhere"),
            _button("Save this channel's lobby as defaults", "defaults save"),
            _button("Clear all default options", "defaults clear"),
            _button(
                *(
                    ("Turn the family filter off", "family_filter off")
                    if filtered
                    else ("Turn the family filter on", "family_filter on")
                )
            ),
            *(_button(title, setting) for setting, title in _WORD_FORMS.items()),
            Button("Show the word lists", Control("word-lists")),
            _button("Announce the daily puzzle here", "daily here"),
            _button("Stop announcing the daily puzzle", "daily off"),
            Button("Reset the leaderboard", Control("reset")),
        ]
        return [summary, Menu("Change…", changes)]


def _button(label: str, change: str) -> Button:
    return Button(label, Control("setting", 0, change))
