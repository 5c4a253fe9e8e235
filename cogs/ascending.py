"""/play ascending"""

from bot.chat.variant_cog import VariantCog


class Ascending(VariantCog):
    """Ascending Setanagrams: call a word of one letter, then two, and so on to ten"""

    variant = "ascending"
    options = {"letters": "winning_length"}
