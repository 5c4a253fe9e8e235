"""/play narrow"""

from bot.chat.variant_cog import CrosswordCog


class Narrow(CrosswordCog):
    """Narrow: build a tall, thin crossword"""

    variant = "narrow"
    options = {"columns": "columns"}  # noqa: RUF012
