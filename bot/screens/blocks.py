"""Messages and forms as plain values, so that an unchanged one is neither drawn nor sent again."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct, json, structs

from bot.text import IN_ENGLISH, Locale, Message, Text
from bot.text.locales import Writer

MOST_MENU_OPTIONS = 25
LONGEST_CONTROL = 100


def _as_data(value: object) -> object:
    if isinstance(value, Message):
        return value.arguments
    return getattr(value, "__qualname__", None) or repr(value)


_ENCODER = json.Encoder(enc_hook=_as_data)


class Control(NamedTuple):
    """What a button, menu option or form does. Stored in the custom id, to outlive a restart."""

    name: str
    table_id: int = 0
    argument: str = ""

    def __str__(self) -> str:
        return f"{self.name}|{self.table_id}|{self.argument}"

    @property
    def fits(self) -> bool:
        return len(str(self)) <= LONGEST_CONTROL

    @classmethod
    def parse(cls, custom_id: str) -> "Control | None":
        match custom_id.split("|", 2):
            case [name, table_id, argument] if table_id.isdecimal():
                return cls(name, int(table_id), argument)
        return None


class Style(StrEnum):
    PLAIN = "plain"
    PRIMARY = "primary"
    #: Green: the move that the player has been working towards.
    SUCCESS = "success"
    DANGER = "danger"


class Button(Struct, frozen=True):
    label: Text
    control: Control
    style: Style = Style.PLAIN
    enabled: bool = True
    #: `detail` and `chosen` show only in a menu.
    detail: Text | None = None
    chosen: bool = False
    #: If set, the button opens this address, and its control is ignored.
    url: str | None = None

    def primary(self) -> "Button":
        return structs.replace(self, style=Style.PRIMARY)

    def success(self) -> "Button":
        return structs.replace(self, style=Style.SUCCESS)

    def danger(self) -> "Button":
        return structs.replace(self, style=Style.DANGER)

    def only_if(self, applies: bool) -> "Button":
        return structs.replace(self, enabled=applies)

    def lit_if(self, applies: bool) -> "Button":
        """This button in green if `applies`, and otherwise disabled."""
        style = Style.SUCCESS if applies else self.style
        return structs.replace(self, style=style, enabled=applies)


@dataclass(frozen=True, init=False)
class Row:
    buttons: tuple[Button, ...]

    def __init__(self, *buttons: Button | None) -> None:
        object.__setattr__(self, "buttons", tuple(filter(None, buttons)))


class TypableRow(Row):
    """Buttons for moves that can also be typed. See `Screen.for_typing`."""


@dataclass(frozen=True, init=False)
class Menu:
    """A drop-down list of buttons, identified by its placeholder. An empty one is disabled."""

    placeholder: Text
    options: tuple[Button, ...]

    def __init__(self, placeholder: Text, options: Iterable[Button | None]) -> None:
        object.__setattr__(self, "placeholder", placeholder)
        object.__setattr__(self, "options", tuple(filter(None, options))[:MOST_MENU_OPTIONS])


@dataclass(frozen=True)
class Picture:
    """An image, drawn in another process as `draw(locale, *subject)`. Both must pickle."""

    draw: Callable[..., bytes]
    subject: tuple[object, ...]
    alt: Text
    #: What stands in its place in the text-only view, or a function that writes it.
    text: Text | Callable[[], Text] = field(default="", compare=False)

    def in_text(self) -> Text:
        return self.text() if callable(self.text) else self.text or self.alt


@dataclass(frozen=True)
class Film:
    """An animation. Its stills are picked only when it is sent."""

    stills: Callable[[], list[Picture]] = field(compare=False)
    alt: Text


class Incidental(Message):
    """Text whose changes alone don't cause a message to be edited."""

    __slots__ = ()

    def __init__(self, text: Text) -> None:
        super().__init__(Writer.__call__, text)

    def __bool__(self) -> bool:
        return bool(self.arguments[0])


