"""Tell Discord the bot's commands, but only when they have changed."""

from typing import Any

from discord.ext import commands

_COMPARED = {
    "autocomplete", "channel_types", "choices", "contexts", "default_member_permissions",
    "description", "max_length", "max_value", "min_length", "min_value", "name", "options",
    "required", "type", "value",
}  # fmt: skip


async def sync_commands(bot: commands.AutoShardedBot) -> None:
    assert bot.application_id is not None
    theirs: list[Any] = list(await bot.http.get_global_commands(bot.application_id))
    ours = [command.to_dict(bot.tree) for command in bot.tree.get_commands()]
    if {c["name"]: _comparable(c) for c in theirs} != {c["name"]: _comparable(c) for c in ours}:
        await bot.tree.sync()


def _comparable(payload: Any) -> Any:
    """Discord adds fields of its own, drops those at their defaults, and quotes large numbers."""
    if isinstance(payload, dict):
        return {
            key: _comparable(value) for key, value in payload.items() if key in _COMPARED and value
        }
    return [_comparable(each) for each in payload] if isinstance(payload, list) else str(payload)
