"""A table's language, in the lobby."""

from dataclasses import dataclass, field

from bot.games.text import listed
from bot.screens.options import Choice, Setting
from bot.service.languages import Languages
from bot.words.language import BUILT_IN, Language


@dataclass(frozen=True)
class _LanguageSetting(Setting):
    languages: Languages = field(kw_only=True)

    def read(self, text: str) -> str:
        return self.languages.read(text)


def language_setting(languages: Languages) -> Setting:
    choices = tuple(
        Choice(code, name, BUILT_IN[code].own_name if code in BUILT_IN else None)
        for code, name in languages.catalogue.names.items()
    )
    return _LanguageSetting("language", "Language", choices, languages=languages)


def describe_language(language: Language) -> str:
    """What a player needs to know about a language's tiles."""
    alphabet = language.alphabet
    but = ""
    if alphabet.extra:
        own = "is a tile of its own" if len(alphabet.extra) == 1 else "are tiles of their own"
        but = f", but {listed(alphabet.extra)} {own}"
    facts = [f"🌐 **The words are {language.name}.** Accents don't matter{but}."]
    if spellings := [f"{letter} is {tiles}" for letter, tiles in alphabet.spellings.items()]:
        facts.append(f"{listed(spellings)}.")
    if missing := [letter for letter in alphabet.letters if letter not in language.tiles]:
        facts.append(f"There is no {listed(missing, 'or')}.")
    return " ".join(facts)
