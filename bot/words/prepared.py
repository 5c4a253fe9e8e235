"""All that is costly to work out from an added language's files, and its cache on disk."""

import gzip
import hashlib
import logging
import os
import shutil
import tempfile
import time
import zlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec
import platformdirs

from bot.words.tile_set import TileSet
from bot.words.word_list import WordList

log = logging.getLogger(__name__)

FOLDER_VARIABLE = "BUNCHBOT_CACHE"

_SUMMARY = "summary.json.gz"
_SUFFIX = ".words"
#: An entry that hasn't been read for this long is taken to be a removed language's.
_SECONDS_KEPT = 90 * 24 * 60 * 60


class Prepared(NamedTuple):
    lists: Mapping[str, WordList]
    tile_set: TileSet
    triples: dict[str, int]
    #: Lines for the host, about what was left out.
    notes: list[str]


class _Summary(msgspec.Struct):
    #: The digest of each list's file, by the list's name.
    digests: dict[str, str]
    tile_set: TileSet
    triples: dict[str, int]
    notes: list[str]


def cache_folder() -> Path:
    """In the data folder, which is the only one that the systemd unit and the image can write."""
    return Path(
        os.environ.get(FOLDER_VARIABLE) or platformdirs.user_data_path("bunchbot") / "cache"
    )


def read_cached(code: str, key: str) -> Prepared | None:
    """What `write_cached` stored, with its lists mapped. None if it is missing or damaged."""
    entry = _entry(code, key)
    try:
        packed = (entry / _SUMMARY).read_bytes()
        summary = msgspec.json.decode(gzip.decompress(packed), type=_Summary)
        if any(_digest(entry / name) != digest for name, digest in summary.digests.items()):
            return None
        lists = {name: WordList.load(entry / name) for name in summary.digests}
    except (OSError, EOFError, ValueError, zlib.error, msgspec.DecodeError):
        return None
    with suppress(OSError):
        os.utime(entry)
    return Prepared(lists, summary.tile_set, summary.triples, summary.notes)


def write_cached(code: str, key: str, prepared: Prepared) -> None:
    """Replace the language's entry. A failure is only logged."""
    folder = cache_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        _remove_stale(folder, code)
        with tempfile.TemporaryDirectory(_SUFFIX, f"{code}.", folder) as scratch:
            (draft := Path(scratch, "draft")).mkdir()
            for name, words in prepared.lists.items():
                with (draft / name).open("wb") as file:
                    words.save(file)
            digests = {name: _digest(draft / name) for name in prepared.lists}
            summary = _Summary(digests, prepared.tile_set, prepared.triples, prepared.notes)
            (draft / _SUMMARY).write_bytes(gzip.compress(msgspec.json.encode(summary)))
            draft.rename(_entry(code, key))
    except OSError as error:
        log.warning(
            "Can't cache word lists in %s (%s), so each start will read them afresh. "
            "Set %s to a folder that the bot can write.",
            *(folder, error.strerror, FOLDER_VARIABLE),
        )


def _entry(code: str, key: str) -> Path:
    return cache_folder() / f"{code}.{key}{_SUFFIX}"


def _remove_stale(folder: Path, code: str) -> None:
    for entry in folder.glob(f"*.*{_SUFFIX}"):
        with suppress(OSError):
            is_unused = time.time() - entry.stat().st_mtime > _SECONDS_KEPT
            if is_unused or entry.name.startswith(f"{code}."):
                shutil.rmtree(entry)


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
