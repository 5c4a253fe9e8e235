"""Checks every field of a move or of options against its declared type, before the rules see it.

A string, tuple or dict declares what it may hold with a `Format`, as in `Annotated[str, Format]`.
One that declares nothing is a `TypeError`, so that a new field can't go unchecked by oversight.

msgspec ignores a `Format`. That is deliberate: stored games decode whatever the formats are now,
and a malformed move gets a message for the player instead of a decoder's error.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import EnumType
from functools import cache
from string import ascii_uppercase
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

import msgspec

from bot.text import Message, msg

#: Far beyond any cell, seat or counter, and short enough to store and to put in a message.
LARGEST_NUMBER = 10**9

#: Returns what is wrong with a value, or None.
_Check = Callable[[Any], Message | None]


@dataclass(frozen=True)
class Format:
    """What a field may hold. Every format must limit the field's length."""

    accepts: Callable[[Any], object]
    #: Shown when a value is rejected. It is fixed text, so it never repeats the value.
    message: Message

    def problem(self, value: object) -> Message | None:
        return None if self.accepts(value) else self.message


@dataclass(frozen=True)
class LetterFormat:
    """A `Format` that depends on the table's alphabet, whose letters `format_for` is given."""

    format_for: Callable[[str], Format]


def move_problem(move: object, letters: str = ascii_uppercase) -> Message | None:
    """What is malformed about a move, or None."""
    move_type: type = type(move)
    return _check_for(move_type, letters)(move)


def options_problem(options: object, letters: str = ascii_uppercase) -> Message | None:
    """What is malformed about the options, including a number out of range, or None."""
    options_type: type = type(options)
    if problem := _check_for(options_type, letters)(options):
        return problem
    try:
        msgspec.convert(msgspec.to_builtins(options), options_type)
    except msgspec.ValidationError:
        return msg("One of those options is out of range.")
    return None


@cache
def _check_for(annotation: Any, letters: str) -> _Check:
    """The check for a type. Cached, since every move is checked."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        base, *extras = arguments
        formats = [extra for extra in extras if isinstance(extra, Format)]
        formats += [
            extra.format_for(letters) for extra in extras if isinstance(extra, LetterFormat)
        ]
        return _formatted_check(base, formats, letters) if formats else _check_for(base, letters)
    if origin in (Union, UnionType):
        return _union_check(arguments, letters)
    if origin is Literal or annotation in (bool, NoneType) or isinstance(annotation, EnumType):
        return _no_problem
    if annotation is int:
        return _number_problem
    if hasattr(annotation, "__struct_fields__") or hasattr(annotation, "_fields"):
        return _record_check(annotation, letters)
    raise TypeError(f"A field of type {annotation} needs a Format. See bot.games.fields.")


def _no_problem(value: object) -> None:
    return None


def _number_problem(number: int) -> Message | None:
    return None if abs(number) <= LARGEST_NUMBER else msg("That number is out of range.")


def _record_check(record_type: type, letters: str) -> _Check:
    """The check for a struct or a named tuple."""
    annotations = get_type_hints(record_type, include_extras=True)
    checks = [(name, _check_for(annotation, letters)) for name, annotation in annotations.items()]

    def check(record: object) -> Message | None:
        for name, check_field in checks:
            if problem := check_field(getattr(record, name)):
                return problem
        return None

    return check


def _union_check(members: tuple[object, ...], letters: str) -> _Check:
    """The check for a union of one type with None or literals."""
    constants = [None]
    constants += [value for m in members if get_origin(m) is Literal for value in get_args(m)]
    others = [m for m in members if m is not NoneType and get_origin(m) is not Literal]
    if len(others) != 1:
        raise TypeError(f"A union of {members} can't be checked. Use one type, None or literals.")
    check_other = _check_for(others[0], letters)
    return lambda value: None if value in constants else check_other(value)


def _formatted_check(base: object, formats: list[Format], letters: str) -> _Check:
    """Check the formats before the items, so that an overlong collection isn't scanned."""
    checks: list[_Check] = [each.problem for each in formats]
    if get_origin(base) in (tuple, dict):
        checks.append(_items_check(base, letters))

    def check(value: object) -> Message | None:
        for each in checks:
            if problem := each(value):
                return problem
        return None

    return check


def _items_check(collection_type: object, letters: str) -> _Check:
    """The check for the items of a `tuple[Item, ...]` or a `dict[Key, Value]`."""
    if get_origin(collection_type) is dict:
        check_key, check_value = (_check_for(each, letters) for each in get_args(collection_type))
        return lambda items: _first(check_key, items) or _first(check_value, items.values())
    check_item = _check_for(get_args(collection_type)[0], letters)
    return lambda items: _first(check_item, items)


def _first(check: _Check, items: Iterable[object]) -> Message | None:
    return next(filter(None, map(check, items)), None)
