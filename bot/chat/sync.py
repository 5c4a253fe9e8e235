"""Tell Discord the bot's commands, but only when they have changed."""

from typing import Any

import discord
from discord import app_commands
from discord.ext import commands
from discord.http import Route

from bot.text import locale_for

_COMPARED = {
    "autocomplete", "channel_types", "choices", "contexts", "default_member_permissions",
    "description", "integration_types", "max_length", "max_value", "min_length", "min_value",
    "name", "options", "required", "type", "value",
}  # fmt: skip
_TRANSLATIONS = ("name_localizations", "description_localizations")
#: The kind of command that Discord adds when Activities are switched on. It refuses any list
#: that leaves it out.
_ENTRY_POINT = 4
_SERVER_INSTALL, _OTHER_DMS = 0, 2
_Place = app_commands.TranslationContextLocation
#: Commands and options keep their English names, so that friends can tell each other what to type.
_TRANSLATED = {
    _Place.command_description,
    _Place.group_description,
    _Place.parameter_description,
    _Place.choice_name,
}


class _Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if context.location not in _TRANSLATED:
            return None
        translation = locale_for(locale.value).translations.gettext(string.message)
        return None if translation == string.message else translation


async def translated_commands(bot: commands.AutoShardedBot) -> list[dict[str, Any]]:
    tree, translator = bot.tree, _Translator()
    return [await each.get_translated_payload(tree, translator) for each in tree.get_commands()]


async def sync_commands(bot: commands.AutoShardedBot) -> None:
    assert bot.application_id is not None
    route = Route("GET", "/applications/{id}/commands", id=bot.application_id)
    theirs = await bot.http.request(route, params={"with_localizations": "true"})
    ours: list[Any] = await translated_commands(bot)
    if bot.application is None or bot.application.user_integration_config is None:
        ours = list(map(_for_servers_only, ours))
    ours += [command for command in theirs if command["type"] == _ENTRY_POINT]
    if _by_name(theirs) != _by_name(ours):
        await bot.http.bulk_upsert_global_commands(bot.application_id, ours)


def _for_servers_only(command: dict[str, Any]) -> dict[str, Any]:
    """A command, for an application whose Developer Portal has User Install switched off."""
    contexts = [each for each in command["contexts"] if each != _OTHER_DMS]
    return command | {"integration_types": [_SERVER_INSTALL], "contexts": contexts}


def _by_name(listed: list[Any]) -> dict[tuple[int, str], Any]:
    return {(command["type"], command["name"]): _comparable(command) for command in listed}


def _comparable(payload: Any) -> Any:
    """Normalise a command. Discord adds fields, drops defaults, and quotes large numbers."""
    if isinstance(payload, dict):
        compared = {key: _comparable(payload[key]) for key in _COMPARED if payload.get(key)}
        return compared | {key: payload.get(key) or {} for key in _TRANSLATIONS}
    return [_comparable(each) for each in payload] if isinstance(payload, list) else str(payload)
