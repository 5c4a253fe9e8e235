import gc
import os
import re
from collections import defaultdict
from contextlib import contextmanager
from random import Random
from unittest.mock import patch

import pytest
import simcord
import yarl
from hypothesis import settings

from bot.app import create_bot
from bot.config import Config
from bot.store import Store
from bot.store.database import Database
from bot.text import locale_for
from bot.words.prepared import FOLDER_VARIABLE
from tests import pseudo
from tests.club import Club
from tests.harness import SIMULATION, Server
from tests.loopback.server import Discord
from tests.optional import LeftOut, require

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


def pytest_xdist_auto_num_workers():
    """One more than the cores, as many tests wait on a browser or another process."""
    return min((os.cpu_count() or 1) + 1, 8)


def pytest_collection_finish():
    """Or the collector goes through every module and word list, again and again."""
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)


def pytest_runtest_setup(item):
    for mark in item.iter_markers("needs"):
        require(*mark.args)


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_terminal_summary(terminalreporter):
    """End by saying which checks this machine couldn't make, and what they need."""
    warnings, missing = terminalreporter.stats.get("warnings", []), defaultdict(set)
    for warning in list(warnings):
        if found := re.search(rf"{LeftOut.__name__}: (.*)", warning.message):
            missing[found[1]].add(warning.nodeid)
            warnings.remove(warning)
    yield
    if missing:
        terminalreporter.section("left out", yellow=True)
    for what, tests in sorted(missing.items()):
        terminalreporter.line(f"Checks in {len(tests)} of the tests need {what}.")


@pytest.fixture(autouse=True)
def _no_real_token(monkeypatch):
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)


@pytest.fixture(autouse=True, scope="session")
def _no_real_cache(tmp_path_factory):
    with patch.dict(os.environ, {FOLDER_VARIABLE: str(tmp_path_factory.mktemp("cache"))}):
        yield


@pytest.fixture(autouse=True)
def _seeded_luck(request, monkeypatch):
    """Each test gets the same deals at every run, and its computer players the same whims."""
    deals, whims = Random(request.node.name), Random(request.node.name)
    monkeypatch.setattr("secrets.randbits", deals.getrandbits)
    for dealer in "daily", "opening":
        monkeypatch.setattr(f"bot.service.races.{dealer}.SystemRandom", lambda: deals)
    monkeypatch.setattr("bot.service.scheduler.Random", lambda: Random(whims.random()))


@pytest.fixture
def as_pseudo_language():
    """Within this context, whoever reads Spanish gets the pseudo-language."""

    @contextmanager
    def swapped():
        locale = locale_for(pseudo.CODE)
        with patch.object(locale, "translations", pseudo.Translations(locale.translations)):
            yield locale

    return swapped


@pytest.fixture
def discord_languages(monkeypatch):
    """Fill it with the language of a user's Discord, by their id."""
    tags, usual = {}, simcord.interactions.base_payload

    def with_locale(*arguments, **keywords):
        record, payload = usual(*arguments, **keywords)
        return record, payload | {"locale": tags.get(record.user_id, "en-US")}

    monkeypatch.setattr("simcord.interactions.base_payload", with_locale)
    return tags


@pytest.fixture
def config(tmp_path):
    return Config(database=tmp_path / "bunchbot.db", relatedness_model="")


@pytest.fixture
async def server(config):
    # Not `simcord.run`: its context variables don't survive from a fixture's set-up to its end.
    env = simcord.Env(create_bot(config, SIMULATION), settle_timeout=25)
    await env.start()
    server = Server(env, config)
    await env.settle()
    yield server
    await env.shutdown()
    env.raise_errors()


@pytest.fixture
async def loopback(monkeypatch):
    """This process's discord.py talks to the loopback Discord."""
    async with Discord() as stand_in:
        monkeypatch.setattr("discord.http.Route.BASE", f"http://127.0.0.1:{stand_in.port}/api")
        gateway = yarl.URL(f"ws://127.0.0.1:{stand_in.port}/gateway")
        monkeypatch.setattr("discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY", gateway)
        yield stand_in


@pytest.fixture
async def club(tmp_path):
    database = await Database.open(tmp_path / "club.db")
    club = Club(Store(database))
    await club.boot()
    yield club
    await database.close()
