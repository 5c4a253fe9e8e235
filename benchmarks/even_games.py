"""Whether crossword games come out even: `python -m benchmarks.even_games`.

Under Even it up, the easy computer plays the hard one; the baseline is the same with no handicap.
Then `match` plays stand-ins for three people, at a pace taken only from their earlier games.
"""

import argparse
from statistics import median

from msgspec.structs import replace

from bot.games.crossword.options import Length, Options
from bot.players.contract import Computer, Level, Paced, slowed
from bot.players.crossword import LEVELS, Skill
from bot.players.crossword_pace import PACING, even_hands
from bot.players.simulation import Playout, play_out
from bot.variants import VARIANTS
from bot.words import load_lexicon
from bot.words.language import ENGLISH
from bot.words.lexicon import load_basic

CLASSIC = VARIANTS["classic"]
#: They differ from `match` in their words and their persistence, and not only in speed.
STAND_INS = {
    "slow": Skill(load_basic, slowness=2.8, persistence=0.2, tidyings=0),
    "middling": Skill(slowness=1.2, persistence=0.5, tidyings=1),
    "fast": Skill(slowness=0.35, persistence=1.5, tidyings=0, last_resort=load_lexicon),
}


def _play(options: Options, first: Computer, second: Computer, seed: int) -> tuple[bool, Playout]:
    """Whether `first` won. The two change seats from game to game."""
    seat, order = seed % 2, -1 if seed % 2 else 1
    options = replace(options, hands=options.hands[::order])
    playout = play_out(CLASSIC.game, options, [first, second][::order], seed, load_lexicon(), seat)
    result = CLASSIC.game.result(playout.state)
    return result is not None and result[seat].won, playout


def even_it_up(length: Length, games: int) -> None:
    options, levels = Options(length=length), (Level.EASY, Level.HARD)
    seats = [Paced(PACING.of_computers[each], is_computer=True) for each in levels]
    hands, slowness = zip(*even_hands(options, seats, ENGLISH), strict=True)
    plain = [LEVELS[each].decide for each in levels]
    easy, hard = map(slowed, plain, slowness)
    evened = replace(options, hands=hands)
    wins = sum(_play(evened, easy, hard, seed)[0] for seed in range(games))
    baseline = sum(_play(options, plain[0], plain[1], seed)[0] for seed in range(games // 4))
    print(
        f"{length}: hands {hands}, slowness {slowness}; easy won {wins} of {games}"
        f" ({baseline} of {games // 4} with no handicap)",
        flush=True,
    )


def match(name: str, length: Length, games: int) -> None:
    paces: list[float] = []
    wins = 0
    for seed in range(games):
        rival = slowed(CLASSIC.computers[Level.MATCH], PACING.expected(paces))
        has_won, playout = _play(Options(length=length), STAND_INS[name].decide, rival, seed)
        wins += playout.finished and not has_won
        assert playout.history is not None
        if pace := PACING.measure(playout.history):
            paces.insert(0, pace)
    print(f"{length}: match beat {name} in {wins} of {games}; pace {median(paces):.2f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    games = parser.parse_args().games
    for length in Length.QUICK, Length.FULL:
        even_it_up(length, games)
    for name in STAND_INS:
        match(name, Length.QUICK, games)
        match(name, Length.FULL, games // 2)


if __name__ == "__main__":
    main()
