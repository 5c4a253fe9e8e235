"""The bot's own themes. Each is stored as its English name, and worded for each reader."""

from bot.games.text import as_written
from bot.text import Text, in_context

#: The themes that may be drawn. Each is broad enough for thirty words from random tiles.
#: Their order decides which one a seed draws.
_NAMES = (
    in_context("theme", "Animals"),
    in_context("theme", "At the beach"),
    in_context("theme", "In the kitchen"),
    in_context("theme", "Outer space"),
    in_context("theme", "Winter"),
    in_context("theme", "Music"),
    in_context("theme", "Travel"),
    in_context("theme", "School days"),
    in_context("theme", "The body"),
    in_context("theme", "Sport"),
    in_context("theme", "In the garden"),
    in_context("theme", "Fairy tales"),
    in_context("theme", "Pirates"),
    in_context("theme", "Weather"),
    in_context("theme", "City life"),
    in_context("theme", "On the farm"),
    in_context("theme", "A party"),
    in_context("theme", "Crime"),
    in_context("theme", "At the office"),
    in_context("theme", "Under the sea"),
    in_context("theme", "Camping"),
    in_context("theme", "The movies"),
    in_context("theme", "Ancient times"),
    in_context("theme", "Halloween"),
    in_context("theme", "Getting dressed"),
    in_context("theme", "A wedding"),
    in_context("theme", "Machines"),
    in_context("theme", "Feelings"),
    in_context("theme", "The Wild West"),
    in_context("theme", "At the doctor's"),
)
SURPRISES = {str(name): name for name in _NAMES}


def theme_name(theme: str) -> Text:
    """A stored theme, for showing. One that a person made up stays as they wrote it."""
    return SURPRISES.get(theme) or as_written(theme)
