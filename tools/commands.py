"""Write docs/commands.md from the command tree: `python -m tools.commands`."""

import asyncio
from pathlib import Path
from typing import Any

from discord import AppCommandOptionType as Kind
from discord import Permissions
from discord.ext.commands import AutoShardedBot

from bot.variants import VARIANTS
from tools.offline import offline_bot

PAGE = Path(__file__).parent.parent / "docs" / "commands.md"
IN_A_SERVER, IN_A_DM = 0, 1

#: A command or an option, as Discord is told of it.
Payload = dict[str, Any]

_INTRODUCTION = """\
# Commands

Every slash command, with its options. Those in **bold** are required. [Playing](playing.md) shows
how they fit together. `python -m tools.commands` writes this page from the bot's command tree.
"""
_KINDS = {Kind.boolean: "true or false", Kind.user: "a member", Kind.channel: "a channel"}


def registered(bot: AutoShardedBot) -> list[Payload]:
    return [command.to_dict(bot.tree) for command in bot.tree.get_commands()]


def runnable(commands: list[Payload]) -> dict[str, Payload]:
    """The commands by full name, with each group replaced by its subcommands."""
    found = {}
    for command in commands:
        options = command.get("options", [])
        subcommands = [each for each in options if each["type"] == Kind.subcommand.value]
        for each in subcommands:
            found[f"{command['name']} {each['name']}"] = command | {"options": []} | each
        if not subcommands:
            found[command["name"]] = command
    return dict(sorted(found.items()))


def places(command: Payload) -> list[int]:
    return command["contexts"] or [IN_A_SERVER, IN_A_DM]


def reference(commands: list[Payload]) -> str:
    others = runnable(commands)
    games = {name: others.pop(name) for name in (f"play {each}" for each in VARIANTS)}
    return "\n".join(
        [_INTRODUCTION, _section("Opening a game", games), _section("The other commands", others)]
    )


def _section(title: str, commands: dict[str, Payload]) -> str:
    rows = [
        f"| `/{name}` | {command['description']}{_restrictions(command)} | "
        f"{'<br>'.join(map(_option, command['options']))} |\n"
        for name, command in commands.items()
    ]
    return f"## {title}\n\n| command | what it does | options |\n|---|---|---|\n{''.join(rows)}"


def _restrictions(command: Payload) -> str:
    only = {IN_A_SERVER: "servers only", IN_A_DM: "DMs only"}
    needed = Permissions(int(command["default_member_permissions"] or 0))
    notes = [note for place, note in only.items() if places(command) == [place]]
    notes += [f"needs {name.replace('_', ' ').title()}" for name, held in needed if held]
    return f" *({', '.join(notes)})*" if notes else ""


def _option(option: Payload) -> str:
    name = f"**`{option['name']}`**" if option["required"] else f"`{option['name']}`"
    return f"{name} ({_accepted(option)}): {option['description']}"


def _accepted(option: Payload) -> str:
    if choices := option.get("choices"):
        if [each["value"] for each in choices] == list(VARIANTS):
            return "any game"
        return ", ".join(str(each["name"]) for each in choices)
    if "min_value" in option and "max_value" in option:
        return f"{option['min_value']:,} to {option['max_value']:,}"
    kind = Kind(option["type"])
    return _KINDS.get(kind, "text" if kind is Kind.string else "a number")


async def _current_reference() -> str:
    async with offline_bot() as (bot, _):
        return reference(registered(bot))


if __name__ == "__main__":
    PAGE.write_text(asyncio.run(_current_reference()), encoding="utf-8")
