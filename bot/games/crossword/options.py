"""What a host can choose before the deal: two basic options, and those of every constraint."""

from enum import StrEnum
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, NamedTuple

from msgspec import Struct, defstruct, structs

from bot.games.crossword.call_names import Calls
from bot.games.crossword.constraints import CONSTRAINTS, constraints_of
from bot.games.crossword.constraints.base import Constraint
from bot.games.crossword.discovery import in_module_order
from bot.games.crossword.grid import Cell
from bot.games.crossword.silhouettes import Outline
from bot.games.fields import FITS_A_GRID, Letter, Tiles
from bot.text import Text

#: Team times are grouped by the text of their options' JSON, so fields must keep their order.
#: A new constraint needn't be listed.
_STORED_ORDER = (
    "stash", "themed", "relations", "made_up", "word_limit", "min_length", "shape", "no_es",
    "collaboration",
)  # fmt: skip


class Checks(StrEnum):
    #: A placement that makes a non-word is refused.
    STRICT = "strict"
    #: Words are inspected only at Bananas.
    HONOUR = "honour"


class Length(StrEnum):
    FULL = "full"
    HALF = "half"
    QUICK = "quick"


class LaidTile(NamedTuple):
    cell: Cell
    letter: Letter


class _BasicOptions(Struct, frozen=True, omit_defaults=True):
    checks: Checks = Checks.STRICT
    length: Length = Length.FULL


# The type checker doesn't see the constraints' fields, so it rejects code that reads one by name.
if TYPE_CHECKING:
    _WithConstraints = _BasicOptions
else:
    _WithConstraints = defstruct(
        "_WithConstraints",
        [
            (field.name, field.type, field.default)
            for constraint in in_module_order(CONSTRAINTS, _STORED_ORDER)
            for field in structs.fields(constraint)
        ],
        bases=(_BasicOptions,),
    )


class Options(_WithConstraints, frozen=True, dict=True):
    """Every option in one flat struct. The properties combine the constraints that are on."""

    #: The daily puzzle's hand. It makes a game for one player, with no bunch and no appeals.
    puzzle: Tiles = ""
    #: Those of the puzzle's tiles that start on the grid.
    puzzle_grid: Annotated[tuple[LaidTile, ...], FITS_A_GRID] = ()
    #: A race's tiles, in the order drawn. It makes a game for one player, with no appeals.
    #: The deal takes it out of the game's own options, which every view shows.
    race_tiles: Tiles = ""
    #: With handicaps: the size of each seat's hand, or 0 for the usual.
    hands: Annotated[tuple[int, ...], FITS_A_GRID] = ()

    if TYPE_CHECKING:

        def __init__(self, **options: object) -> None: ...

    @cached_property
    def constraints(self) -> tuple[Constraint, ...]:
        return constraints_of(self)

    @cached_property
    def is_team(self) -> bool:
        return any(each.shares_grid for each in self.constraints)

    @cached_property
    def uses_dictionary(self) -> bool:
        return not any(each.replaces_dictionary for each in self.constraints)

    @property
    def shortest_word(self) -> int:
        return max((each.shortest_word() for each in self.constraints), default=2)

    @property
    def most_words(self) -> int | None:
        return min(filter(None, (each.most_words() for each in self.constraints)), default=None)

    @cached_property
    def call_names(self) -> Calls:
        return next(filter(None, (each.call_names() for each in self.constraints)), Calls())

    @property
    def shape_name(self) -> Text:
        return next(filter(None, (each.shape_name() for each in self.constraints)), "")

    def outline(self, tiles: int) -> Outline | None:
        return next(filter(None, (each.outline(tiles) for each in self.constraints)), None)
