"""How one variant looks. The lobby, votes and results around it are the same for all."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, NamedTuple

import msgspec

from bot.games.contract import EventT, OptionsT, Refusal, Seat, Standing, Tagged, ViewT
from bot.players.history import History
from bot.races.ghosts import Ghost, GhostAt
from bot.render.theme import printable
from bot.screens import controls
from bot.screens.blocks import Block, Button, Picture
from bot.screens.options import ON, Setting
from bot.tables.actions import PersonsAction
from bot.tables.table import SharedOptions
from bot.text import Locale, Text, msg
from bot.words import Lexicon
from bot.words.catalogue import Catalogue
from bot.words.language import Language

HINTS = Setting(
    "hints", msg("Hints"), ON, rule=msg("Anyone may ask for a hint, and the game is unrated")
)
FAMILIAR = Setting("familiar", msg("Familiar words"), ON, rule=msg("Rare words don't count"))
CHAT_ONLY = Setting(
    "chat_only", msg("Chat only"), ON, rule=msg("Nobody plays live, for an even race")
)


def action_button(label: Text, table_id: int, action: PersonsAction) -> Button:
    return Button(label, controls.DO(table_id, msgspec.json.encode(action).decode()))


@dataclass(frozen=True)
class Scene(Generic[ViewT]):
    """A view of a game, with what the table adds to it."""

    table_id: int
    view: ViewT
    #: In a picture, use `drawn_names`.
    names: tuple[Text, ...]
    is_open: bool
    allowed_words: tuple[str, ...]
    #: The words that count at this table.
    lexicon: Lexicon
    #: The latest events, oldest first, with the table's own notices among them.
    recent: tuple[object, ...]
    #: Converts a reading of the game's clock to a Unix time.
    unix_time: Callable[[float], float]
    #: The adviser's opinion of the pairs of phrases that it has studied.
    closeness: Mapping[tuple[str, str], float]
    #: How far the player has got with a move of several presses. See `choose`. It lasts until
    #: their own next move, so a presenter must check that it still fits the view.
    choice: str = ""
    usernames: tuple[str, ...] = ()
    #: The seats of those who left, but not by their own choice.
    removed: frozenset[Seat] = frozenset()
    #: In a run: the earlier runs that it races, at this moment.
    ghosts: tuple[GhostAt, ...] = ()
    #: False where the bot sends no DMs, so that no advice should name them.
    has_dms: bool = True

    @cached_property
    def drawn_names(self) -> tuple[Text, ...]:
        """The names for pictures. A username replaces a name that the font can't draw."""
        usernames = dict(enumerate(self.usernames))
        return tuple(
            printable(name, usernames.get(seat) or msg("Player {number}", number=seat + 1))
            for seat, name in enumerate(self.names)
        )

    @property
    def language(self) -> Language:
        return self.lexicon.language

    def name(self, seat: Seat) -> Text:
        return self.names[seat]

    def move(self, label: Text, move: Tagged, detail: Text | None = None) -> Button:
        """A button that makes a move. The move must encode in about 70 characters."""
        control = controls.MOVE(self.table_id, msgspec.json.encode(move).decode())
        return Button(label, control, detail=detail)

    def choose(self, label: Text, choice: str, detail: Text | None = None) -> Button:
        """A button that makes no move, and shows the panel again with this as `choice`."""
        return controls.CHOOSE.button(label, self.table_id, choice, detail=detail)


class Ballot(NamedTuple):
    """The wording of a vote, and of its buttons."""

    text: Text
    yes: Text = msg("Yes")
    no: Text = msg("No")
    #: Extra buttons: `evidence` for the voters, and `defence` for whoever the vote is about.
    evidence: Button | None = None
    defence: Button | None = None
    passing_is_bad: bool = False


class Meaning(NamedTuple):
    """One way to read a typed line. A line with only one meaning needs only `move`."""

    move: Tagged
    #: The label of the button that makes the move.
    label: Text = ""
    #: How to type the move so that it can mean nothing else.
    unambiguous_text: str = ""
    #: If false, the move is only offered as a button.
    is_likely: bool = True


class LiveBoard(NamedTuple):
    """A game as the live table shows it to one person."""

    #: The folder in assets/web whose board.js draws it.
    module: str
    #: Goes to that module as JSON. It says what is legal, since the page holds no rules.
    game: object
    #: Controls that are always beside the board. The page draws no pictures in these.
    tools: Sequence[Block] = ()
    #: What needs attention now.
    notices: Sequence[Block] = ()
    #: The game's own entries in the page's menu.
    menu: Sequence[Button] = ()
    #: What the reader is asked, and the buttons that answer. It never scrolls, so keep it short.
    #: A vote takes its place.
    question: Sequence[Block] = ()


@dataclass(frozen=True)
class Past(Generic[ViewT]):
    """A finished game, for one player's review or replay."""

    history: History[ViewT]
    #: The scene at a moment, with that player's own view.
    scene: Callable[[int], Scene[ViewT]]
    #: In a run: its ghosts, whole, each with its name.
    ghosts: tuple[tuple[Text, Ghost], ...] = ()


