"""The rules of a race or a daily puzzle, as they are stated before Start."""

from bot.games.crossword.options import Options
from bot.screens.crossword.constraints import screens_of
from bot.tables.table import SharedOptions
from bot.text import Message, msg, sentences
from bot.words.catalogue import Catalogue
from bot.words.language import ENGLISH


def run_rules(options: Options, shared: SharedOptions, languages: Catalogue) -> Message:
    """What a deal asks, with nothing of its tiles but their number."""
    if options.puzzle:
        goal = msg("Lay **{count} tiles** as one crossword.", count=len(options.puzzle))
    else:
        goal = msg("Build and peel through **{count} tiles**.", count=len(options.race_tiles))
    language = languages.titles.get(shared.language, shared.language)
    return sentences(
        goal,
        *(screen.in_a_sentence() for screen in screens_of(options)),
        msg("Rare words don't count.") if shared.familiar else None,
        msg("Language: {name}.", name=language) if shared.language != ENGLISH.code else None,
    )
