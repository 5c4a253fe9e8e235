"""Who has the live table open."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bot.tables.table import AnyTable


class Presence:
    def __init__(self) -> None:
        #: Each is told a table's id when someone's first page there opens, or their last closes.
        self.watchers: list[Callable[[int], None]] = []
        self._pages: Counter[tuple[int, int]] = Counter()

    def is_live(self, table: AnyTable, user_id: int | None) -> bool:
        """Whether they are playing there on the page. Nobody does at a table that is chat only."""
        return (table.id, user_id) in self._pages and not table.terms.chat_only

    def has_live_players(self, table: AnyTable) -> bool:
        return bool(self._pages) and any(self.is_live(table, each) for each in table.people)

    def is_all_live(self, table: AnyTable) -> bool:
        return bool(self._pages) and all(self.is_live(table, each) for each in table.people)

    @property
    def open_pages(self) -> int:
        return self._pages.total()

    @contextmanager
    def page_open(self, table_id: int, user_id: int) -> Iterator[None]:
        key = table_id, user_id
        self._pages[key] += 1
        try:
            if self._pages[key] == 1:
                self._notify(table_id)
            yield
        finally:
            self._pages[key] -= 1
            if not self._pages[key]:
                del self._pages[key]
                self._notify(table_id)

    def _notify(self, table_id: int) -> None:
        for watcher in self.watchers:
            watcher(table_id)
