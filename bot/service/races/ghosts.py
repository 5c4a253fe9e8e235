"""Each run's ghosts, which are loaded with its table so that any screen can show them."""

import math
from collections.abc import Iterable
from weakref import WeakValueDictionary

import msgspec
from cachetools import LRUCache

from bot.games.crossword.game import CrosswordGame
from bot.games.crossword.trace import Trace, trace_of
from bot.games.text import distinct_names
from bot.races.ghosts import Ghost, GhostAt
from bot.store.logs import Logs
from bot.store.runs import RunStore, StoredRun
from bot.tables.documents import decode_events
from bot.tables.table import AnyTable, Kind, Now
from bot.text import Text, msg

_GAME = CrosswordGame()
_LAG_SECONDS = 0.1


class Ghosts:
    def __init__(self, runs: RunStore, logs: Logs, tables_in_memory: int) -> None:
        self._runs = runs
        self._logs = logs
        #: By the runner's table.
        self._raced: LRUCache[int, tuple[Ghost, ...]] = LRUCache(tables_in_memory)
        #: By the ghost's own table, so that a race's runners share its ghosts.
        self._shared: WeakValueDictionary[int, Ghost] = WeakValueDictionary()

    def of(self, table: AnyTable) -> tuple[Ghost, ...]:
        return self._raced.get(table.id, ()) if table.run and table.run.ghosts else ()

    def names(self, table: AnyTable) -> tuple[Text, ...]:
        if table.kind is Kind.TIME_TRIAL:
            return (msg("Your best"),) * len(self.of(table))
        return distinct_names([(each.run.name, each.run.username) for each in self.of(table)])

    def at(self, table: AnyTable, now: Now) -> tuple[GhostAt, ...]:
        """A table's ghosts at this moment of its run, or at their ends once it is over."""
        if not (ghosts := self.of(table)):
            return ()
        seconds = table.times.seconds_since_deal(now) if table.is_open else math.inf
        tiles = len(table.options.puzzle or table.options.race_tiles)
        named = zip(ghosts, self.names(table), strict=True)
        return tuple(ghost.at(seconds, name, tiles) for ghost, name in named)

    def seconds_until_change(self, table: AnyTable, now: Now) -> float | None:
        if not table.is_open:
            return None
        seconds = table.times.seconds_since_deal(now)
        # A change that fell just after a page was last drawn is still to be sent.
        changes = filter(
            None, (each.next_change(seconds - _LAG_SECONDS) for each in self.of(table))
        )
        return min((max(each - seconds, _LAG_SECONDS) for each in changes), default=None)

    async def prepare(self, table_id: int, runs: Iterable[StoredRun]) -> tuple[int, ...]:
        """Make these runs a table's ghosts. Returns the tables of those that can be shown."""
        found = [await self._ghost(run) for run in runs]
        ghosts = self._raced[table_id] = tuple(filter(None, found))
        return tuple(each.run.table_id for each in ghosts)

    async def load(self, table: AnyTable) -> None:
        if table.run and table.run.ghosts:
            runs = [await self._runs.at_table(each) for each in table.run.ghosts]
            await self.prepare(table.id, filter(None, runs))

    async def keep_trace(self, table_id: int) -> Trace | None:
        """A finished run's trace, which is stored at the first call. None if its log is gone."""
        if stored := await self._runs.trace(table_id):
            return msgspec.msgpack.decode(stored, type=Trace)
        log = [each for each in await self._logs.read(table_id) if each.events != "[]"]
        if not log:
            return None
        trace = trace_of(
            (entry.at - log[0].at, event)
            for entry in log
            for event in decode_events(entry.events, _GAME)
        )
        await self._runs.save_trace(table_id, msgspec.msgpack.encode(trace))
        return trace

    def forget(self, user_id: int) -> None:
        """Drop the ghosts of someone who has erased their data."""
        self._shared.clear()
        for table_id, ghosts in list(self._raced.items()):
            self._raced[table_id] = tuple(each for each in ghosts if each.run.user_id != user_id)

    async def _ghost(self, run: StoredRun) -> Ghost | None:
        if ghost := self._shared.get(run.table_id):
            return ghost
        if (trace := await self.keep_trace(run.table_id)) is None:
            return None
        ghost = self._shared[run.table_id] = Ghost(run, trace)
        return ghost
