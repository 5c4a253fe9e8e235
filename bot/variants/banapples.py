"""The card race."""

from bot.games.banapples.game import BanapplesGame
from bot.games.banapples.options import Options
from bot.players import banapples
from bot.tables.variant import Variant

VARIANTS = [Variant("banapples", "Banapples", BanapplesGame(), Options(), banapples.decide)]
