"""The `bunchbot` command. Each subcommand imports what it needs, so that `solve` starts quickly."""

import argparse
import asyncio
import json
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from random import Random

from bot.config import Config, ConfigError, load_config
from bot.games.contract import Context, Refusal
from bot.games.text import plain
from bot.players.contract import Level
from bot.store.database import StoreError
from bot.variants import VARIANTS
from bot.words import load_lexicon

MOST_LETTERS = 288


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    try:
        command: Callable[[argparse.Namespace], int] = arguments.command
        return command(arguments)
    except (ConfigError, StoreError, Refusal, OSError) as error:
        print(f"bunchbot: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


def _parser() -> argparse.ArgumentParser:
    configured = argparse.ArgumentParser(add_help=False)
    configured.add_argument(
        "-c", "--config", default=argparse.SUPPRESS, help="the config file (default: config.yaml)"
    )
    parser = argparse.ArgumentParser(
        prog="bunchbot",
        description="A Discord bot for Bananagrams and its variations. With no command it "
        "connects to Discord or, if there is no token yet, opens a demo in your browser.",
        parents=[configured],
    )
    parser.add_argument("--version", action="version", version=version("bunchbot"))
    parser.set_defaults(command=_run_or_demo, port=None, no_browser=False)
    commands = parser.add_subparsers(title="commands")

    run = commands.add_parser("run", help="connect to Discord", parents=[configured])
    run.set_defaults(command=_run)

    demo = commands.add_parser("demo", help="play in a browser, offline", parents=[configured])
    demo.add_argument("--port", type=_number(0, 65535), help="default: any free port")
    demo.add_argument("--no-browser", action="store_true", help="only print the address")
    demo.set_defaults(command=_demo)

    doctor = commands.add_parser(
        "doctor", help="check the config, database, assets and token", parents=[configured]
    )
    doctor.set_defaults(command=_doctor)

    backup = commands.add_parser(
        "backup", help="copy the database, even while games run", parents=[configured]
    )
    backup.add_argument(
        "file", nargs="?", metavar="FILE", help="a new file, or a folder (default: the database's)"
    )
    backup.set_defaults(command=_backup)

    solve = commands.add_parser("solve", help="build a complete crossword")
    solve.add_argument("letters", nargs="+", metavar="LETTERS")
    solve.add_argument("--seed", type=int, default=0, help="another seed gives another crossword")
    solve.set_defaults(command=_solve)

    simulate = commands.add_parser("simulate", help="have computer players play each other")
    simulate.add_argument("variant", type=str.lower, choices=VARIANTS)
    simulate.add_argument("--players", type=int, default=2)
    simulate.add_argument("--games", type=_number(1, 1_000_000), default=10)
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
        choices=[level.value for level in Level],
        help="once for all the seats, or once for each (default: medium)",
    )
    simulate.add_argument("--json", action="store_true", help="print one JSON object")
    simulate.set_defaults(command=_simulate)
    return parser


def _number(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"must be from {least} to {most}")
        return int(text)

    return number


def _option(text: str) -> tuple[str, object]:
    key, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError("write it as KEY=VALUE")
    with suppress(ValueError):
        return key.strip(), json.loads(value)
    return key.strip(), value.strip()


def _config(arguments: argparse.Namespace) -> Config:
    return load_config(getattr(arguments, "config", None))


def _run_or_demo(arguments: argparse.Namespace) -> int:
    if _config(arguments).token:
        return _run(arguments)
    print("No token is set (token in config.yaml, or DISCORD_TOKEN), so this is the demo.")
    return _demo(arguments)


def _run(arguments: argparse.Namespace) -> int:
    from bot.serve import serve

    config = _config(arguments)
    if not config.token:
        raise ConfigError(
            "token: none is set. Put it in config.yaml or DISCORD_TOKEN, or try: bunchbot demo"
        )
    asyncio.run(serve(config, config.token))
    return 0


def _demo(arguments: argparse.Namespace) -> int:
    if not all(map(find_spec, ("simcord", "markdown_it"))):
        raise ConfigError("the demo needs its extra. In the checkout, run: pip install '.[demo]'")
    from bot.demo import run_demo

    asyncio.run(run_demo(_config(arguments), arguments.port, not arguments.no_browser))
    return 0


def _doctor(arguments: argparse.Namespace) -> int:
    from bot.doctor import Verdict, examine

    failed = False
    for finding in examine(getattr(arguments, "config", None)):
        print(finding, flush=True)
        failed |= finding.verdict is Verdict.FAIL
    return int(failed)


def _backup(arguments: argparse.Namespace) -> int:
    from bot.store.backup import back_up

    destination = Path(arguments.file).expanduser() if arguments.file else None
    if destination and arguments.file.endswith("/") and not destination.is_dir():
        raise Refusal(f"there is no folder {destination}. Make it first.")
    print(back_up(_config(arguments).database, destination))
    return 0


def _solve(arguments: argparse.Namespace) -> int:
    from bot.games.crossword.grid import as_text
    from bot.players.solver import solve
    from bot.players.vocabulary import vocabulary_of

    letters = "".join(c for c in plain("".join(arguments.letters)) if c not in " \t\n,;\"'‘’“”")
    if not (letters.isascii() and letters.isalpha()) or len(letters) > MOST_LETTERS:
        raise Refusal(
            f"give up to {MOST_LETTERS} letters from A to Z, as in: bunchbot solve bananas"
        )
    grid, left_over = solve(letters, vocabulary_of(load_lexicon()), Random(arguments.seed))
    if left_over:
        print("bunchbot: found no crossword that uses all of those letters", file=sys.stderr)
        return 1
    print("\n".join(as_text(grid)))
    return 0


def _simulate(arguments: argparse.Namespace) -> int:
    from bot.players.simulation import play_out
    from bot.tables.seating import with_changes

    variant, games = VARIANTS[arguments.variant], arguments.games
    game, options = variant.game, with_changes(variant.defaults, dict(arguments.option))
    seats = game.seats(options)
    if arguments.players not in seats:
        raise Refusal(f"--players: {variant.title} is for {seats[0]} to {seats[-1]}")
    objection = game.objection(options, arguments.players, Context(0, load_lexicon()))
    if reason := game.why_no_computers(options) or objection:
        raise Refusal(reason)
    levels = _levels(arguments.level, arguments.players)
    computers, seeds = [variant.computers[level] for level in levels], Random(arguments.seed)
    wins = [0] * len(levels)
    started, finished, moves = time.perf_counter(), 0, 0
    for _ in range(games):
        seed = seeds.getrandbits(63)
        playout = play_out(game, options, computers, seed, load_lexicon())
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
        raise Refusal(f"--level: give it once, or once for each seat (--players is {players})")
    return levels * (players // len(levels))
