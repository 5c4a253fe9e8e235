"""The bot's opinion of how related two phrases are. It is only ever used to sort a review.

The model runs in a process of its own. Its native threads can then neither crash the bot nor
hold up its exit, even in the middle of a download.
"""

import asyncio
import logging
from collections.abc import Callable, Iterable
from functools import partial
from importlib.util import find_spec

from cachetools import LRUCache

from bot.games.roles import AsksQuestions
from bot.service.tables import TableService
from bot.tables.table import AnyTable, Phase
from bot.words.comparing import compare
from bot.words.language import ENGLISH
from bot.workers.child import JobResult
from bot.workers.process import JobFailed, Worker

log = logging.getLogger(__name__)

Pair = tuple[str, str]
_SECONDS_TO_COMPARE = 30


class Adviser:
    def __init__(self, tables: TableService, model: str) -> None:
        """With no `model`, or without the `advice` extra installed, nothing is compared."""
        installed = all(map(find_spec, ("huggingface_hub", "onnxruntime", "tokenizers")))
        self.closeness: LRUCache[Pair, float] = LRUCache(20_000)
        self.ready = False
        #: Each is called with a table whose review can now be sorted.
        self.watchers: list[Callable[[AnyTable], None]] = []
        self._tables = tables
        self._model = model if installed else ""
        self._worker = Worker("relatedness")
        self._load_begun = False
        self._tasks: set[asyncio.Task[None]] = set()
        tables.watchers.append(self._watch)

    def can_read(self, table: AnyTable) -> bool:
        """Whether the table is in English, the only language that the model knows."""
        return table.shared_options.language == ENGLISH.code

    async def compare(self, pairs: Iterable[Pair]) -> bool:
        """Add the pairs to `closeness`, if the model is ready. Returns whether any was new."""
        await self._begin_loading()
        new = list({pair for pair in pairs if pair not in self.closeness})
        if not new or not self.ready:
            return False
        try:
            found = await self._worker.run(partial(compare, self._model, new), _SECONDS_TO_COMPARE)
        except JobFailed as error:
            log.warning("A review stays unsorted: %s", error)
            return False
        self.closeness.update(zip(new, found, strict=True))
        return True

    async def close(self) -> None:
        self._model = ""
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self._worker.close()

    def _watch(self, table: AnyTable) -> None:
        """Load the model when a judged game starts, so that it is ready by the review."""
        if not self._model or table.phase is not Phase.PLAYING:
            return
        game = self._tables.game(table)
        if not isinstance(game, AsksQuestions) or not self.can_read(table):
            return
        pairs = game.phrases_to_compare(table.state)
        if pairs or (pairs is not None and not self._load_begun):
            task = asyncio.create_task(self._sort_review(table, pairs))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def _sort_review(self, table: AnyTable, pairs: Iterable[Pair]) -> None:
        if await self.compare(pairs):
            for watcher in self.watchers:
                watcher(table)

    async def _begin_loading(self) -> None:
        """Start loading the model without waiting, since it may have to be downloaded."""
        if self._load_begun or not self._model:
            return
        self._load_begun = True
        try:
            loading = await self._worker.begin(
                partial(compare, self._model, [("banana", "fruit")]), seconds=None
            )
        except JobFailed as error:
            log.warning("Reviews stay unsorted: %s", error)
        else:
            loading.add_done_callback(self._loaded)

    def _loaded(self, loading: asyncio.Future[JobResult]) -> None:
        error = loading.exception()
        self.ready = error is None
        if error and self._model:
            reason = str(error).strip().splitlines()[-1]
            log.warning("Reviews stay unsorted: relatedness_model didn't load (%s)", reason)
