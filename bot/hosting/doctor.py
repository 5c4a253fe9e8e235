"""`bunchbot doctor`: find what would stop the bot, and say how to fix it. It mends nothing."""

import asyncio
import gzip
import os
import sqlite3
import zlib
from collections.abc import AsyncIterator, Container, Iterator
from contextlib import AsyncExitStack
from pathlib import Path

import discord
import msgspec
from PIL import ImageFont

from assets import ASSETS
from bot.chat.invitation import invite_link
from bot.config import DEFAULT_FILE, Config, ConfigError, load_config
from bot.hosting.application_check import check_application
from bot.hosting.findings import Finding, Verdict
from bot.hosting.font_check import check_font
from bot.hosting.login import NotConnected, logged_in
from bot.hosting.page_check import check_page
from bot.hosting.rehearsal import rehearse
from bot.store.database import side_files
from bot.store.errors import StoreError
from bot.store.inspection import Inspection, inspect
from bot.store.upgrade import MIGRATIONS
from bot.tables.documents import decode
from bot.variants import HOSTED
from bot.words.added import AddedLanguage, load_added
from bot.words.catalogue import Catalogue
from bot.words.files import WordFileError
from bot.words.language import BUILT_IN, LISTS, asset_name

_OLDEST_SQLITE = (3, 37)
_MOST_NAMED = 5
_GENERAL_PAGES = ("help", "games", "tips", "night", "race", "daily")


def examine(config_file: str | None, channel_id: int | None = None) -> Iterator[Finding]:
    """Run every check. With a `channel_id`, also send test messages to that channel."""
    try:
        config = load_config(config_file)
    except ConfigError as error:
        yield Finding(Verdict.FAIL, "config", str(error))
        yield Finding(Verdict.NOTE, "database", "not checked until the config can be read")
        yield _assets()
        yield Finding(Verdict.NOTE, "token", "not checked until the config can be read")
        return
    if config_file or DEFAULT_FILE.exists():
        yield Finding(Verdict.OK, "config", str(config_file or DEFAULT_FILE.absolute()))
    else:
        yield Finding(Verdict.OK, "config", f"the defaults, as there is no {DEFAULT_FILE} here")
    try:
        yield from _database(config.database, Catalogue(config.languages).names)
    except StoreError as error:
        yield Finding(Verdict.FAIL, "database", str(error))
    except OSError as error:
        text = f"can't reach {config.database} ({error.strerror}). Run this as the bot's user."
        yield Finding(Verdict.FAIL, "database", text)
    yield _assets()
    for added in config.languages:
        yield from _language(added)
    yield from check_font(config.languages)
    yield from check_page(config)
    yield from _synchronously(_discord(config, channel_id))


def _database(path: Path, languages: Container[str]) -> Iterator[Finding]:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise StoreError(f"SQLite {sqlite3.sqlite_version} is too old. Install 3.37 or newer.")
    yield _writable(path)
    if not path.exists():
        yield Finding(Verdict.NOTE, "database", f"{path} isn't there yet. bunchbot run makes it.")
        return
    with inspect(path) as inspection:
        if damage := inspection.damage():
            raise StoreError(f"{path} is damaged ({damage}). Restore a backup.")
        yield Finding(Verdict.OK, "database", f"{path} passes SQLite's integrity check")
        version, newest = inspection.schema_version(), len(MIGRATIONS)
        if version > newest:
            text = f"version {version}, and this release knows {newest}. Upgrade the bot."
            yield Finding(Verdict.FAIL, "schema", text)
        elif version < newest:
            text = f"version {version}. bunchbot run brings it to {newest}; check the games then."
            yield Finding(Verdict.NOTE, "schema", text)
        else:
            yield Finding(Verdict.OK, "schema", f"version {version}")
            yield _games(inspection, languages)


def _writable(path: Path) -> Finding:
    folder = next(each for each in path.resolve().parents if each.exists())
    if not folder.is_dir():
        return Finding(Verdict.FAIL, "writing", f"{folder} isn't a folder. Name another database.")
    for each in (folder, path, *side_files(path)):
        if not os.access(each, os.W_OK) and each.exists():
            text = f"{each} is read-only to this user. Run as its owner, or chown it."
            return Finding(Verdict.FAIL, "writing", text)
    return Finding(Verdict.OK, "writing", f"allowed in {folder}")


