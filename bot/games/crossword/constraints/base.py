"""The hooks through which a constraint changes the game. Each does nothing until overridden."""

from dataclasses import dataclass
from typing import ClassVar

from bot.games.contract import Refusal, Seat
from bot.games.crossword.claims import Case, Notes
from bot.games.crossword.grid import Grid
from bot.games.crossword.moves import Move
from bot.games.crossword.silhouettes import Outline
from bot.games.crossword.state import Crossword, Outcome
from bot.words import Lexicon
from bot.words.language import Language


@dataclass(frozen=True)
class Gauge:
    """A progress bar for one constraint, with a caption such as "9 of 14 words"."""

    text: str
    #: How full the bar is, and where the target is marked on it. Both are from 0 to 1.
    level: float
    mark: float
    met: bool


@dataclass(frozen=True)
class Constraint:
    title: ClassVar[str]
    #: The moves that it adds to the game, which go to `apply`.
    moves: ClassVar[tuple[type, ...]] = ()
    #: Whether people judge it. If so, `cases` lists what they may challenge.
    judged: ClassVar[bool] = False
    replaces_dictionary: ClassVar[bool] = False
    #: Whether it has a `placement_fault`. A search can skip that check otherwise.
    limits_placements: ClassVar[bool] = False

    def before_deal(self, game: Crossword, language: Language) -> Crossword:
        """Called while all the tiles are still in the bunch, shuffled."""
        return game

    def after_deal(self, game: Crossword) -> Crossword:
        return game

    def after_drop_out(self, game: Crossword) -> Crossword:
        """Called once a player is out and their tiles are back in the bunch."""
        return game

    def objection(self, game: Crossword) -> str | None:
        """Why a game that has been dealt like this couldn't be played."""
        return None

    def word_fault(self, word: str, lexicon: Lexicon) -> Refusal | None:
        return None

    def placement_fault(self, before: Grid, after: Grid) -> str | None:
        return None

    def outline(self, tiles: int) -> Outline | None:
        """Where a crossword of this many tiles should lie."""
        return None

    def call_fault(self, game: Crossword, seat: Seat) -> Refusal | None:
        """What stops a crossword that is otherwise complete from calling Peel or Bananas."""
        return None

    def cases(self, grid: Grid, notes: Notes) -> list[Case]:
        return []

    def gauge(self, game: Crossword, seat: Seat) -> Gauge | None:
        return None

    def apply(self, game: Crossword, seat: Seat, move: Move, lexicon: Lexicon) -> Outcome:
        raise NotImplementedError
