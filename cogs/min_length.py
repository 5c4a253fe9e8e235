"""/play min-length"""

from bot.chat.variant_cog import CrosswordCog


class MinLength(CrosswordCog):
    """Minimum Word Length: no short words"""

    variant = "min-length"
    options = {"letters": "min_length"}
