"""The monkeys of chat and the page, with more seeds and steps, and a count of what was done."""

import argparse
import os
from collections import Counter
from pathlib import Path

import pytest

_TESTS = Path(__file__).parent.parent / "tests"
MONKEYS = [str(_TESTS / "test_monkey.py"), str(_TESTS / "web" / "test_monkey.py")]


class Tally:
    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        for kind, count in report.user_properties if report.when == "call" else ():
            assert isinstance(count, int)
            self.counts[kind] += count


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options go to pytest.")
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
    parser.add_argument("--steps", type=int, default=300, help="for each seed, in each game")
    chosen, others = parser.parse_known_args()
    os.environ["MONKEY_SEEDS"] = " ".join(map(str, chosen.seeds))
    os.environ["MONKEY_STEPS"] = str(chosen.steps)
    tally = Tally()
    status = pytest.main(["-q", *MONKEYS, "-k", "whatever", *others], plugins=[tally])
    for kind, count in tally.counts.most_common():
        print(f"{count:>8,} {kind}")
    return status


if __name__ == "__main__":
    raise SystemExit(main())
