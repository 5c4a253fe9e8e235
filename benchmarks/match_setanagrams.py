"""How often `match` wins at Setanagrams: `python -m benchmarks.match_setanagrams [VARIANT ...]`.

Each stand-in for a person plays a run of games against it, swapping seats each game. Its pace comes
only from the measures of their earlier games. A game that has no single winner counts as half.
With `--rivals`, this prints instead each stand-in's measured pace alone and against each level.
"""

import argparse
from collections.abc import Sequence
from statistics import mean, median

from bot.players.contract import FIXED_LEVELS, Computer, Level, slowed
from bot.players.setanagrams import Skill
from bot.players.simulation import play_out
from bot.tables.variant import Variant
from bot.variants import VARIANTS
from bot.words.lexicon import load_basic, load_everyday, load_lexicon

NAMES = ("setanagrams", "ascending")


#: `match` calls everyday words, and rare ones as a last resort. Each of these differs from that.
STAND_INS = {
    "slow": Skill(
        load_basic,
        chance_to_notice=0.2,
        words_weighed=1,
        extra_letters=1,
        seconds_to_look=22,
        seconds_per_letter=4,
        seconds_to_give_up=45,
    ),
    "middling": Skill(
        load_everyday,
        chance_to_notice=0.2,
        words_weighed=1,
        extra_letters=2,
        seconds_to_look=12,
        seconds_per_letter=2,
    ),
    "fast": Skill(
        load_lexicon,
        chance_to_notice=0.3,
        words_weighed=3,
        extra_letters=4,
        seconds_to_look=3,
        seconds_per_letter=1.2,
        seconds_to_give_up=15,
    ),
}


def play(
    variant: Variant, person: Skill, rivals: Sequence[Computer], seed: int
) -> tuple[float, float | None]:
    """The person's share of the win, and their measured pace."""
    assert variant.pacing
    seat = seed % (len(rivals) + 1)
    players = [*rivals[:seat], person.decide, *rivals[seat:]]
    playout = play_out(variant.game, variant.defaults, players, seed, load_lexicon(), seat)
    assert playout.history
    standings = variant.game.result(playout.state) or ()
    winners = [each for each, standing in enumerate(standings) if standing.won]
    share = float(winners == [seat]) if len(winners) == 1 else 0.5
    return share, variant.pacing.measure(playout.history)


def report_run(variant: Variant, person: Skill, seeds: range) -> str:
    assert variant.pacing
    paces: list[float] = []
    shares = []
    for seed in seeds:
        match = slowed(variant.computers[Level.MATCH], variant.pacing.expected(paces))
        share, pace = play(variant, person, [match], seed)
        shares.append(1 - share)
        if pace is not None:
            paces.insert(0, pace)
    return (
        f"match won {shares.count(1)}, lost {shares.count(0)} and drew {shares.count(0.5)} "
        f"({mean(shares):.1%}); median pace {median(paces):.2f}, from {len(paces)} games"
    )


def report_rivals(variant: Variant, person: Skill, seeds: range) -> str:
    tables: dict[str, list[Computer]] = {"alone": []}
    tables |= {level: [variant.computers[level]] for level in FIXED_LEVELS}
    medians = []
    for name, rivals in tables.items():
        paces = [pace for seed in seeds if (pace := play(variant, person, rivals, seed)[1])]
        medians.append(f"{name} {median(paces):.2f}" if paces else f"{name} unmeasured")
    return ", ".join(medians)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="*", metavar="VARIANT", default=NAMES)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--rivals", action="store_true")
    arguments = parser.parse_args()
    if arguments.games < 1 or not set(arguments.variants) <= set(NAMES):
        parser.error(f"play one game or more, of any of: {', '.join(NAMES)}")
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.games)
    report = report_rivals if arguments.rivals else report_run
    for name in arguments.variants:
        for kind, person in STAND_INS.items():
            print(f"{name}, {kind}: {report(VARIANTS[name], person, seeds)}", flush=True)


if __name__ == "__main__":
    main()
