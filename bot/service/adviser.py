"""The bot's opinion of how related two phrases are, if it has one. It only ever sorts a list."""

import asyncio
import logging
from collections.abc import Callable, Iterable, Sequence
from importlib.util import find_spec
from threading import Thread

from cachetools import LRUCache

log = logging.getLogger(__name__)

Link = tuple[str, str]


class Adviser:
    def __init__(self, model: str | None) -> None:
        self.closeness: LRUCache[Link, float] = LRUCache(20_000)
        installed = all(map(find_spec, ("huggingface_hub", "onnxruntime", "tokenizers")))
        #: None once loading has begun.
        self._to_load = model if installed else None
        self._weigh: Callable[[Sequence[Link]], list[float]] | None = None

    @property
    def ready(self) -> bool:
        return self._weigh is not None

    def load(self) -> None:
        """Start loading the model, which may first have to be downloaded."""
        if model := self._to_load:
            self._to_load = None
            # A daemon, so that a slow download can't hold up the bot's exit.
            Thread(target=self._load, args=(model,), daemon=True).start()

    async def study(self, links: Iterable[Link]) -> bool:
        """Add these to `closeness`, if the model is ready. True if any was new."""
        new = list({link for link in links if link not in self.closeness})
        if not new or self._weigh is None:
            return False
        self.closeness.update(zip(new, await asyncio.to_thread(self._weigh, new), strict=True))
        return True

    def _load(self, model: str) -> None:
        try:
            from bot.words.relatedness import Relatedness

            relatedness = Relatedness(model)
            relatedness.closeness([("banana", "fruit")])
            self._weigh = relatedness.closeness
        except Exception as error:
            log.warning("Reviews stay unsorted: relatedness_model didn't load (%s)", error)
