"""The JSON messages on a page's socket. `assets/web/protocol.js` describes them for the page."""

from typing import Annotated, Any

from msgspec import Meta, Raw, Struct

#: The most that a JavaScript number holds exactly.
RequestId = Annotated[int, Meta(ge=1, lt=2**53)]
MOST_UNANSWERED = 100
_Text = Annotated[str, Meta(max_length=400)]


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
    note: list[Any] = []
    #: Blocks to show over it.
    dialog: list[Any] = []
    form: Any = None
    #: For a board that has asked a question.
    data: Any = None


class Update(_Message):
    """The parts of the page that have changed, and the answer to the request that changed them."""

    parts: dict[str, Raw]
    answer: Answer | None = None


class Rearranged(_Message):
    """In place of an update, when someone else has only moved their own tiles about."""

    version: int
    seat: int
    board: Any


class Pointed(_Message):
    seat: int
    cells: list[int]


class Pong(_Message):
    pass


class Goodbye(_Message):
    """The page must not reconnect by itself."""

    reason: str
    #: What to do about it in Discord. The demo leaves it out.
    advice: str = ""
