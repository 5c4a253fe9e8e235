"""The hooks through which a constraint is offered and shown."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, NamedTuple

from bot.games.crossword.constraints.base import Constraint
from bot.games.crossword.view import BoardView, HandView, View
from bot.screens.blocks import Block, Button
from bot.screens.markup import dotted
from bot.screens.options import Setting
from bot.screens.presenter import Scene
from bot.screens.request import Handlers
from bot.text import Text
from bot.words.language import Language


class Preset(NamedTuple):
    """A variant under `/play`: the crossword with some options switched on."""

    #: The name of its subcommand, and of its page in assets/rules. It is stored.
    name: str
    title: Text
    blurb: Text
    #: The lobby may change these, but can't switch them off.
    options: Mapping[str, object]


class ConstraintScreen:
    """A subclass annotates `constraint` with the class that it shows, and overrides `settings`."""

    constraint: Constraint
    presets: ClassVar[Sequence[Preset]] = ()
    #: The handlers of its own buttons and forms.
    handlers: ClassVar[Handlers] = {}

    def __init__(self, constraint: Constraint) -> None:
        self.constraint = constraint

    @staticmethod
    def settings(language: Language) -> Sequence[Setting]:
        """The lobby's setting for each of the constraint's fields."""
        raise NotImplementedError

    def reminder(self) -> Text:
        """The rule in a few words, for the panel and the live table."""
        return ""

    def in_a_sentence(self) -> Text:
        """The rule as it is set, for someone who is about to start a run."""
        return self.constraint.label

    def status(self, view: View) -> Text:
        """The constraint's part of the panel's status line."""
        return self.reminder()

    def live_summary(self, summary: Text) -> Text:
        """Add to the line that the live table shows with a grid."""
        return dotted(summary, self.reminder())

    def table_caption(self) -> Text:
        """A line under the public table's picture, which stays when the game is over."""
        return ""

    def table_controls(self, scene: Scene[View]) -> Sequence[Block]:
        return ()

    def word_menus(self, scene: Scene[View], board: BoardView) -> Sequence[Block]:
        """Menus for the words on a player's grid, in the panel and on the live table."""
        return ()

    def tile_menus(self, scene: Scene[View], hand: HandView) -> Sequence[Block]:
        """Menus for the tiles in a player's hand, in the panel and on the live table."""
        return ()

    def extras(self, scene: Scene[View]) -> Sequence[Button]:
        """Options for the panel's menu of less common actions."""
        return ()
