"""The monkey's short form. `python -m benchmarks.monkey` runs the same test for longer."""

import logging
import os
from contextlib import suppress
from random import Random

import pytest
from simcord import SetupError

from bot.screens.markup import escape
from bot.variants import VARIANTS
from tests.monkey import LIVE, NAMES, Monkey, live_text

SEEDS = [int(seed) for seed in os.environ.get("MONKEY_SEEDS", "0").split()]
STEPS = int(os.environ.get("MONKEY_STEPS", "20"))


@pytest.mark.parametrize("variant", [*VARIANTS, "daily"])
@pytest.mark.parametrize("seed", SEEDS)
async def test_whatever_people_do_is_answered_with_no_error_ping_or_live_text(
    server, variant, seed, monkeypatch, caplog, request
):
    luck = Random(seed)
    monkeypatch.setattr("secrets.randbits", luck.getrandbits)
    monkeypatch.setattr("bot.service.daily.SystemRandom", lambda: luck)
    monkeypatch.setattr("bot.service.scheduler.Random", lambda: Random(seed))
    monkey = Monkey(server, variant, seed)
    await monkey.run(STEPS)
    request.node.user_properties += monkey.tally.items()
    assert [each.getMessage() for each in caplog.records if each.levelno >= logging.WARNING] == []


@pytest.mark.parametrize("typed", LIVE)
def test_the_monkey_tells_live_text_from_escaped(typed):
    assert live_text(f"You typed {typed.upper()}")
    assert not live_text(f"You typed {escape(typed)}")


@pytest.mark.parametrize("variant", ["classic", "banapples", "setanagrams", "amarillo", "settlers"])
async def test_a_name_stays_text_when_the_table_is_shown_without_pictures(server, variant):
    server.members[0] = server.guild.add_member(server.env.create_user("odd"), nick=NAMES[0])
    await server.start(3, variant)
    screen = server.screens.public(await server.table()).without_pictures()
    shown = "\n".join(block for block in screen.blocks if isinstance(block, str))
    assert escape(NAMES[0]) in shown
    assert not live_text(shown)


async def test_a_lobby_cannot_be_opened_in_a_dm(server):
    with suppress(SetupError):  # Better still if Discord doesn't offer the command there.
        await server.users[0].slash("play classic")
    assert await server.tables.of_player(server.users[0].id) == []
