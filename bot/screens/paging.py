"""A long list, a page at a time."""

import math
from collections.abc import Callable

from bot.screens.blocks import Button, Row
from bot.text import Text, msg


class Page:
    def __init__(self, number: int, items: int, size: int) -> None:
        """`number` counts from 0. It is clamped, as the list may have shrunk since."""
        self.count = max(math.ceil(items / size), 1)
        self.number = min(max(number, 0), self.count - 1)
        self.span = slice(self.number * size, (self.number + 1) * size)

    @property
    def caption(self) -> Text:
        return (
            msg("Page {number} of {count}", number=self.number + 1, count=self.count)
            if self.count > 1
            else ""
        )

    def turns(self, button: Callable[[Text, int], Button]) -> Row:
        if self.count == 1:
            return Row()
        return Row(
            button(msg("Previous"), self.number - 1).only_if(self.number > 0),
            button(msg("Next"), self.number + 1).only_if(self.number + 1 < self.count),
        )
