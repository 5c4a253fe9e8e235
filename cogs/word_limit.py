"""/play word-limit"""

from bot.chat.variant_cog import CrosswordCog


class WordLimit(CrosswordCog):
    """Word Limit: a crossword may hold only so many words"""

    variant = "word-limit"
    options = {"limit": "word_limit"}
