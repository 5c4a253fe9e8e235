"""Write docs/commands.md from the command tree: `python -m tools.commands`."""

import asyncio
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from discord import AppCommandOptionType as Kind
from discord.ext.commands import AutoShardedBot

from bot.variants import VARIANTS
from tools.offline import offline_bot

PAGE = Path(__file__).parent.parent / "docs" / "commands.md"
IN_A_SERVER, IN_A_DM, IN_A_GROUP = 0, 1, 2

#: A command or an option, as Discord is told of it.
Payload = dict[str, Any]

_INTRODUCTION = """\
# Commands

Options in **bold** are required. `python -m tools.commands` writes this page from the bot's
command tree.
"""
_KINDS = {
    Kind.boolean: "true/false",
    Kind.user: "a member",
    Kind.channel: "a channel",
    Kind.role: "a role",
    Kind.integer: "a number",
}
_SECTIONS = {
    "Anywhere": [IN_A_SERVER, IN_A_DM, IN_A_GROUP],
    "In a server or a group DM": [IN_A_SERVER, IN_A_GROUP],
    "Only in a server": [IN_A_SERVER],
    "Only in the bot's DM": [IN_A_DM],
}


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
    return command["contexts"] or [IN_A_SERVER, IN_A_DM, IN_A_GROUP]


def reference(commands: list[Payload]) -> str:
    others = runnable(commands)
    games = {name: others.pop(name) for name in (f"play {each}" for each in VARIANTS)}
    sections = [_INTRODUCTION, _games_section(games)]
    for title, where in _SECTIONS.items():
        items = [
            _item(name, command, map(_option, command["options"]))
            for name, command in others.items()
            if places(command) == where
        ]
        sections.append(f"## {title}\n\n{''.join(items)}")
    return "\n".join(sections)


def _games_section(games: dict[str, Payload]) -> str:
    """Describes an option that several games share once, and only names it under each."""
    uses = Counter(_option(each) for game in games.values() for each in game["options"])
    items = []
    for name, game in games.items():
        own = [_option(each) for each in game["options"] if uses[_option(each)] == 1]
        shared = [f"`{each['name']}`" for each in game["options"] if uses[_option(each)] > 1]
        if shared:
            own.append(", ".join(shared))
        items.append(_item(name, game, own))
    described = "".join(f"- {option}\n" for option, count in uses.items() if count > 1)
    return (
        f"## Opening a game, in a server\n\n{''.join(items)}\n"
        f"### Options that games share\n\n{described}"
    )


def _item(name: str, command: Payload, options: Iterable[str]) -> str:
    return "<br>".join([f"- `/{name}`: {command['description']}", *options]) + "\n"


def _option(option: Payload) -> str:
    name = f"**`{option['name']}`**" if option["required"] else f"`{option['name']}`"
    if accepted := _accepted(option):
        name += f" ({accepted})"
    return f"{name}: {option['description']}"


def _accepted(option: Payload) -> str | None:
    """The values that an option takes, or None for any text."""
    if choices := option.get("choices"):
        if [each["value"] for each in choices] == list(VARIANTS):
            return "any game"
        # A choice's name may go on to describe it, after a colon.
        return ", ".join(str(each["name"]).partition(":")[0] for each in choices)
    if "min_value" in option and "max_value" in option:
        return f"{option['min_value']:,} to {option['max_value']:,}"
    return _KINDS.get(Kind(option["type"]))


async def _current_reference() -> str:
    async with offline_bot() as (bot, _):
        return reference(registered(bot))


if __name__ == "__main__":
    PAGE.write_text(asyncio.run(_current_reference()), encoding="utf-8")
