"""The words that the family filter stops."""

from collections.abc import Iterable

from tools.english.forms import compared, plurals, suffixed, verb_forms
from tools.english.sources import PLAIN_WORD, edits

_SUFFIXES = (
    *("er", "ery", "ie", "ish", "ishly", "ishness", "ism", "ist"),
    *("al", "ally", "ic", "ically", "dom", "less", "like"),
)
#: The lengths of the entries from which people coin words that no dictionary has.
_COINED_FROM = (4, 5)


def family_filter(words: set[str], naughty: Iterable[str], names: set[str]) -> set[str]:
    playable = edits("playable")
    listed = (set(naughty) | edits("filtered")) - playable
    starts = tuple(entry[:-1] for entry in listed if entry.endswith("*"))
    entries = set(filter(PLAIN_WORD.fullmatch, (entry.removesuffix("*") for entry in listed)))
    found = words & {form for entry in entries for form in _inflected(entry) | _derived(entry)}
    found |= {word for word in words if word.startswith(starts)}
    # These stay even if the dictionary lacks them, so that no appeal or honour game lets them in.
    unlisted = {entry + ending for entry in entries & listed for ending in ("", "s")}
    coined = {
        form
        for entry in entries
        if len(entry) in _COINED_FROM
        for form in (*_inflected(entry), *_adjectives(entry), suffixed(entry, "ish"))
    }
    return (found | unlisted | (coined - words - names)) - playable


def _inflected(word: str) -> set[str]:
    doer = suffixed(word, "er")
    forms = {word, word + "s", doer, doer + "s", *verb_forms(word)}
    return forms | {word + "es"} if word.endswith("o") else forms


def _adjectives(word: str) -> set[str]:
    adjective = word if word.endswith("y") else suffixed(word, "y")
    return {adjective, *compared(adjective)}


def _derived(word: str) -> set[str]:
    adjective = min(_adjectives(word), key=len)
    forms = {suffixed(word, suffix) for suffix in _SUFFIXES}
    forms |= {suffixed(adjective, "ly"), suffixed(adjective, "ness"), *_adjectives(word)}
    return forms.union(*map(plurals, forms))
