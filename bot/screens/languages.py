"""A table's language, in the lobby."""

from dataclasses import dataclass, field

from bot.screens.options import Choice, Setting
from bot.service.languages import Languages
from bot.text import Message, listed, markup, msg, plural, sentences
from bot.words.language import BUILT_IN, Language


@dataclass(frozen=True)
class _LanguageSetting(Setting):
    languages: Languages = field(kw_only=True)

    def read(self, text: str) -> str:
        return self.languages.read(text)


def language_setting(languages: Languages) -> Setting:
    choices = tuple(
        Choice(code, name, BUILT_IN[code].own_name if code in BUILT_IN else None)
        for code, name in languages.catalogue.titles.items()
    )
    return _LanguageSetting("language", msg("Language"), choices, languages=languages)


def describe_language(language: Language) -> Message:
    """What a player needs to know about a language's tiles."""
    alphabet = language.alphabet
    accents = msg("Accents don't matter.")
    if alphabet.extra:
        accents = plural(
            "Accents don't matter, but {letters} is a tile of its own.",
            "Accents don't matter, but {letters} are tiles of their own.",
            len(alphabet.extra),
            letters=listed(alphabet.extra),
        )
    spellings = [
        msg("{letter} is {tiles}", letter=letter, tiles=tiles)
        for letter, tiles in alphabet.spellings.items()
    ]
    missing = [letter for letter in alphabet.letters if letter not in language.tiles]
    return sentences(
        msg("🌐 **The words are {language}.**", language=language.title),
        accents,
        markup("{spellings}.", spellings=listed(spellings)) if spellings else None,
        msg("There is no {letters}.", letters=listed(missing, "or")) if missing else None,
    )
