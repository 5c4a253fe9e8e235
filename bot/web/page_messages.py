"""The language of a page, and the part of its catalogue that the page's script uses."""

import re
from gettext import c2py

from aiohttp import web

from bot.text.locales import IN_ENGLISH, Locale, known_code, locale_for, read_catalogue

#: The context of the page's entries in a catalogue.
PAGE = "page"
#: Every plural form that a game needs is met below this number.
_COUNTS_TRIED = 200


def page_locale(request: web.Request) -> Locale:
    """The language in the address, or else the first of the browser's that has a catalogue."""
    wanted = re.findall(
        r"[A-Za-z][\w-]*(?![\w=-])", request.headers.get("Accept-Language", "")[:200]
    )
    codes = map(known_code, [request.query.get("lang", "")[:20], *wanted])
    return locale_for(next(filter(None, codes), IN_ENGLISH.code))


def page_messages(locale: Locale) -> dict[str, str | dict[str, str]]:
    """By English template. A plural has a translation for each of `Intl.PluralRules`' names."""
    if locale is IN_ENGLISH:
        return {}
    catalogue = read_catalogue(locale.code)
    form_of = c2py(catalogue.plural_expr)
    forms = {locale.formats.plural_form(n): form_of(n) for n in range(_COUNTS_TRIED)}
    found: dict[str, str | dict[str, str]] = {}
    for entry in catalogue:
        if entry.context != PAGE or entry.fuzzy or not entry.string:
            continue
        if isinstance(entry.string, str):
            found[str(entry.id)] = entry.string
        else:
            found[entry.id[0]] = {name: entry.string[form] for name, form in forms.items()}
    return found