def _games(inspection: Inspection, languages: Container[str]) -> Finding:
    stored, running = 0, 0
    # The ids of unreadable games, running and not, and the languages that the config lacks.
    broken: list[int] = []
    ended: list[int] = []
    lacking: set[str] = set()
    for table_id, live, variant, document in inspection.tables():
        stored += 1
        if live:
            running += 1
        try:
            table = decode(document.decode(), HOSTED[variant])
            if live and table.shared_options.language not in languages:
                lacking.add(table.shared_options.language)
        except (KeyError, UnicodeError, msgspec.DecodeError):
            (broken if live else ended).append(table_id)
    if broken:
        text = (
            f"can't read {len(broken)} of {running} running ({_a_few(broken)}). Go back to the "
            "release that stored them, or restore a backup; otherwise the bot sets them aside."
        )
        return Finding(Verdict.FAIL, "games", text)
    if lacking:
        text = (
            f"some are running in a language that the config lacks ({_a_few(sorted(lacking))}). "
            "Put it back under languages; otherwise the bot sets them aside."
        )
        return Finding(Verdict.FAIL, "games", text)
    if ended:
        text = f"can't read {len(ended)} no longer running ({_a_few(ended)}). Play isn't harmed."
        return Finding(Verdict.NOTE, "games", text)
    return Finding(Verdict.OK, "games", f"{stored} stored, {running} running, all readable")


def _assets() -> Finding:
    names = [
        "fonts/Nunito.ttf",
        "web/index.html",
        "web/main.js",
        "words/retired.txt.gz",
        "words/triples.json.gz",
        *(asset_name(code, name) for code in BUILT_IN for name in LISTS),
        *(f"rules/{name}.md" for name in (*_GENERAL_PAGES, *HOSTED)),
    ]
    if bad := [name for name in names if not _is_intact(ASSETS / name)]:
        text = f"missing or damaged in {ASSETS}: {_a_few(bad)}. Install Bunchbot again."
        return Finding(Verdict.FAIL, "assets", text)
    return Finding(Verdict.OK, "assets", f"{len(names)} files in {ASSETS}")


def _language(added: AddedLanguage) -> Iterator[Finding]:
    try:
        language = load_added(added)
    except WordFileError as error:
        yield Finding(Verdict.FAIL, "language", f"{added.name}: {error}")
        return
    words = len(language.word_list("all"))
    text = f"{added.name} has {words:,} words, and these tiles: {language.tile_set.counts}"
    yield Finding(Verdict.OK, "language", text)
    for note in language.notes:
        yield Finding(Verdict.NOTE, "language", f"{added.name}: {note}")


def _is_intact(asset: Path) -> bool:
    try:
        match asset.suffix:
            case ".gz":
                return bool(gzip.decompress(asset.read_bytes()))
            case ".ttf":
                with asset.open("rb") as file:
                    return bool(ImageFont.truetype(file))
            case _:
                return bool(asset.read_text(encoding="utf-8"))
    except (OSError, EOFError, UnicodeError, zlib.error):
        return False


async def _discord(config: Config, channel_id: int | None) -> AsyncIterator[Finding]:
    if not config.token:
        text = "none is set, so only the demo runs. Run bunchbot setup, or set DISCORD_TOKEN."
        yield Finding(Verdict.NOTE if channel_id is None else Verdict.FAIL, "token", text)
        return
    async with AsyncExitStack() as cleanup:
        try:
            client = await cleanup.enter_async_context(logged_in(config.token))
        except discord.LoginFailure:
            text = "Discord rejected it. Press Reset Token on the Developer Portal's Bot page."
            yield Finding(Verdict.FAIL, "token", text)
            return
        except NotConnected as error:
            yield Finding(Verdict.FAIL, "token", str(error))
            return
        assert client.application is not None
        link = invite_link(client.application.id)
        yield Finding(Verdict.OK, "token", f"Discord accepts it. Invite the bot with {link}")
        for finding in check_application(client.application):
            yield finding
        if channel_id is not None:
            async for finding in rehearse(client, channel_id):
                yield finding


def _synchronously(findings: AsyncIterator[Finding]) -> Iterator[Finding]:
    """Iterate from synchronous code, so that each finding is printed as soon as it is known."""

    async def following() -> Finding | None:
        return await anext(findings, None)

    with asyncio.Runner() as runner:
        while finding := runner.run(following()):
            yield finding


def _a_few(things: list[int] | list[str]) -> str:
    named = ", ".join(map(str, things[:_MOST_NAMED]))
    return f"{named}, …" if len(things) > _MOST_NAMED else named
