"""The constraints. This is the only module that knows them all; the engine knows none by name."""

from functools import lru_cache

from bot.games.crossword.constraints.base import Constraint
from bot.games.crossword.constraints.collaboration import Collaboration
from bot.games.crossword.constraints.made_up import MadeUp
from bot.games.crossword.constraints.min_length import MinLength
from bot.games.crossword.constraints.no_es import NoEs
from bot.games.crossword.constraints.relations import Relations
from bot.games.crossword.constraints.shape import NamedShape, Silhouette
from bot.games.crossword.constraints.stash import Stash
from bot.games.crossword.constraints.themed import Themed
from bot.games.crossword.constraints.word_limit import WordLimit
from bot.games.crossword.options import Options
from bot.games.crossword.silhouettes import SILHOUETTES


@lru_cache(1024)
def constraints_of(options: Options) -> tuple[Constraint, ...]:
    shape = Silhouette if options.shape in SILHOUETTES else NamedShape
    switches: list[tuple[object, Constraint]] = [
        (options.no_es, NoEs(options.consonants)),
        (options.stash, Stash()),
        (options.collaboration, Collaboration(options.peel)),
        (options.theme, Themed(options.theme)),
        (options.relations, Relations()),
        (options.made_up, MadeUp(options.sayable, must_define=options.relations)),
        (options.min_length, MinLength(options.min_length)),
        (options.word_limit, WordLimit(options.word_limit)),
        (options.shape, shape(options.shape)),
    ]
    return tuple(constraint for on, constraint in switches if on)


def is_judged(options: Options) -> bool:
    return any(constraint.judged for constraint in constraints_of(options))
