"""The part of a catalogue that the page's own script words for itself."""

from gettext import c2py

from bot.text.locales import IN_ENGLISH, Locale, read_catalogue

#: The context of the page's entries in a catalogue.
PAGE = "page"
#: Every plural form that a game needs is met below this number.
_COUNTS_TRIED = 200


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
