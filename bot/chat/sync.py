"""Tell Discord the bot's commands, but only when they have changed."""

from typing import Any

from discord.ext import commands

_COMPARED = {
    "autocomplete", "channel_types", "choices", "contexts", "default_member_permissions",
    "description", "integration_types", "max_length", "max_value", "min_length", "min_value",
    "name", "options", "required", "type", "value",
}  # fmt: skip
#: The kind of command that Discord adds when Activities are switched on. It refuses any list
#: that leaves it out.
_ENTRY_POINT = 4


async def sync_commands(bot: commands.AutoShardedBot) -> None:
    assert bot.application_id is not None
    theirs: list[Any] = list(await bot.http.get_global_commands(bot.application_id))
    ours: list[Any] = [command.to_dict(bot.tree) for command in bot.tree.get_commands()]
    ours += [command for command in theirs if command["type"] == _ENTRY_POINT]
    if _by_name(theirs) != _by_name(ours):
        await bot.http.bulk_upsert_global_commands(bot.application_id, ours)


def _by_name(listed: list[Any]) -> dict[tuple[int, str], Any]:
    return {(command["type"], command["name"]): _comparable(command) for command in listed}


def _comparable(payload: Any) -> Any:
    """Normalise a command. Discord adds fields, drops defaults, and quotes large numbers."""
    if isinstance(payload, dict):
        return {
            key: _comparable(value) for key, value in payload.items() if key in _COMPARED and value
        }
    return [_comparable(each) for each in payload] if isinstance(payload, list) else str(payload)
