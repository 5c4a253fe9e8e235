"""`bunchbot simulate`"""

import argparse
import json
import time
from contextlib import suppress
from random import Random

from bot.cli.arguments import Commands, add_language, chosen_language, number
from bot.cli.errors import UsageError
from bot.games.contract import Context
from bot.players.contract import FIXED_LEVELS, Level
from bot.players.simulation import play_out
from bot.tables.seating import with_changes
from bot.variants import VARIANTS
from bot.words import load_lexicon


def add_to(commands: Commands, configured: argparse.ArgumentParser) -> None:
    simulate = commands.add_parser(
        "simulate", help="have computer players play each other", parents=[configured]
    )
    simulate.add_argument("variant", type=str.lower, choices=VARIANTS)
    simulate.add_argument("--players", type=int, default=2)
    simulate.add_argument("--games", type=number(1, 1_000_000), default=10)
    simulate.add_argument("--seed", type=int, default=0)
    simulate.add_argument(
        "--option",
        action="append",
        default=[],
        type=_option,
        metavar="KEY=VALUE",
        help="one of the game's options, as in min_length=6; may be repeated",
    )
    simulate.add_argument(
        "--level",
        action="append",
        default=[],
        type=str.lower,
        choices=[level.value for level in FIXED_LEVELS],
        help="once for all the seats, or once for each (default: medium)",
    )
    add_language(simulate)
    simulate.add_argument("--json", action="store_true", help="print one JSON object")
    simulate.set_defaults(command=_simulate)


def _option(text: str) -> tuple[str, object]:
    key, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError("write it as KEY=VALUE")
    with suppress(ValueError):
        return key.strip(), json.loads(value)
    return key.strip(), value.strip()


def _simulate(arguments: argparse.Namespace) -> int:
    variant, games = VARIANTS[arguments.variant], arguments.games
    changes = dict(arguments.option)
    language = str(changes.pop("language", arguments.language))
    lexicon = load_lexicon(chosen_language(language, arguments))
    game, options = variant.game, with_changes(variant.defaults, changes)
    seats = game.seats(options)
    if arguments.players not in seats:
        raise UsageError(f"--players: {variant.title} is for {seats[0]} to {seats[-1]}")
    objection = game.objection(options, arguments.players, Context(0, lexicon))
    if reason := game.why_no_computers(options) or objection:
        raise UsageError(reason)
    levels = _levels(arguments.level, arguments.players)
    computers, seeds = [variant.computers[level] for level in levels], Random(arguments.seed)
    wins = [0] * len(levels)
    started, finished, moves = time.perf_counter(), 0, 0
    for _ in range(games):
        seed = seeds.getrandbits(63)
        playout = play_out(game, options, computers, seed, lexicon)
        finished, moves = finished + playout.finished, moves + playout.moves
        for seat, standing in enumerate(game.result(playout.state) or ()):
            wins[seat] += standing.won
    seconds = round(time.perf_counter() - started, 3)
    if arguments.json:
        totals = {"games": games, "finished": finished, "moves": moves, "seconds": seconds}
        print(json.dumps(totals | {"wins": wins} if arguments.level else totals))
    else:
        print(f"{finished} of {games} games finished, in {moves} moves and {seconds} seconds.")
        if arguments.level:
            for seat, (level, won) in enumerate(zip(levels, wins, strict=True), start=1):
                print(f"Seat {seat}, {level}, won {won}.")
    return 0


def _levels(named: list[str], players: int) -> list[Level]:
    levels = [Level(name) for name in named] or [Level.MEDIUM]
    if len(levels) not in (1, players):
        raise UsageError(f"--level: give it once, or once for each seat (--players is {players})")
    return levels * (players // len(levels))
