"""/play shape"""

from bot.chat.variant_cog import CrosswordCog


class Shape(CrosswordCog):
    """Shape: build a crossword that looks like a house, a bird or a cat"""

    variant = "shape"
    options = {"shape": "shape"}
