import io
import json
import re
import sys

import pytest

from bot.cli import main
from bot.words import load_lexicon


def test_solve_prints_only_a_complete_crossword(capsys):
    letters = "the quick, brown fox"
    assert main(["solve", *letters.split()]) == 0
    rows = capsys.readouterr().out.splitlines()
    assert sorted("".join(rows).replace(".", "")) == sorted(re.sub("[ ,]", "", letters.upper()))
    lines = rows + ["".join(column) for column in zip(*rows, strict=True)]
    assert all(word in load_lexicon() for word in re.findall("[A-Z]{2,}", ".".join(lines)))


@pytest.mark.parametrize(("letters", "status"), [("qqq", 1), ("a", 1), ("b4", 2), ("a" * 289, 2)])
def test_solve_fails_with_nothing_on_standard_output(capsys, letters, status):
    assert main(["solve", letters]) == status
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)


def test_simulate_repeats_itself_for_a_seed(capsys):
    reports = []
    for _ in range(2):
        assert main("simulate classic --players 3 --games 2 --seed 5 --json".split()) == 0
        reports.append(json.loads(capsys.readouterr().out))
    assert reports[0].keys() >= {"games", "finished", "moves", "seconds"}
    assert reports[0]["games"] == reports[0]["finished"] == 2
    assert reports[0]["moves"] == reports[1]["moves"]


def test_simulate_refuses_a_table_of_the_wrong_size(capsys):
    assert main(["simulate", "classic", "--players", "9"]) == 2
    assert "1 to 8" in capsys.readouterr().err


def test_run_without_a_token_says_where_to_put_one(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["run"]) == 2
    assert "DISCORD_TOKEN" in capsys.readouterr().err


def test_a_letter_that_the_outputs_code_page_lacks_is_escaped(monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "cp1251", write_through=True))
    assert main(["solve", "--language", "es", "año"]) == 0
    assert rb"\xd1" in sys.stdout.buffer.getvalue()
