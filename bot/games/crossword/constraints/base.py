"""The hooks through which a constraint changes the game. Each does nothing until overridden.

The game's state holds `Options`, which is built from the constraints. A constraint therefore
imports `state` and `options` only under `TYPE_CHECKING`.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from msgspec import Struct, structs

from bot.games.contract import Outcome, Refusal, Seat
from bot.games.crossword.call_names import Calls
from bot.games.crossword.claims import Case, Notes
from bot.games.crossword.events import Event
from bot.games.crossword.grid import Grid
from bot.games.crossword.moves import Move
from bot.games.crossword.silhouettes import Outline
from bot.text import Message, Text, markup
from bot.words import Lexicon
from bot.words.language import Language

if TYPE_CHECKING:
    from bot.games.crossword.state import Crossword


class Discard(NamedTuple):
    move: Move
    #: The move as a hint words it.
    advice: Message


@dataclass(frozen=True)
class Gauge:
    """A progress bar for one constraint, with a caption such as "9 of 14 words"."""

    text: Message
    #: How full the bar is, and where the target is marked on it. Both are from 0 to 1.
    level: float
    mark: float
    met: bool


class Constraint(Struct, frozen=True):
    """A subclass's fields are its options, each with its type, range and default.

    The first field is the switch: the constraint is off while that is false, as it is by default.
    Field names are stored, and must differ from those of every other constraint.
    """

    title: ClassVar[Message]
    #: The moves that it adds to the game, which go to `apply`.
    moves: ClassVar[tuple[type, ...]] = ()
    #: Whether people judge it. If so, `cases` lists what they may challenge.
    judged: ClassVar[bool] = False
    #: Whether people judge what words mean. A hint then warns that it goes by letters alone.
    judges_meanings: ClassVar[bool] = False
    #: Whether made-up words must be defined before Bananas.
    needs_definitions: ClassVar[bool] = False
    #: Whether players write text of their own for it, even if it isn't judged.
    has_writing: ClassVar[bool] = False
    #: Whether words are invented. `word_fault` alone then decides which count.
    replaces_dictionary: ClassVar[bool] = False
    #: Whether all the players are one team, with one crossword.
    shares_grid: ClassVar[bool] = False
    #: Whether computer players should search for longer than usual.
    is_hard: ClassVar[bool] = False

    @property
    def switch(self) -> object:
        return structs.astuple(self)[0]

    @property
    def label(self) -> Message:
        """The title, and what the switch is set to, as in "Shape (house)"."""
        if self.switch is True:
            return self.title
        value = self.shape_name() or str(self.switch)
        return markup("{title} ({value})", title=self.title, value=value)

    @property
    def limits_words(self) -> bool:
        return type(self).word_fault is not Constraint.word_fault

    @property
    def limits_placements(self) -> bool:
        return type(self).placement_fault is not Constraint.placement_fault

    def specialised(self) -> Constraint:
        """The constraint to play by, if the options choose between subclasses."""
        return self

    def free_text(self) -> tuple[str, ...]:
        """The options that the host may have typed, for the family filter to check."""
        return ()

    def call_names(self) -> Calls | None:
        return None

    def gives_own_themes(self) -> bool:
        """Whether each player has a theme that they may change."""
        return False

    def before_deal(self, game: Crossword, language: Language) -> Crossword:
        """Called while all the tiles are still in the bunch, shuffled."""
        return game

    def after_deal(self, game: Crossword) -> Crossword:
        return game

    def after_drop_out(self, game: Crossword) -> Crossword:
        """Called once a player is out and their tiles are back in the bunch."""
        return game

    def objection(self, game: Crossword) -> Message | None:
        """Why a game that has been dealt like this couldn't be played."""
        return None

    def word_fault(self, word: str, lexicon: Lexicon) -> Refusal | None:
        """Why a word doesn't count. Computer players and hints avoid such words."""
        return None

    def placement_fault(self, before: Grid, after: Grid) -> Message | None:
        """Why a grid may not change like this. Computer players and hints avoid such changes."""
        return None

    def shortest_word(self) -> int:
        """The fewest letters that `word_fault` allows, so that searches can skip shorter words."""
        return 2

    def most_words(self) -> int | None:
        """The limit on words, if that is what `placement_fault` enforces, for searches to use."""
        return None

    def outline(self, tiles: int) -> Outline | None:
        """Where a crossword of this many tiles should lie."""
        return None

    def shape_name(self) -> Text:
        """What a crossword should look like, for the wording of votes on its shape."""
        return ""

    def discard(self, letter: str, language: Language) -> Discard | None:
        """A better way than dumping to get rid of a tile, for computer players and hints."""
        return None

    def call_fault(self, game: Crossword, seat: Seat) -> Refusal | None:
        """What stops a crossword that is otherwise complete from calling Peel or Bananas."""
        return None

    def cases(self, grid: Grid, notes: Notes) -> list[Case]:
        """The claims that a grid makes, which other players may challenge."""
        return []

    def gauge(self, game: Crossword, seat: Seat) -> Gauge | None:
        return None

    def apply(
        self, game: Crossword, seat: Seat, move: Move, lexicon: Lexicon
    ) -> Outcome[Crossword, Event]:
        raise NotImplementedError
