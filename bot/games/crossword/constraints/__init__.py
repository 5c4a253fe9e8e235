"""The constraints, one to a module. Other code reaches them only through `Constraint`'s hooks."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from bot.games.crossword.constraints.base import Constraint
from bot.games.crossword.discovery import in_module_order, subclasses_in

if TYPE_CHECKING:
    from bot.games.crossword.options import Options

#: The order in which rules apply, which decides a seed's deal and which refusal is given first.
#: A new constraint needn't be listed, and applies after these.
_RULE_ORDER = (
    "no_es", "stash", "collaboration", "themed", "relations", "made_up", "min_length",
    "word_limit", "shape",
)  # fmt: skip

CONSTRAINTS = in_module_order(subclasses_in(__name__, Constraint), _RULE_ORDER)


@lru_cache(1024)
def constraints_of(options: Options) -> tuple[Constraint, ...]:
    """The constraints that are switched on."""
    every = (
        kind(*(getattr(options, name) for name in kind.__struct_fields__)) for kind in CONSTRAINTS
    )
    return tuple(each.specialised() for each in every if each.switch)


def is_judged(options: Options) -> bool:
    return any(constraint.judged for constraint in options.constraints)
