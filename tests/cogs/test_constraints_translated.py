"""The constraints, read and typed in Spanish and French."""

import pytest

from bot.games.contract import Refusal
from bot.games.crossword.call_names import Calls
from bot.games.crossword.claims import SHAPE
from bot.games.crossword.constraints.themed import OWN_THEMES, SURPRISE
from bot.games.crossword.silhouettes import SILHOUETTE_NAMES, SILHOUETTES
from bot.games.crossword.themes import SURPRISES, theme_name
from bot.games.text import ERASED_TEXT
from bot.screens.crossword.settings import settings_in
from bot.screens.options import find_setting
from bot.text import locale_for
from bot.text.locales import in_every_language
from bot.variants import PRESENTERS
from bot.words.language import ENGLISH
from tests.harness import buttons, prefilled, text

SPANISH, FRENCH = locale_for("es"), locale_for("fr")


def setting(key):
    return find_setting(settings_in(ENGLISH), key)


@pytest.fixture
def readers(server, discord_languages):
    """The first player reads Spanish, the second French, and the third English."""
    discord_languages.update({server.users[0].id: "es-ES", server.users[1].id: "fr"})


@pytest.mark.parametrize(
    ("key", "typed", "stored"),
    [
        ("theme", "¡Sorpréndeme!", SURPRISE),
        ("theme", "surprends moi", SURPRISE),
        ("theme", "uno por persona", OWN_THEMES),
        ("theme", "le medecin", "At the doctor's"),
        ("theme", "Mi abuela", "Mi abuela"),
        ("theme", "🍌", "🍌"),
        ("shape", "una casa", "house"),
        ("shape", "L'éléphant", "elephant"),
        ("shape", "a cat", "cat"),
        ("shape", "gran casa", "gran casa"),
        ("word_limit", "stricte", "high"),
        ("peel", "a la vez", "together"),
        ("calls", "Split, Peler, Échanger", Calls()),
        ("calls", "Zas, Pelar, Plof", Calls("Zas", "Pelar", "Plof")),
    ],
)
def test_an_option_is_typed_in_any_language(key, typed, stored):
    assert setting(key).read(typed) == stored


def test_every_name_of_a_theme_or_a_shape_reads_back():
    assert SILHOUETTE_NAMES.keys() == SILHOUETTES.keys()
    for key, names in (("theme", SURPRISES), ("shape", SILHOUETTE_NAMES)):
        for stored, name in names.items():
            assert {setting(key).read(each) for each in in_every_language(name)} == {stored}
            assert setting(key).chosen({key: stored}).label == name


def test_only_the_bots_own_names_are_translated():
    themes = [SPANISH.plain(theme_name(each)) for each in ("Winter", "Breakfast", ERASED_TEXT)]
    assert themes[:2] == ["Invierno", "Breakfast"]
    assert themes[2] != ERASED_TEXT
    assert list(map(FRENCH.plain, Calls(peel="Plob").shown)) == [
        "Split",
        "Plob",
        "Échanger",
        "Bananas",
    ]


@pytest.mark.parametrize("name", ["Deshacer", "Échanger", "Pista", "Aide", "Lay"])
def test_a_call_cannot_take_a_keyword_of_any_language(name):
    with pytest.raises(Refusal, match="already means something else"):
        setting("calls").read(f"Sploof, {name}, Drimp")


def test_no_es_is_described_without_one_in_every_language():
    for wording in (PRESENTERS["no-es"].blurb, setting("no_es").rule):
        assert set("".join(in_every_language(wording)).lower()).isdisjoint("eéèêë")


async def test_each_reader_has_a_theme_and_a_vote_in_their_own_language(server, readers):
    await server.start(3, "themed", theme="invierno")
    await server.deal("CAT", "DGO", "DGO")
    await server.run(0, "word", text="cat")
    await server.run(2, "challenge", what="cat")
    assert "no encaja en «Invierno»" in text(server.dm(0))
    assert "Hiver" in text(server.dm(1))
    assert "Rejeter" in buttons(server.dm(1))
    assert "as not fitting “Winter”" in text(server.public())


async def test_a_theme_is_changed_in_the_readers_language(server, readers):
    await server.start(2, "themed", theme="uno por persona")
    offered = await server.members[1].autocomplete(server.channel, "theme", "theme", "surp")
    assert [each["name"] for each in offered] == ["surprends-moi"]
    await server.run(0, "theme", theme="Mi abuela")
    form = await server.press(0, server.dm(0), "Cambiar mi tema")
    assert prefilled(form) == {"theme": "sorpréndeme"}
    await server.submit(0, form, theme="sorpréndeme")
    assert (await server.view(0)).boards[0].theme in SURPRISES


async def test_the_shape_is_offered_in_the_readers_words_and_stored_as_one_claim(server, readers):
    await server.start(3, "shape", shape="tetera")
    await server.deal("CAT", "DGO", "DGO")
    await server.run(0, "word", text="cat")
    [offered] = await server.members[1].autocomplete(server.channel, "challenge", "what", "")
    assert offered["name"] == "la forme"
    await server.run(1, "challenge", what=offered["value"])
    await server.run(0, "explain", what="la figura", because="Es muy plana")
    state = (await server.table()).state
    assert [each.claim for each in state.disputes] == [SHAPE]
    assert state.boards[0].notes.explanations == {SHAPE: "Es muy plana"}