#: Blank text and empty rows are left out.
Block = Text | Picture | Film | Row | Menu


@dataclass(frozen=True)
class Screen:
    blocks: tuple[Block, ...]
    #: When this changes, a table's message is posted again and not edited, so that it notifies.
    notification_key: str = ""
    #: The users whom the message may ping, once for each `notification_key`.
    pings: tuple[int, ...] = ()
    pinged_roles: tuple[int, ...] = ()
    #: Plain content (see `notice`), not a Discord layout. A layout can't be edited to be plain.
    plain: bool = False
    #: The text of a layout's notification. It is posted as a notice, which is then edited into
    #: the layout. If blank, the layout is posted silently.
    alert: Text = ""
    #: The language that it is shown in. Only a front end sets it, with `read_in`.
    locale: Locale = IN_ENGLISH

    @classmethod
    def notice(
        cls,
        *blocks: Block,
        notification_key: str = "",
        pings: Iterable[int] = (),
        pinged_roles: Iterable[int] = (),
    ) -> "Screen":
        """A message whose text shows in a phone's notification, as a layout's doesn't.

        Its text comes first, then any pictures, and then up to five rows or menus.
        """
        return cls(blocks, notification_key, tuple(pings), tuple(pinged_roles), plain=True)

    @classmethod
    def of(cls, *blocks: Block, notification_key: str = "", alert: Text = "") -> "Screen":
        return cls(blocks, notification_key, alert=alert)

    def read_in(self, locale: Locale) -> "Screen":
        return self if locale is self.locale else replace(self, locale=locale)

    def is_news_after(self, earlier_key: str) -> bool:
        """Whether it should notify, if the message that it replaces had this key."""
        return self.notification_key not in ("", earlier_key)

    def as_alert(self) -> "Screen":
        return Screen.notice(self.alert, notification_key=self.notification_key).read_in(
            self.locale
        )

    @cached_property
    def fingerprint(self) -> int:
        """A hash, to tell whether a message needs editing without keeping its 20 kB screen."""
        blocks = tuple(block for block in self.blocks if not isinstance(block, Incidental))
        return hash(_ENCODER.encode(replace(self, blocks=blocks, alert="")))

    @property
    def pictures(self) -> list[Picture | Film]:
        return [block for block in self.blocks if isinstance(block, Picture | Film)]

    def with_note(self, note: tuple[Block, ...]) -> "Screen":
        """This screen with the note just above its first buttons, where the player looks."""
        if not note:
            return self
        controls = (n for n, block in enumerate(self.blocks) if isinstance(block, Row | Menu))
        at = next(controls, len(self.blocks))
        return replace(self, blocks=(*self.blocks[:at], *note, *self.blocks[at:]))

    def for_typing(self) -> "Screen":
        """This screen with its tiles last, since a phone's keyboard hides all but the end.

        The menus and the typable rows go to the top. A screen with no such row stays as it is.
        """
        if not any(isinstance(block, TypableRow) for block in self.blocks):
            return self
        spare = [block for block in self.blocks if isinstance(block, TypableRow | Menu)]
        rest = [block for block in self.blocks if not isinstance(block, TypableRow | Menu)]
        return replace(self, blocks=(*spare, *rest))

    def without_pictures(self) -> "Screen":
        blocks = (b.in_text() if isinstance(b, Picture) else b for b in self.blocks)
        return replace(self, blocks=tuple(b for b in blocks if not isinstance(b, Film)))


@dataclass(frozen=True)
class Field:
    name: str
    label: Text
    example: Text = ""
    required: bool = True
    longest: int = 400
    value: str = ""
    #: Stays visible while the player types, unlike the example.
    hint: Text = ""


@dataclass(frozen=True)
class Form:
    title: Text
    control: Control
    fields: tuple[Field, ...]
    #: Markdown above the fields. A form covers the panel, so this repeats what is needed from it.
    text: Text = ""
