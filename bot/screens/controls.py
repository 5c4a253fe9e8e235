"""The kinds of button, menu option and form. Each has a name, and the types of its arguments.

Both are part of every button that has been posted, so neither may change. A kind makes its own
`Control`s, and routes them to a handler, so the type checker compares both with those types.
"""

from collections.abc import Awaitable, Callable
from typing import Generic, Protocol, TypeVar, TypeVarTuple, cast, get_args

import msgspec

from bot.games.contract import Refusal
from bot.screens.blocks import Button, Control
from bot.text import Text, msg


class _Pressed(Protocol):
    control: Control


Arguments = TypeVarTuple("Arguments")
RequestT = TypeVar("RequestT", bound=_Pressed)
ReplyT = TypeVar("ReplyT")


class ControlKind(Generic[*Arguments]):
    """A name and argument types (int, str, None). Only the last may contain the separator."""

    def __init__(self, name: str, separator: str = " ") -> None:
        self.name = name
        self._separator = separator

    def __call__(self, table_id: int, *arguments: *Arguments) -> Control:
        """Make a control. `table_id` is 0 if it belongs to no table."""
        values: tuple[object, ...] = arguments
        if len(values) == 1 and isinstance(values[0], str):
            return Control(self.name, table_id, values[0])
        texts = ["" if each is None else str(each) for each in values]
        while texts and values[len(texts) - 1] is None:
            texts.pop()
        return Control(self.name, table_id, self._separator.join(texts))

    def button(
        self, label: Text, table_id: int, *arguments: *Arguments, detail: Text | None = None
    ) -> Button:
        return Button(label, self(table_id, *arguments), detail=detail)

    def to(
        self, handler: Callable[[RequestT, *Arguments], Awaitable[ReplyT]]
    ) -> tuple[str, Callable[[RequestT], Awaitable[ReplyT]]]:
        """Pair this kind with its handler, as an entry for `routes`."""
        return self.name, lambda request: handler(request, *self._read(request.control.argument))

    def _read(self, written: str) -> tuple[*Arguments]:
        types = get_args(vars(self)["__orig_class__"])
        texts = [*written.split(self._separator, len(types) - 1), *[""] * len(types)]
        try:
            values = [
                msgspec.convert(text if kind is str else text or None, kind, strict=False)
                for kind, text in zip(types, texts, strict=False)
            ]
        except msgspec.ValidationError:
            # Unlike Discord, a page can send what the bot never offered.
            raise Refusal(msg("That button no longer works.")) from None
        return cast(tuple[*Arguments], tuple(values))


HandlerT = TypeVar("HandlerT")


def routes(*entries: tuple[str, HandlerT]) -> dict[str, HandlerT]:
    return dict(entries)


# Controls of every table. A game's own are in its folder, as are those of nights and races.

#: An action, and a move, as JSON. `action_button` and `Scene.move` make these.
DO = ControlKind[str]("do")
MOVE = ControlKind[str]("move")
#: The next `Scene.choice`.
CHOOSE = ControlKind[str]("choose")
#: "text" or "pictures" switches the view.
HAND = ControlKind[str | None]("hand")
#: A seat.
BOARD = ControlKind[int | None]("board")
SUBSTITUTE = ControlKind[int | None]("substitute")
#: A step's number, or "do" and the checksum of the move to make.
HINT = ControlKind[str, str | None]("hint")
#: The key of a setting.
TYPE_OPTION = ControlKind[str]("option")
#: A `Player.key`.
HANDICAP = ControlKind[str]("handicap")
OPTIONS = ControlKind[()]("options")
START_NOW = ControlKind[()]("start-now")
LEAVE = ControlKind[()]("leave")
END = ControlKind[()]("end")
REMOVE = ControlKind[()]("remove")
REMATCH = ControlKind[()]("rematch")
SECOND_TABLE = ControlKind[()]("second-table")
CALL_ROLE = ControlKind[()]("call-role")
TOGGLE_ROLE = ControlKind[()]("toggle-role")
PLAY_LIVE = ControlKind[()]("live")
INVITE_GUEST = ControlKind[()]("guest")
REVOKE_INVITATION = ControlKind[()]("guest-revoke")
#: With None, it asks first.
FORGET_GUEST = ControlKind[str | None]("guest-forget")
AUTO_PEEL = ControlKind[()]("auto-peel")
DEFINE = ControlKind[()]("define")
APPEAL = ControlKind[()]("appeal")
TWO_LETTER_WORDS = ControlKind[()]("two-letters")
SWITCH = ControlKind[()]("switch")

# Starting a game.

#: A variant. For a thread, its options follow as JSON.
OPEN = ControlKind[str]("open")
OPEN_IN_THREAD = ControlKind[str, str | None]("thread")
QUICK_GAME = ControlKind[()]("quick")
PRACTISE = ControlKind[()]("practise")
PRACTISE_AGAIN = ControlKind[()]("again")
LEARN = ControlKind[()]("learn")
DAILY = ControlKind[()]("daily")
DAILY_RESULT = ControlKind[()]("daily-result")
DAILY_SHARE = ControlKind[()]("daily-share")

# Reading, and settings.

#: A variant, "night" or "race".
RULES = ControlKind[str | None]("rules")
ALL_GAMES = ControlKind[()]("all-games")
TIPS = ControlKind[()]("tips")
#: A variant or "", a user or 0, and a page.
HISTORY = ControlKind[str, int, int]("history")
#: A step's number.
REPLAY = ControlKind[int]("replay")
#: A page. With none, the review is a new message.
REVIEW = ControlKind[int | None]("review")
TRY_FROM_HERE = ControlKind[int]("try-from")
EXPORT = ControlKind[()]("export")
STRIKE = ControlKind[()]("strike")
#: The fields of a leaderboard's `Query`.
LEADERBOARD = ControlKind[str, str, str, int]("leaderboard", ",")
#: A page, and what is searched for.
GLOSSARY = ControlKind[int, str]("glossary")
SEARCH_GLOSSARY = ControlKind[()]("glossary-search")
#: An entry's id. With its word too, it asks first.
DELETE_MEANING = ControlKind[int, str | None]("glossary-delete")
#: A setting, and its new value.
SETTING = ControlKind[str, str]("setting")
SETTINGS = ControlKind[()]("settings")
RESET = ControlKind[()]("reset")
WORD_LISTS = ControlKind[()]("word-lists")
#: "export", "erase" or "confirmed".
PRIVACY = ControlKind[str | None]("privacy")