class ReviewPage(NamedTuple):
    """One screen of a review: about five lines and one picture, with no buttons."""

    blocks: Sequence[Block]
    #: If set, the page offers "Try it from here", which deals a private game with these options.
    try_with: object | None = None


class Presenter(ABC, Generic[OptionsT, ViewT, EventT]):
    #: A sentence or two for the lobby.
    blurb: Text
    settings: Sequence[Setting] = ()
    #: If true, a plain message in a DM is a move. See `meanings` and `typing_tip`.
    takes_typing = False

    def settings_in(self, language: Language) -> Sequence[Setting]:
        """The settings in a language. Override this if `settings` names letters."""
        return self.settings

    def language_note(self, language: Language) -> Text | None:
        """The lobby's note on how a language other than English changes the rules."""
        return None

    @abstractmethod
    def table(self, scene: Scene[ViewT]) -> Sequence[Block]:
        """The public table, from a spectator's view."""

    def table_buttons(self, scene: Scene[ViewT]) -> Sequence[Button]:
        """Up to two extra buttons for the public table."""
        return ()

    @abstractmethod
    def panel(self, scene: Scene[ViewT], seat: Seat) -> Sequence[Block]:
        """A player's private panel, from their own view."""

    def notification_key(self, scene: Scene[ViewT], seat: Seat) -> str:
        """A key whose change makes a panel in a DM be posted again, so that it notifies."""
        return "start"

    def alert(self, scene: Scene[ViewT], seat: Seat) -> Text:
        """The text of the panel's notification. If blank, it says that the hand is dealt."""
        return ""

    def extras(self, scene: Scene[ViewT], seat: Seat) -> Sequence[Button]:
        """The game's own entries in the panel's More menu."""
        return ()

    def ends_choice(self, move: Tagged) -> bool:
        """Whether making this move clears the player's `Scene.choice`."""
        return True

    def form_text(self, scene: Scene[ViewT], seat: Seat) -> Text:
        """What a player needs from the panel to think of a word, for a form that covers it."""
        return ""

    @abstractmethod
    def board(self, scene: Scene[ViewT], seat: Seat) -> Sequence[Block]:
        """One player's part of the table, large, from a spectator's view."""

    def live_rearrangement(self, scene: Scene[ViewT], seat: Seat) -> object:
        """One seat's entry in `LiveBoard.game.boards`, for a game with `HasOwnBoards`."""
        raise NotImplementedError

    def run_rules(self, options: OptionsT, shared: SharedOptions, languages: Catalogue) -> Text:
        """What a deal asks, before Start, for a game with `HasRuns`."""
        raise NotImplementedError

    def ghost_boards(self, scene: Scene[ViewT]) -> Sequence[Block]:
        """The scene's ghosts, large, for a game with `HasRuns`."""
        raise NotImplementedError

    def live_ghost(self, ghost: GhostAt) -> object:
        """A ghost as JSON for the game's board, for a game with `HasRuns`."""
        raise NotImplementedError

    def live_board(self, scene: Scene[ViewT], seat: Seat | None) -> LiveBoard:
        """The live table's board: a seat's own view, or with None a spectator's."""
        raise NotImplementedError

    def review(self, past: Past[ViewT]) -> Sequence[ReviewPage]:
        """A player's review, of one page or more. It runs in a thread, and within two seconds."""
        raise NotImplementedError

    def replay_step(self, scene: Scene[ViewT], seat: Seat) -> Sequence[Block]:
        """A step of a replay for someone who played: pictures, and what only they saw."""
        return [block for block in self.table(scene) if isinstance(block, Picture)]

    def film(self, scenes: Sequence[Scene[ViewT]], seat: Seat) -> list[Picture]:
        """A still of each moment, for the recap of the winner's game."""
        shown = ((*self.board(scene, seat), *self.table(scene)) for scene in scenes)
        return [next(each for each in blocks if isinstance(each, Picture)) for blocks in shown]

    @abstractmethod
    def describe(self, scene: Scene[ViewT], event: EventT) -> Text | None:
        """A line for the table's list of recent events."""

    def ballot(self, scene: Scene[ViewT], question: int) -> Ballot:
        """The wording of the vote on one of the game's `questions`."""
        raise NotImplementedError

    def word_move(self, text: str, at: str | None, language: Language, locale: Locale) -> Tagged:
        """The move that `/word` makes in this game."""
        raise Refusal(msg("This game has no use for /word. See /rules."))

    def meanings(
        self, scene: Scene[ViewT], text: str, locale: Locale, *, may_be_talk: bool
    ) -> list[Meaning]:
        """What a typed line may mean, the likeliest first.

        A line that may be talk has no meaning unless the tiles suggest one, and never a penalty.
        """
        raise NotImplementedError

    def typing_tip(self, scene: Scene[ViewT]) -> Text:
        """Advice for a player who has typed something that isn't a move."""
        return msg("This game is played with its buttons and commands. /rules explains them.")

    @abstractmethod
    def score(self, standing: Standing) -> Text:
        """What follows a player's name in the result."""


AnyScene = Scene[Any]
AnyPresenter = Presenter[Any, Any, Any]
