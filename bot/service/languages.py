"""The languages that tables are played in. Each is loaded when it is first used, in a thread."""

import asyncio
import logging

from bot.games.contract import Refusal
from bot.games.text import listed
from bot.store.servers import Servers
from bot.words.catalogue import Catalogue
from bot.words.files import WordFileError
from bot.words.language import BUILT_IN, ENGLISH, Language
from bot.workers.threads import LOADING

log = logging.getLogger(__name__)


class Languages:
    def __init__(self, servers: Servers, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self._servers = servers
        self._loaded = {ENGLISH.code: ENGLISH}

    def read(self, text: str) -> str:
        """The code of the language that was typed."""
        if (code := self.catalogue.code_for(text)) is None:
            raise self._unknown()
        return code

    def default_in(self, guild_id: int | None) -> str:
        """A code. If the host no longer offers the server's choice, it is English."""
        chosen = self._servers.of(guild_id).language
        return chosen if chosen in self.catalogue.names else ENGLISH.code

    def get(self, code: str) -> Language:
        """For one that `load` has been asked for. English stands in for one that it refused."""
        return self._loaded.get(code) or BUILT_IN.get(code, ENGLISH)

    async def load(self, code: object) -> Language:
        """`code` may come from anyone. Refused unless it names a language that can be played."""
        if not isinstance(code, str) or code not in self.catalogue.names:
            raise self._unknown()
        if code not in self._loaded:
            loop = asyncio.get_running_loop()
            try:
                self._loaded[code] = await loop.run_in_executor(LOADING, self.catalogue.load, code)
            except WordFileError as error:
                name = self.catalogue.names[code]
                log.error("%s can't be played: %s", name, error)
                raise Refusal(
                    f"{name} can't be played, because its word file has a fault. Whoever runs "
                    "this bot can find it with `bunchbot doctor`."
                ) from None
        return self._loaded[code]

    def _unknown(self) -> Refusal:
        offered = (f"{name} ({code})" for code, name in self.catalogue.names.items())
        return Refusal(f"The languages are {listed(offered)}.")
