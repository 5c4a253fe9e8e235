"""The languages that tables are played in. Each is loaded when it is first used, in a thread."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from pathlib import Path

from bot.games.contract import Refusal
from bot.store.servers import Servers
from bot.text import listed, markup, msg
from bot.words.added import AddedLanguage
from bot.words.catalogue import Catalogue
from bot.words.files import WordFileError
from bot.words.language import BUILT_IN, ENGLISH, Language
from bot.workers.threads import LOADING

log = logging.getLogger(__name__)

#: A file's inode, size and times, which differ once it or its permissions have changed.
_Stamp = tuple[int, ...] | None


class Languages:
    def __init__(self, servers: Servers, added: Iterable[AddedLanguage] = ()) -> None:
        self._added = {each.code: each for each in added}
        self.catalogue = Catalogue(self._added.values())
        self._servers = servers
        self._loaded = {ENGLISH.code: ENGLISH}
        #: For each language whose files were at fault: their `_stamps` at the time.
        self._faulty: dict[str, list[_Stamp]] = {}
        #: Faulty languages that failed with an OSError, which may clear with no change to a file.
        self._unreadable: set[str] = set()

    def read(self, text: str) -> str:
        """The code of the language that was typed."""
        if (code := self.catalogue.code_for(text)) is None:
            raise self._unknown()
        return code

    def default_in(self, guild_id: int | None) -> str:
        """The code of a server's language, or English if the host no longer offers it."""
        chosen = self._servers.of(guild_id).language
        return chosen if chosen in self.catalogue.names else ENGLISH.code

    def get(self, code: str) -> Language:
        """A language that was passed to `load` earlier, or English if loading it failed."""
        return self._loaded.get(code) or BUILT_IN.get(code, ENGLISH)

    async def load(self, code: object) -> Language:
        """Load a language by an untrusted code. Refused if it is unknown or has a faulty file."""
        if not isinstance(code, str) or code not in self.catalogue.names:
            raise self._unknown()
        if code not in self._loaded:
            await asyncio.get_running_loop().run_in_executor(LOADING, self._try_loading, code)
        if code not in self._loaded:
            name = self.catalogue.titles[code]
            raise Refusal(
                msg(
                    "{name} can't be played, because its word file has a fault. Whoever runs this "
                    "bot can find it with `bunchbot doctor`.",
                    name=name,
                )
            )
        return self._loaded[code]

    async def check_added(self) -> None:
        """Read and cache each added language's files, and log their faults and what they lose."""
        for code, added in self._added.items():
            try:
                language = await asyncio.get_running_loop().run_in_executor(
                    LOADING, self._try_reading, code, self.catalogue.language
                )
            except Exception:
                log.exception("%s couldn't be checked", added.name)
                continue
            for note in language.notes if language else ():
                log.info("%s: %s", added.name, note)

    def _try_loading(self, code: str) -> None:
        if language := self._try_reading(code, self.catalogue.load):
            self._loaded[code] = language

    def _try_reading(self, code: str, read: Callable[[str], Language]) -> Language | None:
        """Read a language's files, blocking. Faulty ones are reread only after a change."""
        stamps = _stamps(self._added[code]) if code in self._added else []
        is_unchanged = self._faulty.get(code) == stamps
        if is_unchanged and code not in self._unreadable:
            return None
        try:
            return read(code)
        except WordFileError as error:
            if not is_unchanged:
                log.error("%s can't be played: %s", self.catalogue.names[code], error)
            self._faulty[code] = stamps
            if isinstance(error.__context__, OSError):
                self._unreadable.add(code)
            else:
                self._unreadable.discard(code)
            return None

    def _unknown(self) -> Refusal:
        offered = (
            markup("{name} ({code})", name=name, code=code)
            for code, name in self.catalogue.titles.items()
        )
        return Refusal(msg("The languages are {languages}.", languages=listed(offered)))


def _stamps(language: AddedLanguage) -> list[_Stamp]:
    return [_stamp(path) for path in language.files]


def _stamp(path: Path) -> _Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
