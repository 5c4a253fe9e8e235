"""What the subcommands' parsers share."""

import argparse
from collections.abc import Callable
from typing import TypeAlias

from bot.cli.errors import UsageError
from bot.config import load_config
from bot.text import listed
from bot.words.catalogue import Catalogue
from bot.words.language import Language

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def number(least: int, most: int) -> Callable[[str], int]:
    def integer(text: str) -> int:
        if not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"must be from {least} to {most}")
        return int(text)

    return integer


def add_language(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--language", default="en", help="en, es, fr, or one that the config adds (default: en)"
    )


def chosen_language(typed: str, arguments: argparse.Namespace) -> Language:
    """The language that `--language` names. The config is read only if it isn't built in."""
    catalogue = Catalogue()
    if catalogue.code_for(typed) is None:
        catalogue = Catalogue(load_config(arguments.config).languages)
    if (code := catalogue.code_for(typed)) is None:
        raise UsageError(f"--language: the languages are {listed(catalogue.names)}")
    return catalogue.language(code)
