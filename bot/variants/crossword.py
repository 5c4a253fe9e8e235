"""Classic Bananagrams and its constraints."""

from typing import Any

from bot.games.crossword.game import CrosswordGame
from bot.games.crossword.options import SURPRISE, Options
from bot.players.crossword import LEVELS
from bot.players.hints.crossword import hint
from bot.tables.variant import Variant


def _crossword(name: str, title: str, **constraints: Any) -> Variant:
    options = Options(**constraints)
    return Variant(
        name,
        title,
        CrosswordGame(),
        options,
        {level: skill.decide for level, skill in LEVELS.items()},
        hint,
        tuple(constraints),
    )


VARIANTS = [
    _crossword("classic", "Classic Bananagrams"),
    _crossword("themed", "Themed", theme=SURPRISE),
    _crossword("relations", "Relations", relations=True),
    _crossword("made-up", "Made-up Words", made_up=True),
    _crossword("made-up-relations", "Made-up Words Relations", made_up=True, relations=True),
    _crossword("word-limit", "Word Limit", word_limit="medium"),
    _crossword("min-length", "Minimum Word Length", min_length=5),
    _crossword("shape", "Shape", shape="house"),
    _crossword("no-es", "No E's", no_es=True),
    _crossword("collaboration", "Collaboration", collaboration=True),
]
