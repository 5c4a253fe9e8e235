import argparse
import sys
from random import Random

from bot.cli.arguments import Commands, add_language, chosen_language
from bot.cli.errors import UsageError
from bot.games.crossword.grid import as_text
from bot.games.text import plain
from bot.players.solver import solve
from bot.players.vocabulary import vocabulary_of
from bot.words import load_lexicon

MOST_LETTERS = 288


def add_to(commands: Commands, configured: argparse.ArgumentParser) -> None:
    parser = commands.add_parser("solve", help="build a complete crossword", parents=[configured])
    parser.add_argument("letters", nargs="+", metavar="LETTERS")
    parser.add_argument("--seed", type=int, default=0, help="another seed gives another crossword")
    add_language(parser)
    parser.set_defaults(command=_solve)


def _solve(arguments: argparse.Namespace) -> int:
    language = chosen_language(arguments.language, arguments)
    typed = plain("".join(arguments.letters), language)
    letters = "".join(c for c in typed if c not in " \t\n,;\"'‘’“”")
    if not language.alphabet.spells(letters) or len(letters) > MOST_LETTERS:
        raise UsageError(
            f"give up to {MOST_LETTERS} letters from {language.alphabet}, "
            "as in: bunchbot solve bananas"
        )
    grid, left_over = solve(letters, vocabulary_of(load_lexicon(language)), Random(arguments.seed))
    if left_over:
        print("bunchbot: found no crossword that uses all of those letters", file=sys.stderr)
        return 1
    print("\n".join(as_text(grid)))
    return 0
