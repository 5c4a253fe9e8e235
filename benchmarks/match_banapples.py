"""Whether `match` is an even rival: `python -m benchmarks.match_banapples [--games N]`.

Each stand-in plays a run of games to 100, from seed 0 up, and swaps seats each game. The computer's
pace comes only from the stand-in's earlier games. In the second run, those are against other
rivals. The stand-ins are models: nobody's real play has been measured.
"""

import argparse
from functools import partial
from statistics import median

from msgspec.structs import replace

from bot.games.banapples.options import USUAL
from bot.players.banapples import Skill, decide
from bot.players.banapples_pace import PACING
from bot.players.contract import FIXED_LEVELS, Computer, Level, slowed
from bot.players.simulation import play_out
from bot.variants import VARIANTS
from bot.words import load_lexicon

VARIANT = VARIANTS["banapples"]
STAND_INS = {
    "slow": Skill(8.0, 7.0, to_look_again=12.0, unevenness=0.7, carelessness=0.6, oversight=0.5),
    "middling": Skill(3.5, 2.5, unevenness=0.6, carelessness=0.3, oversight=0.45),
    "fast": Skill(1.6, 1.2, to_look_again=2.5, carelessness=0.05, oversight=0.08),
}


def play(person: Skill, rivals: list[Computer], seed: int) -> tuple[bool, float | None]:
    """Whether a rival won, and the person's pace."""
    seat, computers = seed % 2, list(rivals)
    computers.insert(seat, partial(decide, skill=person))
    options = replace(USUAL, target=100)
    playout = play_out(VARIANT.game, options, computers, seed, load_lexicon(), history_of=seat)
    result = VARIANT.game.result(playout.state)
    assert result is not None
    assert playout.history is not None
    return not result[seat].won, PACING.measure(playout.history)


def run(person: Skill, games: int, *, measured_elsewhere: bool) -> tuple[int, float]:
    """The computer's wins, and its median slowness."""
    wins, paces = 0, []
    recent: list[float] = []
    for seed in range(games):
        paces.append(PACING.expected(recent))
        won, pace = play(person, [slowed(VARIANT.computers[Level.MATCH], paces[-1])], seed)
        wins += won
        if measured_elsewhere:
            level, rivals = FIXED_LEVELS[seed % 3], 1 + seed // 3 % 3
            _, pace = play(person, [VARIANT.computers[level]] * rivals, games + seed)
        if pace is not None:
            recent.insert(0, pace)
    return wins, median(paces)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    games = parser.parse_args().games
    if games < 1:
        parser.error("play one game or more")
    for elsewhere, rivals in ((False, "match"), (True, "1 to 3 of a fixed level")):
        for name, person in STAND_INS.items():
            wins, slowness = run(person, games, measured_elsewhere=elsewhere)
            print(
                f"{name}, measured against {rivals}: match won {wins} of {games} "
                f"({wins / games:.1%}), at a median slowness of {slowness:.2f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
