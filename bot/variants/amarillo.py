"""Amarillo."""

from bot.games.amarillo.game import AmarilloGame
from bot.games.amarillo.moves import Options
from bot.players.amarillo import Skill
from bot.players.contract import Hint, Level
from bot.tables.variant import Variant

VARIANTS = [
    Variant(
        "amarillo",
        "Amarillo",
        AmarilloGame(),
        Options(),
        dict.fromkeys(Level, Skill().decide),
        lambda _: Hint(()),
    )
]
