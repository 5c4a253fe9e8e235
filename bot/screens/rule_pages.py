"""The pages of rules and help in assets/rules. Each of their lines is translated by itself."""

import re
from functools import cache

from assets import ASSETS
from bot.text import Message, joined, markup, msg

#: A page may have a section under each of these headings, for those readers alone.
_IN_CHAT, _ON_PAGE = "In chat", "On the live table"
#: A line's Markdown for a heading, a list, small print or a code block, and then its words.
_LINE = re.compile(r"^((?:#+ |-# |- |```|\d\. )?)(.*)$", re.M)


@cache
def page(name: str, *, on_page: bool = False) -> Message:
    unwanted = _IN_CHAT if on_page else _ON_PAGE
    # A section runs to the next heading, or to the small print.
    section = rf"^### {unwanted}\n(?:(?!#|-#).*\n?)*?(?=^#|^-#|\Z)"
    lines = _LINE.findall(re.sub(section, "", _source(name), flags=re.M).strip())
    return joined(
        "\n", (markup(mark + "{line}", line=words and msg(words)) for mark, words in lines)
    )


def templates_of(name: str) -> list[str]:
    return [words for _, words in _LINE.findall(_source(name)) if words]


def _source(name: str) -> str:
    return (ASSETS / "rules" / f"{name}.md").read_text(encoding="utf-8")
