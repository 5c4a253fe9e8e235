"""Each catalogue has every text of the source, and no other. See `python -m tools.messages`."""

import asyncio

import pytest
from babel.messages.catalog import Message

from bot.text.locales import locale_codes, read_catalogue
from tests.catalogues import faults
from tools.messages import templates

CODES = locale_codes()[1:]


@pytest.fixture(scope="module")
def wanted():
    return entries_of(asyncio.run(templates()))


def entries_of(catalogue):
    return {(entry.context, entry.id) for entry in catalogue if entry.id}


@pytest.mark.parametrize("code", CODES)
def test_no_entry_is_missing_stale_or_at_odds_with_its_english(code, wanted):
    catalogue = read_catalogue(code)
    assert wanted - entries_of(catalogue) == set(), "missing"
    assert entries_of(catalogue) - wanted == set(), "stale"
    assert {entry.id: faults(entry) for entry in catalogue if entry.id and faults(entry)} == {}


@pytest.mark.parametrize(
    ("translation", "fault"),
    [
        ("", "isn't translated"),
        ("**{nombre}** pela: /peel", "placeholders differ"),
        ("**{name.x}** pela: /peel", "placeholders differ"),
        ("**{name} pela: /peel", "Markdown differs"),
        ("**{name}** pela: /pelar", "other commands"),
    ],
)
def test_a_bad_translation_is_caught(translation, fault):
    assert fault in " ".join(faults(Message("**{name}** peels: /peel", translation)))
