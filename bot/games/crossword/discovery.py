"""Finding the constraints, and their screens, so that a new one needn't be listed anywhere."""

import importlib
import pkgutil
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


def subclasses_in(package: str, base: type[T]) -> list[type[T]]:
    """Import every module of a package, and return the direct subclasses of `base`."""
    for found in pkgutil.iter_modules(importlib.import_module(package).__path__, f"{package}."):
        importlib.import_module(found.name)
    return base.__subclasses__()


def in_module_order(classes: Iterable[type[T]], first: Sequence[str]) -> list[type[T]]:
    """The classes of the modules named in `first`, and then the rest alphabetically by module."""

    def position(each: type[T]) -> tuple[int, str]:
        module = each.__module__.rpartition(".")[2]
        return first.index(module) if module in first else len(first), module

    return sorted(classes, key=position)
