"""Reading the text that people type, and wording lists and counts."""

import re
from collections.abc import Iterable, Sequence

from bot.games.contract import Refusal
from bot.words import Lexicon
from bot.words.language import ENGLISH, Language

LONGEST_TEXT = 400
LONGEST_WORD = 40
MOST_WORDS = 60

FORBIDDEN = "The family filter or this server doesn't allow that word."
IMPOLITE = "The family filter or this server doesn't allow that wording."

_QUOTES = "\"'`´‘’‚“”„«»¡¿()[]*_"  # noqa: RUF001
_SEPARATORS = re.compile(r"[\s,;.!?/+&|、]+")


def plain(text: str, language: Language = ENGLISH) -> str:
    """Upper case, without accents or the like. Text that names tiles needs its table's language."""
    return language.alphabet.fold(text)


def read_words(text: str, language: Language = ENGLISH) -> tuple[str, ...]:
    """The words in `cat, Tree “ears”`. Letters typed one by one, as in `c a t`, are one word."""
    parts = _SEPARATORS.split(plain(text, language))
    words = [word for part in parts if (word := part.strip(_QUOTES))]
    if not words:
        raise Refusal("Type a word, such as BANANA.")
    if all(len(word) == 1 for word in words):
        words = ["".join(words)]
    if not all(map(language.alphabet.spells, words)):
        raise Refusal(
            f"Use only the letters {language.alphabet}. "
            "There are no hyphens, apostrophes or digits."
        )
    if len(words) > MOST_WORDS or max(map(len, words)) > LONGEST_WORD:
        raise Refusal(
            f"That is too long: the limit is {MOST_WORDS} words of {LONGEST_WORD} letters."
        )
    return tuple(words)


def read_word(text: str, language: Language = ENGLISH) -> str:
    word, *more = read_words(text, language)
    if more:
        raise Refusal("Type just one word.")
    return word


def read_letter(text: str, language: Language = ENGLISH) -> str:
    letter = plain(text, language).strip(_QUOTES + " .,")
    if len(letter) != 1 or not language.alphabet.spells(letter):
        raise Refusal("Name one letter, such as Q.")
    return letter


def read_number(text: str, allowed: range) -> int:
    digits = plain(text).strip(_QUOTES + " .,")
    if not re.fullmatch("[0-9]{1,9}", digits) or int(digits) not in allowed:
        raise Refusal(f"Give a number from {allowed[0]} to {allowed[-1]}.")
    return int(digits)


def read_phrase(text: str, longest: int) -> str:
    """Free text on one line, without enclosing quotes. Escape it before showing it."""
    phrase = " ".join("".join(c for c in text if c.isprintable() or c.isspace()).split())
    if quoted := re.fullmatch(r'["“‘]([^"“”]*)["”’]', phrase):
        phrase = quoted[1].strip()
    if not phrase:
        raise Refusal("That is blank. Type a few words.")
    if len(phrase) > longest:
        raise Refusal(f"That has {len(phrase)} characters, and the limit is {longest}.")
    return phrase


def is_polite(text: str, lexicon: Lexicon) -> bool:
    words = re.findall(f"[{lexicon.language.alphabet.letters}]+", plain(text, lexicon.language))
    return lexicon.filtered.isdisjoint(words)


def require_polite(text: str, lexicon: Lexicon) -> str:
    if not is_polite(text, lexicon):
        raise Refusal(IMPOLITE)
    return text


def why_unknown(words: Sequence[str], lexicon: Lexicon) -> str:
    """The reason to give for words that aren't in the lexicon."""
    verb = "isn't" if len(words) == 1 else "aren't"
    if lexicon.unabridged.isdisjoint(words):
        return f"{abridged(words)} {verb} in the dictionary."
    return f"{abridged(words)} {verb} among the familiar words, which this game keeps to."


def longest_listed(words: Iterable[str], lexicon: Lexicon) -> str:
    """The longest word, ignoring those that only a server or a table has allowed."""
    return max((word for word in words if lexicon.is_real(word)), key=len, default="")


def distinct_names(people: Sequence[tuple[str, str]]) -> tuple[str, ...]:
    """Unique names from (name, username) pairs: "Sam (sam_k)", or with no username "Sam (2)"."""
    folded = [name.casefold() for name, _ in people]
    return tuple(
        name if folded.count(name.casefold()) == 1 else f"{name} ({username or number})"
        for number, (name, username) in enumerate(people, start=1)
    )


def abridged(items: Sequence[str]) -> str:
    """Like `listed`, but a long list is cut short: "A, B, C, D and 7 more"."""
    return listed(items if len(items) <= 5 else [*items[:4], f"{len(items) - 4} more"])


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    """One or more items, joined as in "A, B and C"."""
    *first, last = items
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"
