"""The card race."""

from bot.games.banapples.game import BanapplesGame
from bot.games.banapples.options import Options
from bot.players import banapples
from bot.players.contract import Hint, Level
from bot.tables.variant import Variant

VARIANTS = [
    Variant(
        "banapples",
        "Banapples",
        BanapplesGame(),
        Options(),
        dict.fromkeys(Level, banapples.decide),
        lambda _: Hint(()),
    )
]
