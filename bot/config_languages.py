"""The config's `languages` key, with which a host adds languages."""

import re
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec.structs import asdict

from bot.words.added import AddedLanguage
from bot.words.alphabet import MOST_EXTRA_LETTERS, Alphabet
from bot.words.language import BUILT_IN

#: The added and the built-in languages must all fit in one menu.
MOST_ADDED = 20
EXAMPLE = "Write each as in: languages: {de: {name: German, words: german.txt}}"

_FILES = ("words", "everyday", "filtered", "verbs")


class _Entry(msgspec.Struct, forbid_unknown_fields=True):
    """One language, as the config file has it."""

    words: Annotated[str, msgspec.Meta(min_length=1)]
    everyday: str | None = None
    filtered: str | None = None
    verbs: str | None = None
    #: Restricted, because messages show the name without escaping it.
    name: Annotated[str, msgspec.Meta(pattern=r"^ *[^\W_]([^\W_]|[ ()-]){0,29}$")] | None = None
    letters: str | list[str] | None = None
    vowels: str | list[str] | None = None
    spellings: dict[str, str] | None = None
    capitalised_nouns: bool | None = None


#: Gives the file that a path in the config means.
_Resolver = Callable[[str], Path]


def read_languages(value: object, path_of: _Resolver) -> tuple[AddedLanguage, ...]:
    """Check the config's value, but read no word file. A `ValueError` names the key and fix."""
    if not isinstance(value, dict):
        raise ValueError(f"languages has a value that I can't use. {EXAMPLE}")
    if len(value) > MOST_ADDED:
        raise ValueError(f"languages has {len(value)} entries, and the limit is {MOST_ADDED}.")
    added = tuple(_language(_code(key), entry, path_of) for key, entry in value.items())
    names = [each.name.casefold() for each in added]
    names += [each.name.casefold() for each in BUILT_IN.values()]
    if len(set(names)) < len(names) or len({each.code for each in added}) < len(added):
        raise ValueError("languages: each needs a code and a name of its own.")
    return added


def _code(key: object) -> str:
    # YAML reads Norwegian's code, no, as false.
    code = "no" if key is False else str(key).lower()
    if not re.fullmatch("[a-z]{2,3}(-[a-z0-9]{1,8})?", code):
        raise ValueError(f"languages: a code is two or three letters, as in de or pt-br. {EXAMPLE}")
    if code in BUILT_IN:
        raise ValueError(f"languages: {code} is built in. Give yours another code, as in {code}-2.")
    return code


def _language(code: str, entry: object, path_of: _Resolver) -> AddedLanguage:
    try:
        given = msgspec.convert({"words": entry} if isinstance(entry, str) else entry, _Entry)
    except msgspec.ValidationError as error:
        keys = ", ".join(_Entry.__struct_fields__)
        fault, _, place = str(error).partition(" - at `$")
        key = f"languages.{code}{place.rstrip('`')}"
        raise ValueError(f"{key}: {fault}. A language's keys are {keys}. {EXAMPLE}") from None
    paths = {key: path for key, path in asdict(given).items() if key in _FILES and path}
    letters = _letters(code, "".join(given.letters or ""))
    return AddedLanguage(
        code=code,
        name=(given.name or code.upper()).strip(),
        letters=letters,
        vowels=_vowels(code, "".join(given.vowels or ""), letters),
        spellings=_spellings(code, given.spellings or {}, letters),
        capitalised_nouns=given.capitalised_nouns,
        **{key: _file(f"{code}.{key}", path_of(path)) for key, path in paths.items()},
    )


def _file(key: str, path: Path) -> Path:
    if not path.is_file():
        fault = "is a folder" if path.is_dir() else "isn't there"
        raise ValueError(f"languages.{key}: {path} {fault}. Name a file with a word on each line.")
    return path


def _letters(code: str, text: str) -> str:
    # A host who lists the dotless i means that there are two, and the one that A to Z lacks is İ.
    text = text.replace("\N{LATIN SMALL LETTER DOTLESS I}", "İ")
    letters = {c for c in _capitals(text) if not c.isascii()}
    if len(letters) > MOST_EXTRA_LETTERS or not all(map(_is_latin_capital, letters)):
        raise ValueError(
            f"languages.{code}.letters is up to {MOST_EXTRA_LETTERS} Latin letters that are tiles "
            "besides A to Z, as in ÅÄÖ."
        )
    return "".join(sorted(letters))


def _vowels(code: str, text: str, letters: str) -> str:
    vowels = _capitals(text)
    if not vowels <= set(Alphabet(letters).letters):
        raise ValueError(
            f"languages.{code}.vowels is the tiles that are vowels besides A, E, I, O and U, as "
            "in Y. Any that is outside A to Z must be in letters too."
        )
    return "".join(sorted(vowels))


def _spellings(code: str, given: dict[str, str], letters: str) -> tuple[tuple[str, str], ...]:
    alphabet = Alphabet(letters)
    spellings = {_capital(_composed(c)): alphabet.upper(tiles) for c, tiles in given.items()}
    for letter, tiles in spellings.items():
        is_spelled = alphabet.spells(tiles)
        if not is_spelled or not _is_latin_capital(letter) or letter in letters:
            raise ValueError(
                f"languages.{code}.spellings gives the tiles that spell a letter with no tile of "
                "its own, as in {Ä: AE, Ö: OE}."
            )
    return tuple(spellings.items())


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def _capitals(text: str) -> set[str]:
    return set(map(_capital, re.findall(r"[^\s,]", _composed(text))))


def _capital(letter: str) -> str:
    return "ẞ" if letter == "ß" else letter.upper()


def _is_latin_capital(text: str) -> bool:
    """Whether the text is one Latin capital other than A to Z."""
    is_one = len(text) == 1 and not text.isascii()
    return is_one and unicodedata.name(text, "").startswith("LATIN CAPITAL")
