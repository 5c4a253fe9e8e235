"""The languages that one bot offers: those that are built in, and its host's."""

from collections.abc import Iterable

from bot.text import Text
from bot.text.locales import in_every_language
from bot.words.added import AddedLanguage, load_added
from bot.words.alphabet import Alphabet
from bot.words.language import BUILT_IN, LISTS, Language
from bot.words.lexicon import load_lexicon
from bot.words.sayability import load_sayability


class Catalogue:
    def __init__(self, added: Iterable[AddedLanguage] = ()) -> None:
        self._added = {each.code: each for each in added}
        #: Each language's name, by its code.
        self.names = {code: each.name for code, each in (BUILT_IN | self._added).items()}
        #: The same, for a reader.
        self.titles: dict[str, Text] = self.names | {
            code: each.title for code, each in BUILT_IN.items()
        }

    def code_for(self, text: str) -> str | None:
        """A language's code, from a code or name as people type it: `ES`, `spanish`, `español`."""
        fold = Alphabet().fold
        known = [
            (name, code) for code, title in self.titles.items() for name in in_every_language(title)
        ]
        known += [(code, code) for code in self.names]
        return {fold(name): code for name, code in known}.get(fold(text).strip(" .\"'"))

    def language(self, code: str) -> Language:
        """The first call for a host's language takes seconds, and may raise `WordFileError`."""
        return BUILT_IN.get(code) or load_added(self._added[code])

    def load(self, code: str) -> Language:
        """The language, with its word lists, lexicon and sayability model loaded into memory."""
        language = self.language(code)
        for name in LISTS:
            language.word_list(name)
        load_lexicon(language)
        load_sayability(language)
        return language
