"""A constraint is five new files, and no change to any other."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bot.games.crossword.constraints import CONSTRAINTS
from bot.games.crossword.game import CrosswordGame
from bot.games.crossword.options import Options
from bot.screens.crossword.settings import settings_in
from bot.screens.options import ON, Choice, Setting
from bot.words.language import ENGLISH

ROOT = Path(__file__).parents[1]
#: Where each file of tests/example_constraint would go if the constraint were real.
FILES = {
    "rules.py": "bot/games/crossword/constraints/narrow.py",
    "screen.py": "bot/screens/crossword/constraints/narrow.py",
    "cog.py": "cogs/narrow.py",
    "page.md": "assets/rules/narrow.md",
    "checks.py": "tests/cogs/test_narrow.py",
}


def test_five_new_files_add_a_constraint(tmp_path):
    for folder in ("assets", "bot", "cogs", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    for name, destination in FILES.items():
        assert not (tmp_path / destination).exists()
        shutil.copy(ROOT / "tests" / "example_constraint" / name, tmp_path / destination)
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", FILES["checks.py"]],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout + run.stderr


def test_every_option_has_a_name_of_its_own_and_one_setting():
    declared = ["checks", "length", *(n for each in CONSTRAINTS for n in each.__struct_fields__)]
    assert sorted([*declared, *CrosswordGame.reserved_options]) == sorted(Options.__struct_fields__)
    assert sorted(declared) == sorted(each.key for each in settings_in(ENGLISH))
    assert not any(isinstance(getattr(Options, name), property) for name in declared)


def test_every_constraint_is_off_by_default():
    assert Options().constraints == ()


def test_a_rule_whose_add_button_would_leave_it_off_is_an_error():
    with pytest.raises(ValueError, match="must switch its rule on"):
        Setting("no_doubles", "No Doubles", (Choice(False, "off"), *ON), rule="No letter twice")


def test_released_options_keep_their_stored_order():
    released = [
        "checks", "length", "stash", "theme", "relations", "made_up", "sayable", "calls",
        "word_limit", "min_length", "shape", "no_es", "consonants", "collaboration", "peel",
        "puzzle",
    ]  # fmt: skip
    assert [name for name in Options.__struct_fields__ if name in released] == released
