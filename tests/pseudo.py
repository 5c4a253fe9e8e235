"""A pseudo-language: English with every letter accented, and a third longer.

So any plain word that is left in a message was never marked for translation.
"""

import gettext
import re
from itertools import chain
from math import ceil
from string import ascii_letters

from babel.dates import get_day_names, get_month_names

from bot.games.crossword.constraints.made_up import SUGGESTED_CALLS
from bot.tables.seating import _COMPUTER_NAMES
from bot.text.message import TYPED
from tests.harness import NAMES

#: It takes the place of this language's catalogue.
CODE = "es"

_ACCENTED = str.maketrans(ascii_letters, "áþçðéƒğĥíĵķĺṁñóþǫŕšţúṽŵẋýžÁÞÇÐÉƑĞĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")
#: What a translation leaves as it is: placeholders, commands, code and addresses.
_KEPT = re.compile(r"(\{\w+\}|(?<!\w)/[a-z-]+|`[^`]*`|\(https?:[^)]*\))")
_NOT_WORDS = re.compile(r"```.*?```|`[^`]*`|<[^<> ]*>|https?://\S+|(?<!\w)/[a-z-]+", re.DOTALL)
#: Names, and what the library writes for the real language.
_EXPECTED = {
    *NAMES, *_COMPUTER_NAMES, *chain(*SUGGESTED_CALLS),
    *"Bot Bunchbot Orchard games min Amarillo Banapples en es fr Español Français".split(),
    *get_day_names("abbreviated", locale=CODE).values(),
    *get_month_names("abbreviated", locale=CODE).values(),
    # Words to type, and dates, are left in Spanish.
    "deshacer", "pelar", "cambiar", "de", *get_month_names("wide", locale=CODE).values(),
}  # fmt: skip


def pseudo(template):
    def longer(word):
        return word[0].translate(_ACCENTED) + "ì" * ceil(len(word[0]) / 3)

    parts = _KEPT.split(template)
    parts[::2] = (re.sub("[A-Za-z]+", longer, part) for part in parts[::2])
    return "".join(parts)


def unmarked(text, typed=()):
    """The plain words in a text. Tiles, words in capitals and what people `typed` don't count."""
    words = re.findall(r"[^\W\d_]{2,}", _NOT_WORDS.sub(" ", text).replace("\u200b", ""))
    plain = {word for word in words if word.isascii() and not word.isupper()}
    theirs = " ".join(typed).casefold()
    return sorted(word for word in plain - _EXPECTED if word.casefold() not in theirs)


class Translations(gettext.NullTranslations):
    def __init__(self, real):
        super().__init__()
        self._real = real

    def gettext(self, message):
        return pseudo(message)

    def ngettext(self, one, several, count):
        return pseudo(one if count == 1 else several)

    def pgettext(self, context, message):
        return self._real.pgettext(context, message) if context == TYPED else pseudo(message)
