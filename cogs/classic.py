"""/play classic"""

from bot.chat.variant_cog import CrosswordCog


class Classic(CrosswordCog):
    """Classic Bananagrams: race to build a crossword from your tiles"""

    variant = "classic"
