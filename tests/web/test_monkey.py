"""Pages whose people press whatever they are shown, and type anything into it."""

import logging
from random import Random

import pytest

from bot.variants import VARIANTS
from tests.monkey import ENDS_A_GAME, ODD_TEXT, PLAIN_TEXT
from tests.test_monkey import SEEDS, STEPS
from tools.store_games import next_move


def controls_in(shown):
    """Anywhere in a page or an answer."""
    if isinstance(shown, dict):
        own = [shown] if "control" in shown else []
        return [*own, *controls_in(list(shown.values()))]
    return [each for part in shown for each in controls_in(part)] if isinstance(shown, list) else []


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("seed", SEEDS)
async def test_whatever_is_pressed_on_a_page_is_answered_with_no_error(
    server, connect, variant, seed, caplog, request, monkeypatch
):
    random = Random(f"{variant} {seed}")
    monkeypatch.setattr("secrets.randbits", random.getrandbits)
    monkeypatch.setattr("bot.web.limits.MESSAGES_AT_ONCE", 10 * STEPS)
    await server.lobby(2, variant)
    await server.run(0, "options", option="hints", value="on")
    await server.run(0, "start")
    pages, seen = [await connect(seat) for seat in range(3)], []
    for _ in range(STEPS):
        table = await server.table()
        if table.is_open and table.state and random.random() < 0.3:
            if move := next_move(server.tables, table):
                await server.tables.submit(table.id, *move, None)
            continue
        page, answer = random.choice(pages), {}
        # Mostly it follows one press into the dialog or form that it opens. Some presses are stale.
        for _ in range(2):
            offered = controls_in(answer) or [*controls_in(page.parts), *seen[-3:]]
            pressed = random.choice(offered)
            if ENDS_A_GAME.search(pressed["control"]) and random.random() < 0.9:
                break
            fields = {
                each["name"]: random.choice(ODD_TEXT + PLAIN_TEXT)[: each["longest"]]
                for each in pressed.get("fields", ())
            }
            answer = await page.use(pressed["control"], **fields)
            assert "went wrong" not in str(answer), pressed
            seen.append(pressed)
    request.node.user_properties.append(("presses on a page", len(seen)))
    assert seen
    assert [each.getMessage() for each in caplog.records if each.levelno >= logging.WARNING] == []
