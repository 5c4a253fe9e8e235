"""Private links to the live table. Each is for one person at one table."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256

from bot.games.contract import Refusal
from bot.service.clock import Clock
from bot.service.nights.nights import Nights
from bot.service.tables import TableService
from bot.store.links import LinkStore, StoredLink
from bot.tables.table import AnyTable, Person

#: A link dies with its game. A page that was already open may reconnect for this much longer, to
#: show the result and go on to a rematch or a night's next round.
PAGE_OUTLIVES_GAME_SECONDS = 2 * 60 * 60


@dataclass(frozen=True)
class Pass:
    """What a valid key proves."""

    person: Person
    table_id: int
    #: What the page reconnects with. It is a secret.
    page_key: str

    def __repr__(self) -> str:
        return f"Pass(user {self.person.user_id}, table {self.table_id})"


class Links:
    def __init__(
        self, tables: TableService, nights: Nights, store: LinkStore, clock: Clock
    ) -> None:
        #: Each is told the user and table whose earlier link has been revoked. None is any table.
        self.watchers: list[Callable[[int, int | None], None]] = []
        self._tables = tables
        self._nights = nights
        self._store = store
        self._clock = clock

    async def issue(self, person: Person, table: AnyTable) -> str:
        """A new key, which revokes their last one for this table."""
        if not table.live:
            raise Refusal("That game is over. Start another with /play.")
        if table.private and person.user_id not in table.people:
            raise Refusal("That game is private.")
        require_live_play_allowed(table, person.user_id)
        key, salt = secrets.token_urlsafe(24), secrets.token_bytes(16)
        link = StoredLink(
            person.user_id,
            table.id,
            person.name,
            person.username,
            _hash(key),
            salt,
            _hash(_page_key(key, salt)),
        )
        await self._store.save(link)
        self.revoke(person.user_id, table.id)
        return key

    async def open(self, key: str) -> Pass:
        """Takes the key from a link, or the one that a page was given when it opened that."""
        if (link := await self._store.find(_hash(key))) is None:
            raise Refusal("This link doesn't work any more. /live in Discord gives you a new one.")
        table, is_link = await self._tables.get(link.table_id), link.link_hash == _hash(key)
        if table.closed_at is not None and (
            is_link or self._clock.now() - table.closed_at > PAGE_OUTLIVES_GAME_SECONDS
        ):
            raise Refusal("This game is over. Its result is in Discord.")
        person = Person(link.user_id, link.name, username=link.username)
        return Pass(person, link.table_id, _page_key(key, link.salt) if is_link else key)

    async def next_table(self, table: AnyTable, user_id: int) -> int | None:
        """Where a page goes on to from a finished table, once its owner has sat down there."""
        if table.live:
            return None
        if table.night:
            return self._nights.next_table(table, user_id)
        theirs = await self._tables.of_player(user_id)
        return next((each.id for each in theirs if each.rematch_of == table.id), None)

    async def move(self, held: Pass, table_id: int) -> Pass:
        """Carry an open page on to another table. The link itself stays behind, and is dead."""
        await self._store.move(_hash(held.page_key), table_id)
        return Pass(held.person, table_id, held.page_key)

    def revoke(self, user_id: int, table_id: int | None) -> None:
        """Close the pages that were opened with a link that is no longer stored."""
        for watcher in self.watchers:
            watcher(user_id, table_id)

    async def delete_dead(self) -> None:
        cutoff = self._clock.now() - PAGE_OUTLIVES_GAME_SECONDS
        await self._store.delete_for_tables_closed_before(cutoff)


def require_live_play_allowed(table: AnyTable, user_id: int) -> None:
    if table.terms.chat_only and user_id in table.people:
        raise Refusal("This table is chat only, for an even race. Play it in Discord.")


def _hash(key: str) -> bytes:
    return sha256(key.encode(errors="replace")).digest()


def _page_key(key: str, salt: bytes) -> str:
    return sha256(salt + key.encode()).hexdigest()
