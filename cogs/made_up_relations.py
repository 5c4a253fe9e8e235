"""/play made-up-relations"""

from bot.chat.variant_cog import CrosswordCog


class MadeUpRelations(CrosswordCog):
    """Made-up Words Relations: invented words that cross must be related"""

    variant = "made-up-relations"
    options = {"calls": "calls", "stash": "stash"}
