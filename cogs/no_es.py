"""/play no-es"""

from bot.chat.variant_cog import CrosswordCog


class NoEs(CrosswordCog):
    """No E's: play without that most common symbol"""

    variant = "no-es"
    options = {"consonants": "consonants"}
