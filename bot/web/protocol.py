"""The JSON messages on a page's socket. `tools/socket_types.py` gives the page their types."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta, Raw, Struct

from bot.screens.blocks import Field, Style
from bot.tables.table import Phase
from bot.text import Text

#: The most that a JavaScript number holds exactly.
RequestId = Annotated[int, Meta(ge=1, lt=2**53)]
MOST_UNANSWERED = 100
_Text = Annotated[str, Meta(max_length=400)]


class Button(Struct):
    label: Text
    #: What to send back when it is pressed.
    control: str
    style: Style
    enabled: bool
    detail: Text | None


class TextBlock(Struct, tag="text"):
    text: Text


class ButtonsBlock(Struct, tag="buttons"):
    buttons: list[Button]


class MenuBlock(Struct, tag="menu"):
    menu: Text
    options: list[Button]


class PictureBlock(Struct, tag="picture"):
    picture: str
    alt: Text


Block = TextBlock | ButtonsBlock | MenuBlock | PictureBlock


class Form(Struct):
    title: Text
    control: str
    text: Text
    fields: tuple[Field, ...]


class Player(Struct):
    name: Text
    computer: bool
    live: bool
    left: bool


class Table(Struct, rename="camel"):
    id: str
    title: Text
    phase: Phase
    paused: bool
    #: The reader's own, or None for a spectator.
    seat: int | None
    players: list[Player]
    #: The folder of the module that draws the game.
    board: str | None
    #: The tiles for each capital that doesn't just lose its accent in this table's language.
    spellings: Mapping[str, str]
    #: Add it to a game's deadline to get a time of day.
    clock_offset: float
    #: The code of the language that the reader reads.
    locale: str


class TableEvent(Struct):
    number: int
    event: object
    text: Text | None


class State(Struct):
    """The whole page. An update replaces some of these parts."""

    table: Table
    version: int
    game: object
    #: In a run. Like `game`, only the board knows what each holds.
    ghosts: list[object]
    tools: list[Block]
    notices: list[Block]
    question: list[Block]
    menu: list[Button]
    events: list[TableEvent]


class _Message(Struct, tag=True, omit_defaults=True):
    pass


class Hello(_Message):
    """The page's first message."""

    key: Annotated[str, Meta(max_length=100)]
    #: Moves that it sent on an earlier socket, and never heard back about.
    unanswered: Annotated[list[RequestId], Meta(max_length=MOST_UNANSWERED)] = []


class Play(_Message):
    """Sending the same id again changes nothing more."""

    id: RequestId
    #: It is decoded by the game's own types.
    move: Raw


class Press(_Message):
    """A button or menu option, or with `fields`, a form."""

    id: RequestId
    control: _Text
    fields: Annotated[dict[_Text, _Text], Meta(max_length=5)] = {}


class Point(_Message):
    """The cells that the sender is dragging tiles over, for their team-mates to see."""

    cells: Annotated[list[Annotated[int, Meta(ge=0, lt=10**6)]], Meta(max_length=144)]


class Ping(_Message):
    pass


FromPage = Hello | Play | Press | Point | Ping


class Welcome(_Message):
    #: To reconnect with.
    key: str
    #: Those of the unanswered moves that were stored.
    applied: list[int]
    #: The server's time of day, since a phone's may be wrong.
    unix_time: float


class Answer(Struct, omit_defaults=True):
    id: int
    refused: bool = False
    #: Blocks to show beside the board.
    note: list[Block] = []
    #: Blocks to show over it.
    dialog: list[Block] = []
    form: Form | None = None
    #: For a board that has asked a question.
    data: object = None


class Update(_Message):
    """The parts of the page that have changed, and the answer to the request that changed them."""

    parts: dict[str, Raw]
    answer: Answer | None = None


class Rearranged(_Message):
    """In place of an update, when someone else has only moved their own tiles about."""

    version: int
    seat: int
    board: object


class Pointed(_Message):
    seat: int
    cells: list[int]


class Pong(_Message):
    pass


class Goodbye(_Message):
    """The page must not reconnect by itself."""

    reason: Text
    #: What to do about it in Discord. The demo leaves it out.
    advice: Text = ""


PAGE_TYPES = {
    "FromPage": FromPage,
    "ToPage": Welcome | Update | Rearranged | Pointed | Pong | Goodbye,
    "Block": Block,
    "State": State,
}
