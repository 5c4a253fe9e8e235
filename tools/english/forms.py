"""The regular forms of English words."""

import re
from collections.abc import Iterable


def plurals(noun: str) -> set[str]:
    if re.search("[^aeiou]y$", noun):
        return {noun[:-1] + "ies"}
    return {noun + ("es" if noun.endswith(("s", "x", "z", "ch", "sh", "zh")) else "s")}


def verb_forms(verb: str) -> set[str]:
    return plurals(verb) | {suffixed(verb, "ed"), suffixed(verb, "ing")}


def compared(adjective: str) -> set[str]:
    return {suffixed(adjective, "er"), suffixed(adjective, "est")}


def suffixed(word: str, suffix: str) -> str:
    """Add a suffix, with the usual changes of spelling, as in HOPING, HOPPING and HAPPIER."""
    if re.search("[^aeiou]y$", word) and not suffix.startswith("i"):
        return f"{word[:-1]}i{suffix}"
    if suffix[0] not in "aeiouy":
        return word + suffix
    if re.fullmatch("[^aeiou]*[aeiouy][^aeiouwxy]", word):
        return word + word[-1] + suffix
    return word.removesuffix("e") + suffix


def possible_inflections(words: Iterable[str]) -> set[str]:
    """Each word's forms as a noun and as a verb. The caller keeps those that are real words."""
    return {form for word in words for form in (word + "s", *verb_forms(word))}


def expanded(entries: Iterable[str]) -> set[str]:
    """Each word of `added.txt`, with the forms that its mark calls for."""
    forms_by_mark = {"n": plurals, "v": verb_forms, "a": compared}
    words = set()
    for entry in entries:
        word, _, mark = entry.partition("/")
        words |= {word, *forms_by_mark[mark](word)} if mark else {word}
    return words


def possible_verb_forms(verbs: Iterable[str]) -> set[str]:
    """Every spelling that a verb's forms might take. The caller keeps those that are real words."""
    forms = set()
    for verb in verbs:
        forms |= {verb, verb + "s", verb + "ing", *verb_forms(verb)}
        forms |= {verb.removesuffix("e") + ending for ending in ("ed", "ing")}
        if verb.endswith("o"):
            forms.add(verb + "es")
        if re.search("[^aeiou][aeiou][^aeiouwxy]$", verb):
            forms |= {verb + verb[-1] + "ed", verb + verb[-1] + "ing"}
    return forms
