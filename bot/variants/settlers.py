"""Settlers of Banan."""

from bot.games.settlers.game import SettlersGame
from bot.games.settlers.moves import Options
from bot.players.hints.settlers import hint
from bot.players.settlers.deciding import LEVELS
from bot.tables.variant import Variant

VARIANTS = [
    Variant(
        "settlers",
        "Settlers of Banan",
        SettlersGame(),
        Options(),
        {level: skill.decide for level, skill in LEVELS.items()},
        hint,
    )
]
