"""The lobby's options for every crossword game."""

from dataclasses import replace
from functools import cache
from itertools import cycle
from typing import Any

from bot.games.contract import Refusal
from bot.games.crossword.constraints.made_up import SUGGESTED_CALLS
from bot.games.crossword.constraints.no_es import consonants_to_balance
from bot.games.crossword.constraints.themed import SURPRISES
from bot.games.crossword.options import (
    LONGEST_CALL,
    LONGEST_THEME,
    MIN_LENGTHS,
    MOST_CONSONANTS,
    MOST_WORD_LIMIT,
    OWN_THEMES,
    SURPRISE,
    Calls,
    Checks,
    Length,
    PeelRule,
)
from bot.games.crossword.silhouettes import SILHOUETTES
from bot.games.text import listed, read_number, read_phrase, read_words
from bot.screens.options import ON, Choice, Setting, Typed
from bot.words.language import Language

_THEMES_LISTED = 22


def read_theme(text: str) -> str:
    return read_phrase(text, LONGEST_THEME)


def _read_shape(text: str) -> str:
    name = read_phrase(text, LONGEST_THEME).lower().strip(".")
    return next((name.removeprefix(a) for a in ("a ", "an ", "the ") if name.startswith(a)), name)


def _read_calls(text: str) -> Calls:
    words = read_words(text)
    if len(set(words)) != 3 or len(words) != 3 or max(map(len, words)) > LONGEST_CALL:
        raise Refusal(
            f"Give three different words of up to {LONGEST_CALL} letters, for Split, Peel and "
            "Dump, such as: Sploof, Plob, Drimp."
        )
    return Calls(*(word.title() for word in words))


_splits, _peels, _dumps = SUGGESTED_CALLS
_CALLS = [Calls(), *map(Calls, _splits, cycle(_peels), cycle(_dumps))]
_HOW_LONG = {5: "A short game", 6: "A hard game", 7: "A very long game"}

#: `settings_in` fills in what depends on the language.
_SETTINGS = (
    Setting(
        "checks",
        "Checks",
        (
            Choice(Checks.STRICT, "strict", "Only words that count can be laid"),
            Choice(Checks.HONOUR, "honour", "Lay anything, but a bad word at Bananas puts you out"),
        ),
        description="strict refuses bad words at once; honour inspects them only at Bananas",
    ),
    Setting(
        "length",
        "Length",
        (
            Choice(Length.FULL, "full", "The whole bunch: long, with few players"),
            Choice(Length.HALF, "half", "Half the bunch"),
            Choice(Length.QUICK, "quick", "Five peels: best for a first game"),
        ),
        description="How much of the bunch to play with; quick is best for a first game",
    ),
    Setting(
        "theme",
        "Theme",
        (
            Choice(SURPRISE, SURPRISE, "One theme for all, drawn at the start"),
            Choice(OWN_THEMES, OWN_THEMES, "Everyone draws their own, and may change it"),
            *(Choice(theme, theme) for theme in SURPRISES[:_THEMES_LISTED]),
        ),
        Typed("A theme for everyone", "Breakfast", read_theme),
        rule="Every word must fit the theme",
        description="Any theme; or: surprise me; or: one each",
    ),
    Setting("relations", "Relations", ON, rule="Words that cross must be related"),
    Setting(
        "stash",
        "Stash",
        ON,
        description="Set the hardest letters aside, for anyone to take or put back",
    ),
    Setting("made_up", "Made-up Words", ON, rule="No word may be real"),
    Setting(
        "sayable",
        "Sayable",
        (Choice(True, "on", "Refuses the likes of XKQZT"), Choice(False, "off", "Anything goes")),
        needs="made_up",
        description="Refuse the likes of XKQZT (the default)",
    ),
    Setting(
        "calls",
        "Calls",
        tuple(Choice(calls, ", ".join(calls)) for calls in _CALLS),
        Typed("Your words for Split, Peel and Dump", "Sploof, Plob, Drimp", _read_calls),
        needs="made_up",
        description="Your words for Split, Peel and Dump: Sploof, Plob, Drimp",
    ),
    Setting(
        "word_limit",
        "Word Limit",
        (
            Choice("medium", "medium", "Words of about 6 letters"),
            Choice("high", "high", "Words of about 8 letters"),
            *(Choice(limit, str(limit)) for limit in (5, 10, 15, 20)),
        ),
        Typed(
            "The most words in a crossword",
            "12",
            lambda text: read_number(text, range(1, MOST_WORD_LIMIT + 1)),
        ),
        rule="A crossword may hold only so many words",
        description="medium, high, or a number of words",
    ),
    Setting(
        "min_length",
        "Minimum Word Length",
        tuple(
            Choice(letters, str(letters), _HOW_LONG.get(letters))
            for letters in sorted(MIN_LENGTHS, key=lambda letters: letters < 5)
        ),
        rule="No short words",
        description="The shortest word: 5 is a short game, 6 a hard one, 7 a very long one",
    ),
    Setting(
        "shape",
        "Shape",
        tuple(Choice(name, name) for name in SILHOUETTES),
        Typed("Any shape, for the table to judge", "teapot", _read_shape),
        rule="At every peel your crossword must look like the shape",
        description="house, flower, bird, cat, fish, rabbit, elephant, "
        "or your own for the table to judge",
    ),
    Setting("no_es", "No E's", ON, rule="That most common symbol is missing from play"),
    Setting(
        "consonants",
        "Consonants out",
        (),
        Typed(
            "How many consonants to take out",
            "12",
            lambda text: read_number(text, range(MOST_CONSONANTS + 1)),
        ),
        needs="no_es",
        description="How many consonants go too; 25 restores the usual share of vowels",
    ),
    Setting("collaboration", "Collaboration", ON, rule="Everyone builds one crossword, as a team"),
    Setting(
        "peel",
        "Peel",
        (
            Choice(PeelRule.ANYONE, "anyone", "Whoever empties their hand may peel"),
            Choice(PeelRule.TOGETHER, "together", "Every hand must be empty"),
        ),
        needs="collaboration",
        description="anyone with an empty hand may peel, or only everyone together",
    ),
)


@cache
def settings_in(language: Language) -> tuple[Setting, ...]:
    stashed, counts = listed(language.tile_set.stash), range(0, MOST_CONSONANTS + 1, 5)
    balanced = 5 * round(consonants_to_balance(language) / 5)
    by_language: dict[str, dict[str, Any]] = {
        "stash": {"rule": f"{stashed} lie aside, for anyone to take or put back"},
        "consonants": {
            "choices": tuple(
                Choice(n, str(n), "The usual share of vowels" if n == balanced else "")
                for n in counts
            )
        },
    }
    return tuple(replace(each, **by_language.get(each.key, {})) for each in _SETTINGS)
