"""The service in a process of its own, where its imports and its exit can be seen."""

import subprocess
import sys
from importlib.util import find_spec

import pytest

from bot.config import Config
from tests.loopback.process import ROOT
from tests.service.whole_games import SHORT_GAMES

_CLOSE_WHILE_THE_MODEL_LOADS = """
import asyncio, sys
from pathlib import Path
from bot.config import Config
from bot.service.clock import TimeSource
from bot.service.game_service import GameService
from bot.tables.actions import Start
from bot.tables.table import Location, Person
from bot.variants import HOSTED

async def main():
    service = await GameService.open(Config(database=Path(sys.argv[1])), HOSTED, TimeSource())
    host = Person(5, "Mango")
    await service.lobbies.open(1, host, "themed", {}, Location(1, 1, "#games"))
    await service.tables.submit(1, host, Start(), None)
    while not service.adviser._load_begun or service.adviser._tasks:
        await asyncio.sleep(0.01)
    print(service.adviser._load_begun, "onnxruntime" in sys.modules)
    await service.close()

asyncio.run(main())
"""


def python(*arguments):
    return subprocess.run(
        [sys.executable, *arguments], cwd=ROOT, capture_output=True, text=True, timeout=240
    )


def test_every_kind_of_game_is_played_to_its_end_without_importing_discord(tmp_path):
    played = python("-m", "tests.service.whole_games", tmp_path / "alone.db")
    expected = [*(f"{name} 2" for name in SHORT_GAMES), "daily 1", "discord imported: False"]
    assert played.stdout.splitlines() == expected, played.stderr


@pytest.mark.needs(find_spec("onnxruntime"), "onnxruntime")
def test_closing_while_the_model_loads_exits_cleanly(tmp_path):
    assert Config().relatedness_model
    closed = python("-c", _CLOSE_WHILE_THE_MODEL_LOADS, tmp_path / "alone.db")
    assert (closed.returncode, closed.stdout, closed.stderr) == (0, "True False\n", "")
