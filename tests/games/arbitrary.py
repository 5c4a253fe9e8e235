"""Arbitrary values of any type that a move or options can have, as a client might send them."""

from dataclasses import dataclass
from random import Random

import msgspec
from msgspec import inspect

MARKUP = "@everyone **bold** <@1> [x](https://example.com)"
ODD_TEXTS = (
    *("", " ", "a", "cat", "AB", ".", "É", "ß", "İ", "Ａ", "🍌", "A\n", "A\nB", "A\0", "\u202eA"),  # noqa: RUF001
    *("Q" * 41, "A" * 150, "A" * 10_000, "x" * 10_000, "@everyone", "**bold**", MARKUP),
)
ODD_NUMBERS = (-1, -2, -1000, 99, 10**9, -(10**9), 2**31, 2**63, -(2**63), 10**30)
_HUGE = 3000


@dataclass
class Values:
    """Mixes values that might be accepted with values that no honest client would send."""

    random: Random
    plausible_texts: list[str]
    plausible_numbers: list[int]
    odd_texts: list[str]
    odd_numbers: list[int]
    #: The share of values that are odd.
    oddness: float = 0.15

    def of(self, kind):
        random = self.random
        match kind:
            case inspect.StrType():
                return random.choice(self.odd_texts if self._odd() else self.plausible_texts)
            case inspect.IntType(ge=int(lowest), le=int(highest)):
                return random.randint(lowest, highest)
            case inspect.IntType():
                return random.choice(self.odd_numbers if self._odd() else self.plausible_numbers)
            case inspect.BoolType():
                return random.random() < 0.5
            case inspect.NoneType():
                return None
            case inspect.EnumType(cls):
                return random.choice(list(cls))
            case inspect.LiteralType(values):
                return random.choice(values)
            case inspect.UnionType() if kind.includes_none and random.random() < 0.5:
                return None
            case inspect.UnionType(types):
                return self.of(random.choice(types))
            case inspect.VarTupleType(item):
                size = self._size()
                if size == _HUGE:
                    return (self.of(item),) * size
                return tuple(self.of(item) for _ in range(size))
            case inspect.DictType(key, value):
                size = self._size()
                if size == _HUGE:
                    return dict.fromkeys(range(110_000, 110_000 + size), self.of(value))
                return {self.of(key): self.of(value) for _ in range(size)}
            case inspect.StructType(cls, fields) | inspect.NamedTupleType(cls, fields):
                return cls(**{field.name: self.of(field.type) for field in fields})
        raise NotImplementedError(f"Say how to make up a value of {kind}.")

    def with_a_field_changed(self, struct):
        fields = inspect.type_info(type(struct)).fields
        if not fields:
            return struct
        field = self.random.choice(fields)
        return msgspec.structs.replace(struct, **{field.name: self.of(field.type)})

    def _odd(self):
        return self.random.random() < self.oddness

    def _size(self):
        return self.random.choice((0, 0, 60, _HUGE) if self._odd() else (1, 1, 1, 2, 2, 3))
