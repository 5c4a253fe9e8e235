"""Which words exist, which can be spelled from some tiles, and what they mean."""

from bot.words.lexicon import Lexicon, load_lexicon

__all__ = ["Lexicon", "load_lexicon"]
