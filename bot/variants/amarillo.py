"""Amarillo."""

from bot.games.amarillo.game import AmarilloGame
from bot.games.amarillo.moves import Options
from bot.players.amarillo import LEVELS
from bot.players.hints.amarillo import hint
from bot.tables.variant import Variant

VARIANTS = [
    Variant(
        "amarillo",
        "Amarillo",
        AmarilloGame(),
        Options(),
        {level: skill.decide for level, skill in LEVELS.items()},
        hint,
    )
]
