"""The daily puzzle, which has a table of its own kind and no `/play`."""

from dataclasses import replace

from bot.tables.variant import Variant
from bot.variants import crossword

DAILY = replace(crossword.VARIANTS[0], name="daily", title="Daily puzzle")
VARIANTS: list[Variant] = []
