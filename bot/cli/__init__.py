"""The `bunchbot` command. discord.py is imported only when it is needed, so `solve` is quick."""

import argparse
import io
import sys
from collections.abc import Callable, Sequence
from importlib.metadata import version

from bot.cli import hosting, simulate, solve
from bot.cli.errors import UsageError
from bot.config import ConfigError
from bot.games.contract import Refusal
from bot.store.errors import StoreError
from bot.words.files import WordFileError


def main(argv: Sequence[str] | None = None) -> int:
    # On Windows, output to a file or a pipe has a code page that lacks most letters.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    arguments = _parser().parse_args(argv, argparse.Namespace(config=None))
    try:
        command: Callable[[argparse.Namespace], int] = arguments.command
        return command(arguments)
    except (ConfigError, StoreError, Refusal, UsageError, WordFileError, OSError) as error:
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
    parser.set_defaults(
        command=hosting.run_or_demo, port=None, no_browser=False, chat=False, lan=None
    )
    commands = parser.add_subparsers(title="commands")
    hosting.add_to(commands, configured)
    solve.add_to(commands, configured)
    simulate.add_to(commands, configured)
    return parser
