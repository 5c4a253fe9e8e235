"""Reading the text that people type, and wording lists and counts."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from bot.games.contract import Refusal
from bot.text import Locale, Message, Text, abridged, listed, markup, msg, plural
from bot.words import Lexicon
from bot.words.language import ENGLISH, Language

#: The codes that are stored in place of a name and of other text, once their owner is erased.
FORMER_PLAYER, ERASED_TEXT = "A former player", "(erased)"

LONGEST_TEXT = 400
LONGEST_WORD = 40
MOST_WORDS = 60

NO_APPEALS = msg("Races and the daily puzzle have no appeals.")
FORBIDDEN = msg("The family filter or this server doesn't allow that word.")
IMPOLITE = msg("The family filter or this server doesn't allow that wording.")

_QUOTES = "\"'`´‘’‚“”„«»¡¿()[]*_"  # noqa: RUF001
_SEPARATORS = re.compile(r"[\s,;.!?/+&|、]+")


def plain(text: str, language: Language = ENGLISH) -> str:
    """Upper case, without accents or the like. Text that names tiles needs its table's language."""
    return language.alphabet.fold(text)


@cache
def ways_to_type(keyword: Message, locale: Locale, language: Language = ENGLISH) -> frozenset[str]:
    """Each way to type a `typed` keyword, in English or the reader's language, made `plain`.

    Give the language that the typed text was made `plain` in: in Turkish, `lift` becomes LİFT.
    """
    ways = f"{keyword},{locale.plain(keyword)}"
    folded = language.alphabet.foldings
    spellings = (way.strip() for way in f"{ways},{plain(ways)}".split(","))
    return frozenset(each for way in spellings for each in folded(way))


def means(text: str, keyword: Message, locale: Locale) -> bool:
    """Whether the whole text is one of the `ways_to_type` a keyword."""
    return " ".join(plain(text).strip(_QUOTES + " .,/!?").split()) in ways_to_type(keyword, locale)


def read_words(text: str, language: Language = ENGLISH) -> tuple[str, ...]:
    """The words in `cat, Tree “ears”`. Letters typed one by one, as in `c a t`, are one word."""
    parts = _SEPARATORS.split(plain(text, language))
    words = [word for part in parts if (word := part.strip(_QUOTES))]
    if not words:
        raise Refusal(msg("Type a word, such as BANANA."))
    if all(len(word) == 1 for word in words):
        words = ["".join(words)]
    if not all(map(language.alphabet.spells, words)):
        raise Refusal(
            msg(
                "Use only the letters {letters}. There are no hyphens, apostrophes or digits.",
                letters=listed([msg("A to Z"), *language.alphabet.extra]),
            )
        )
    if len(words) > MOST_WORDS or max(map(len, words)) > LONGEST_WORD:
        raise Refusal(
            msg(
                "That is too long: the limit is {most_words} words of {longest_word} letters.",
                most_words=MOST_WORDS,
                longest_word=LONGEST_WORD,
            )
        )
    return tuple(words)


def read_word(text: str, language: Language = ENGLISH) -> str:
    word, *more = read_words(text, language)
    if more:
        raise Refusal(msg("Type just one word."))
    return word


def read_letter(text: str, language: Language = ENGLISH) -> str:
    letter = plain(text, language).strip(_QUOTES + " .,")
    if len(letter) != 1 or not language.alphabet.spells(letter):
        raise Refusal(msg("Name one letter, such as Q."))
    return letter


def read_number(text: str, allowed: range) -> int:
    digits = plain(text).strip(_QUOTES + " .,")
    if not re.fullmatch("[0-9]{1,9}", digits) or int(digits) not in allowed:
        raise Refusal(
            msg(
                "Give a number from {least} to {most}.",
                least=allowed[0],
                most=allowed[-1],
            )
        )
    return int(digits)


def read_phrase(text: str, longest: int) -> str:
    """Free text on one line, without enclosing quotes. Escape it before showing it."""
    phrase = " ".join("".join(c for c in text if c.isprintable() or c.isspace()).split())
    if quoted := re.fullmatch(r'["“‘]([^"“”]*)["”’]', phrase):
        phrase = quoted[1].strip()
    if not phrase:
        raise Refusal(msg("That is blank. Type a few words."))
    if len(phrase) > longest:
        raise Refusal(
            msg(
                "That has {count} characters, and the limit is {longest}.",
                count=len(phrase),
                longest=longest,
            )
        )
    return phrase


def is_polite(text: str, lexicon: Lexicon) -> bool:
    words = re.findall(f"[{lexicon.language.alphabet.letters}]+", plain(text, lexicon.language))
    return lexicon.filtered.isdisjoint(words)


def require_polite(text: str, lexicon: Lexicon) -> str:
    if not is_polite(text, lexicon):
        raise Refusal(IMPOLITE)
    return text


def why_unknown(words: Sequence[str], lexicon: Lexicon) -> Message:
    """The reason to give for words that aren't in the lexicon."""
    if not any(word in lexicon.unabridged for word in words):
        return plural(
            "{words} isn't in the dictionary.",
            "{words} aren't in the dictionary.",
            len(words),
            words=abridged(words),
        )
    return plural(
        "{words} isn't among the familiar words, which this game keeps to.",
        "{words} aren't among the familiar words, which this game keeps to.",
        len(words),
        words=abridged(words),
    )


def longest_listed(words: Iterable[str], lexicon: Lexicon) -> str:
    """The longest word, ignoring those that only a server or a table has allowed."""
    return max((word for word in words if lexicon.is_real(word)), key=len, default="")


def as_written(stored: str) -> Text:
    """A name or other text that a person wrote, or else a note that they have been erased."""
    if stored == FORMER_PLAYER:
        return msg("A former player")
    return msg("(erased)") if stored == ERASED_TEXT else stored


def as_guest(name: Text) -> Message:
    return msg("{name} (guest)", name=name)


def distinct_names(people: Sequence[tuple[str, str]]) -> tuple[Text, ...]:
    """Unique names from (name, username) pairs: "Sam (sam_k)", or with no username "Sam (2)"."""
    folded = [name.casefold() for name, _ in people]
    return tuple(
        as_written(name)
        if folded.count(name.casefold()) == 1
        else markup("{name} ({which})", name=as_written(name), which=username or number)
        for number, (name, username) in enumerate(people, start=1)
    )
