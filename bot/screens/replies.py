"""What a handler can answer with. A bare string or `Screen` is a private message."""

from dataclasses import dataclass

from bot.races.race import Race
from bot.screens.blocks import Block, Form, Screen
from bot.tables.table import AnyTable
from bot.text import Text


@dataclass(frozen=True)
class Panel:
    """The player's own panel, with a note that is shown only this once."""

    table: AnyTable
    note: tuple[Block, ...] = ()
    #: Send a new message, even in answer to a press on a private one.
    as_new_message: bool = False


@dataclass(frozen=True)
class PublicTable:
    """A reply that becomes the table's public message."""

    table: AnyTable


@dataclass(frozen=True)
class PublicRace:
    """A reply that becomes the race's message."""

    race: Race


@dataclass(frozen=True)
class Public:
    """A message that the whole channel sees."""

    screen: Screen
    #: Where to post it, if not where the request came from.
    channel_id: int | None = None


@dataclass(frozen=True)
class Instead:
    """A private screen that takes the place of the one that was pressed, unless that is a panel."""

    screen: Screen


@dataclass(frozen=True)
class Download:
    """A private message with a file."""

    text: Text
    name: str
    data: bytes
    #: Further files, each in its own message, since Discord limits a message's size.
    more: tuple["Download", ...] = ()


@dataclass(frozen=True)
class OpenActivity:
    """Open the live table inside Discord."""

    #: Always sent as well, since Discord may refuse the Activity without telling the bot.
    link: Screen


@dataclass(frozen=True)
class Data:
    """The answer to a question that a live board has asked. No button in chat leads to one."""

    #: Goes to the board as JSON.
    value: object


#: None just acknowledges a press.
Reply = (
    Text
    | Screen
    | Form
    | Panel
    | PublicTable
    | PublicRace
    | Public
    | Instead
    | Download
    | OpenActivity
    | Data
    | None
)
