"""Amarillo."""

from bot.games.amarillo.game import AmarilloGame
from bot.games.amarillo.moves import Options
from bot.players.amarillo import Skill
from bot.tables.variant import Variant

VARIANTS = [Variant("amarillo", "Amarillo", AmarilloGame(), Options(), Skill().decide)]
