"""Discord's Markdown: keeping people's text as text, and a few small formats."""

import re

_SPECIAL = re.compile(r"[\\*_~`|>\[\]()#<]|^[-+]|(?<=\d)\.(?= )")
#: Where a zero-width space stops a ping, a link or an invitation from forming.
_JOINTS = re.compile(r"(?<=[@<])|(?<=:)(?=/)|(?<=\w\.)(?=\w\w)")
_DIRECTION_MARKS = re.compile("[\u202a-\u202e\u2066-\u2069]")


def escape(text: str) -> str:
    """Text that a person wrote, on one line, made safe to put in a message."""
    line = " ".join(_DIRECTION_MARKS.sub("", text).split())
    return _JOINTS.sub("\u200b", _SPECIAL.sub(lambda found: "\\" + found[0], line))


def cut(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


def lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))


def dotted(*parts: str | None) -> str:
    """The parts that aren't blank, on one line."""
    return " · ".join(filter(None, parts))


def small(text: str | None) -> str:
    return f"-# {text}" if text else ""


def countdown(unix_time: float) -> str:
    """A timestamp that Discord shows as "in 2 minutes", and keeps up to date."""
    return f"<t:{round(unix_time)}:R>"


def duration(seconds: float) -> str:
    minutes, seconds = divmod(round(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    if hours:
        return f"{hours} h {minutes} min"
    return f"{minutes} min {seconds} s" if minutes else f"{seconds} s"


def place(rank: int) -> str:
    return {1: "🥇", 2: "🥈", 3: "🥉"}.get(rank, f"`{rank:>2}`")


def mention(user_id: int) -> str:
    """A mention, which pings only if the user is in the screen's `pings`."""
    return f"<@{user_id}>"
