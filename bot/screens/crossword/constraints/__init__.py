"""How each constraint is offered and shown, one to a module."""

from typing import get_type_hints

from bot.games.crossword.discovery import in_module_order, subclasses_in
from bot.games.crossword.options import Options
from bot.screens.crossword.constraints.base import ConstraintScreen

#: The order of the lobby's settings and of the variants. A new constraint needn't be listed.
_LISTING_ORDER = (
    "themed", "relations", "stash", "made_up", "word_limit", "min_length", "shape", "no_es",
    "collaboration",
)  # fmt: skip

SCREENS = in_module_order(subclasses_in(__name__, ConstraintScreen), _LISTING_ORDER)
_BY_CONSTRAINT = {get_type_hints(screen)["constraint"]: screen for screen in SCREENS}


def screens_of(options: Options) -> list[ConstraintScreen]:
    """The screens of the constraints that are on. The last rule to apply is shown first."""
    return [
        screen(constraint)
        for constraint in reversed(options.constraints)
        for kind, screen in _BY_CONSTRAINT.items()
        if isinstance(constraint, kind)
    ]
