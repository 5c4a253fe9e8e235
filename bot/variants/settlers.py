"""Settlers of Banan."""

from bot.games.settlers.game import SettlersGame
from bot.games.settlers.moves import Options
from bot.players.contract import Hint, Level
from bot.players.settlers.deciding import Skill
from bot.tables.variant import Variant

VARIANTS = [
    Variant(
        "settlers",
        "Settlers of Banan",
        SettlersGame(),
        Options(),
        dict.fromkeys(Level, Skill().decide),
        lambda _: Hint(()),
    )
]
