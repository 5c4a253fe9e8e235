"""The games that the bot hosts, by their `/play` names. Each module here lists one family's."""

import pkgutil
from dataclasses import replace
from importlib import import_module

from bot.tables.variant import Variant

_FAMILIES = sorted((found.name for found in pkgutil.iter_modules(__path__)), key="crossword".__ne__)

VARIANTS: dict[str, Variant] = {
    variant.name: variant
    for family in _FAMILIES
    for variant in import_module(f"{__name__}.{family}").VARIANTS
}

#: The daily puzzle has a table of its own kind, and no `/play`.
DAILY = replace(VARIANTS["classic"], name="daily", title="Daily puzzle")
HOSTED = VARIANTS | {DAILY.name: DAILY}
