"""Keeping people's text as text in Discord's Markdown."""

import re

_SPECIAL = re.compile(r"[\\*_~`|>\[\]()#<]|^[-+]|(?<=\d)\.(?= )")
#: Where a zero-width space stops a ping, a link or an invitation from forming.
_JOINTS = re.compile(r"(?<=[@<])|(?<=:)(?=/)|(?<=\w\.)(?=\w\w)")
_DIRECTION_MARKS = re.compile("[\u202a-\u202e\u2066-\u2069]")


def escape(text: str) -> str:
    """The text on one line, unable to format, ping or link."""
    if text.isalnum():
        return text
    line = " ".join(_DIRECTION_MARKS.sub("", text).split())
    return _JOINTS.sub("\u200b", _SPECIAL.sub(lambda found: "\\" + found[0], line))
