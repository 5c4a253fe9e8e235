"""On every board, whatever happens: nothing held is hidden, and nothing asked is out of sight."""

import importlib
import os
import pkgutil

import pytest

from tests.web import fingers
from tests.web.touch_monkey import TouchMonkey

SEEDS = range(int(os.environ.get("TOUCH_SEEDS", 1)))
STEPS = int(os.environ.get("TOUCH_STEPS", 15))
FINGERS = {
    found.name: importlib.import_module(f"{fingers.__name__}.{found.name}").BoardFinger
    for found in pkgutil.iter_modules(fingers.__path__)
}
GAMES = [
    pytest.param(finger, *game, id=f"{board}-{game[0]}")
    for board, finger in FINGERS.items()
    for game in finger.games
]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("finger", "variant", "people", "options"), GAMES)
async def test_what_is_held_and_what_is_asked_stay_in_reach(
    server, open_tab, finger, variant, people, options, seed
):
    await server.start(people, variant, **options)
    monkey = TouchMonkey(finger(server, await open_tab(0)), f"{variant} {seed}")
    await monkey.run(STEPS)
    assert "gesture" in monkey.diary
