"""The card race."""

from functools import partial

from bot.games.banapples.game import BanapplesGame
from bot.games.banapples.options import Options
from bot.players.banapples import LEVELS, decide
from bot.players.hints.banapples import hint
from bot.tables.variant import Variant

VARIANTS = [
    Variant(
        "banapples",
        "Banapples",
        BanapplesGame(),
        Options(),
        {level: partial(decide, skill=skill) for level, skill in LEVELS.items()},
        hint,
    )
]
