"""Amarillo."""

from bot.games.amarillo.game import AmarilloGame
from bot.games.amarillo.moves import Options
from bot.players.amarillo import LEVELS
from bot.players.contract import Hint
from bot.tables.variant import Variant

VARIANTS = [
    Variant(
        "amarillo",
        "Amarillo",
        AmarilloGame(),
        Options(),
        {level: skill.decide for level, skill in LEVELS.items()},
        lambda _: Hint(()),
    )
]
