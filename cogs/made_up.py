"""/play made-up"""

from bot.chat.variant_cog import CrosswordCog


class MadeUp(CrosswordCog):
    """Made-up Words: no word may be real"""

    variant = "made-up"
    options = {"calls": "calls", "sayable": "sayable"}
