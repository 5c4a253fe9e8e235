"""The languages that messages can be read in. Each has a gettext catalogue in assets/messages."""

import gettext
from collections.abc import Callable
from functools import cache, lru_cache
from io import BytesIO
from typing import TYPE_CHECKING

import babel
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal

from assets import ASSETS
from bot.text.escaping import escape

if TYPE_CHECKING:
    from bot.text.message import Argument

FOLDER = ASSETS / "messages"


class Writer:
    """Turns a message into words, in one language and for one destination."""

    def __init__(self, locale: "Locale", quote: Callable[[str], str]) -> None:
        self.locale = locale
        self._quote = quote

    def write(self, value: "Argument") -> str:
        """The same as calling the writer, but quicker, for the many parts of a message."""
        if isinstance(value, str):
            return self._quote(value)
        if not isinstance(value, (int, float)):
            return value.write(self, *value.arguments)
        if isinstance(value, int):
            return str(value)
        return format_decimal(value, locale=self.locale.formats)

    __call__ = write


class Locale:
    """A reader's language, which is separate from the `Language` of a table's tiles."""

    def __init__(self, code: str, translations: gettext.NullTranslations) -> None:
        self.code = code
        self.translations = translations
        #: How it writes lists, numbers and dates. The bot's English is British.
        self.formats = babel.Locale.parse("en_GB" if code == "en" else code)
        #: For a message's text, where names and other strings are escaped.
        self.markdown = Writer(self, escape)
        #: For a label, a picture or the page, where nothing is formatted.
        self.plain = Writer(self, str)

    def __repr__(self) -> str:
        return f"Locale({self.code})"

    def __reduce__(self) -> tuple[Callable[[str], "Locale"], tuple[str]]:
        """The drawing process is sent only the code, and reads the catalogue for itself."""
        return locale_for, (self.code,)


IN_ENGLISH = Locale("en", gettext.NullTranslations())


@cache
def locale_codes() -> tuple[str, ...]:
    """English, and each language that has a catalogue."""
    return (IN_ENGLISH.code, *sorted(path.stem for path in FOLDER.glob("*.po")))


@lru_cache(256)
def known_code(tag: str) -> str | None:
    """The code of the catalogue for a language tag, such as "es" for "es-419"."""
    return babel.negotiate_locale([tag.replace("-", "_")], locale_codes(), aliases={})


@lru_cache(256)
def locale_for(tag: str) -> Locale:
    """A language with no catalogue reads English."""
    return _load(known_code(tag) or IN_ENGLISH.code)


def in_every_language(text: "Argument") -> list[str]:
    """For recognising a name that was typed, where no two languages' could be confused."""
    return [_load(code).plain(text) for code in locale_codes()]


def read_catalogue(code: str) -> Catalog:
    with (FOLDER / f"{code}.po").open("rb") as file:
        return read_po(file)


@cache
def _load(code: str) -> Locale:
    if code == IN_ENGLISH.code:
        return IN_ENGLISH
    compiled = BytesIO()
    write_mo(compiled, read_catalogue(code))
    return Locale(code, gettext.GNUTranslations(BytesIO(compiled.getvalue())))
