"""The games that the bot hosts, by their `/play` names."""

from bot.games.crossword.game import CrosswordGame
from bot.games.crossword.options import Options
from bot.players import crossword
from bot.tables.variant import Variant

VARIANTS = {
    variant.name: variant
    for variant in [
        Variant("classic", "Classic Bananagrams", CrosswordGame(), Options(), crossword.decide),
    ]
}
