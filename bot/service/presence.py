"""Who has the live table open."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bot.tables.table import AnyTable


class Presence:
    def __init__(self) -> None:
        #: Each is told a table's id when someone's first page there opens, or their last closes.
        self.watchers: list[Callable[[int], None]] = []
        #: By table: each open page's user, and the callback that wakes the page.
        self._pages: dict[int, list[tuple[int, Callable[[], None]]]] = {}

    def is_live(self, table: AnyTable, user_id: int | None) -> bool:
        """Whether the user is playing on the page. Never true at a chat-only table."""
        return self._has_page(table.id, user_id) and not table.shared_options.chat_only

    def has_live_players(self, table: AnyTable) -> bool:
        return table.id in self._pages and any(self.is_live(table, each) for each in table.people)

    def is_all_live(self, table: AnyTable) -> bool:
        return table.id in self._pages and all(self.is_live(table, each) for each in table.people)

    @property
    def open_pages(self) -> int:
        return sum(map(len, self._pages.values()))

    def wake_pages(self, table: AnyTable) -> None:
        for _, wake in self._pages.get(table.id, ()):
            wake()

    @contextmanager
    def page_open(self, table_id: int, user_id: int, wake: Callable[[], None]) -> Iterator[None]:
        """Within the block, `wake` is called at each change to the table."""
        is_their_first = not self._has_page(table_id, user_id)
        pages = self._pages.setdefault(table_id, [])
        pages.append((user_id, wake))
        try:
            if is_their_first:
                self._notify(table_id)
            yield
        finally:
            pages.remove((user_id, wake))
            if not pages:
                del self._pages[table_id]
            if not self._has_page(table_id, user_id):
                self._notify(table_id)

    def _has_page(self, table_id: int, user_id: int | None) -> bool:
        return any(owner == user_id for owner, _ in self._pages.get(table_id, ()))

    def _notify(self, table_id: int) -> None:
        for watcher in self.watchers:
            watcher(table_id)
