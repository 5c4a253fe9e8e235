"""The command tree, against its reference page and Discord's limits."""

import re

import pytest

from assets import ASSETS
from bot.chat.sync import translated_commands
from bot.variants import VARIANTS
from tools.commands import (
    IN_A_DM,
    IN_A_GROUP,
    IN_A_SERVER,
    PAGE,
    places,
    reference,
    registered,
    runnable,
)


@pytest.fixture
def commands(server):
    return registered(server.env.bot)


def parts(payload):
    """A command, and every subcommand, option and choice in it."""
    yield payload
    for each in (*payload.get("options", ()), *payload.get("choices", ())):
        yield from parts(each)


def test_the_reference_is_in_step_with_the_tree(commands):
    assert PAGE.read_text(encoding="utf-8") == reference(commands), "Run python -m tools.commands"


def longest(part, key):
    """Discord counts each field in whichever language makes it longest."""
    translations = part.get(f"{key}_localizations") or {}
    return max(map(len, [str(part.get(key, "")), *translations.values()]))


async def test_the_tree_is_within_discords_limits_in_every_language(server):
    commands = await translated_commands(server.env.bot)
    assert len(commands) <= 100
    for command in commands:
        assert command["description_localizations"]
        counted = ("name", "description", "value")
        assert sum(longest(part, key) for part in parts(command) for key in counted) <= 8000
        for part in parts(command):
            assert len(part.get("options", ())) <= 25
            assert len(part.get("choices", ())) <= 25
            assert longest(part, "name") <= (100 if "value" in part else 32)
            assert longest(part, "description") <= 100


def test_every_command_and_option_is_described_in_full(commands):
    """discord.py puts an ellipsis for a missing description, and at the end of a long one."""
    described = [part for command in commands for part in parts(command) if "value" not in part]
    assert [part["name"] for part in described if part["description"].endswith("…")] == []


def test_help_and_the_rules_name_only_commands_that_exist(commands):
    pages = "".join(each.read_text(encoding="utf-8") for each in (ASSETS / "rules").glob("*.md"))
    named = set(re.findall(r"(?<![\w/:])/([a-z]+)", pages))
    assert {"play", "daily", "games", "settings"} <= named <= {each["name"] for each in commands}
    assert set(re.findall(r"/(play [a-z-]+)(?=[*`])", pages)) <= runnable(commands).keys()


def test_a_command_is_offered_only_where_it_works(commands):
    """The tree's own contexts override discord.py's `guild_only` and `dm_only`."""
    offered = {command["name"]: places(command) for command in commands}
    assert offered["leaderboard"] == offered["stats"] == [IN_A_SERVER, IN_A_GROUP]
    assert offered["night"] == offered["moderate"] == [IN_A_SERVER]
    assert offered["switch"] == [IN_A_DM]
    assert (
        offered["word"]
        == offered["daily"]
        == offered["practice"]
        == [IN_A_SERVER, IN_A_DM, IN_A_GROUP]
    )


def test_the_gallery_has_a_picture_of_every_game():
    shown = re.findall(r"\]\(pictures/(.+)\.png\)", (PAGE.parent / "gallery.md").read_text("utf-8"))
    night = [f"night-{each}" for each in ("standings", "bracket", "podium")]
    live = [f"live-{each.parent.name}" for each in (ASSETS / "web").glob("*/board.js")]
    assert set(shown[: len(live)]) == set(live), "Run python -m tools.gallery"
    assert shown[len(live) :] == [*VARIANTS, "stats", *night], "Run python -m tools.gallery"
    assert all((PAGE.parent / "pictures" / f"{name}.png").exists() for name in shown)
