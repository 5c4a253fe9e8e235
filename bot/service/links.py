"""Private links to the live table. Each is for one person at one table."""

import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

from cachetools import LRUCache

from bot.games.contract import Refusal
from bot.service.clock import Clock
from bot.service.nights.nights import Nights
from bot.service.tables import TableService
from bot.store.links import LinkStore, StoredLink
from bot.store.people import is_guest
from bot.tables.procedure import GameOver
from bot.tables.table import AnyTable, Person
from bot.text import msg
from bot.workers.tasks import uninterrupted

#: A link dies with its game. A page that was already open may reconnect for this much longer, to
#: show the result and go on to a rematch or a night's next round.
PAGE_OUTLIVES_GAME_SECONDS = 2 * 60 * 60
#: Far more than can be revoked while one page is being let in.
_REVOKED_IN_MEMORY = 10_000


class _Replaced(Refusal):
    def __init__(self) -> None:
        super().__init__(
            msg("This link was replaced."), in_chat=msg("Use your newest, or /live for another.")
        )


class _Expired(Refusal):
    def __init__(self) -> None:
        super().__init__(msg("This game is over."), in_chat=msg("Its result is in Discord."))


@dataclass(frozen=True)
class Pass:
    """The person and table that a valid key gives access to."""

    person: Person
    table_id: int
    #: What the page reconnects with. It is a secret.
    page_key: str

    @cached_property
    def page_hash(self) -> bytes:
        return hash_of(self.page_key)

    def __repr__(self) -> str:
        return f"Pass(user {self.person.user_id}, table {self.table_id})"


class Links:
    def __init__(
        self, tables: TableService, nights: Nights, store: LinkStore, clock: Clock
    ) -> None:
        #: Each is told of a user whose open pages may no longer pass `require_valid`.
        self.watchers: list[Callable[[int], None]] = []
        #: The page hashes of links that are no longer stored.
        self._revoked: LRUCache[bytes, None] = LRUCache(_REVOKED_IN_MEMORY)
        self._tables = tables
        self._nights = nights
        self._store = store
        self._clock = clock

    async def issue(self, person: Person, table: AnyTable) -> str:
        """Make a new link's key, and revoke older links and pages that could reach this seat."""
        self._tables.require_not_barred(table.guild_id, person.user_id)
        if not table.is_open:
            raise GameOver
        if table.private and person.user_id not in table.people:
            raise Refusal(msg("That game is private."))
        require_live_play_allowed(table, person.user_id)
        key, salt = secrets.token_urlsafe(24), secrets.token_bytes(16)
        link = StoredLink(
            person.user_id,
            table.id,
            person.name,
            person.username,
            hash_of(key),
            salt,
            hash_of(_page_key(key, salt)),
        )
        await self._revoke(person.user_id, self._store.save(link))
        return key

    async def open(self, key: str) -> Pass:
        """Check a link's key, or the key that a page was given on opening the link."""
        if (link := await self._store.find(hash_of(key))) is None:
            raise Refusal(
                msg("This link doesn't work any more."),
                in_chat=msg("/live in Discord gives you a new one."),
            )
        table, is_link = await self._tables.get(link.table_id), link.link_hash == hash_of(key)
        if is_link and not table.is_open:
            raise _Expired
        person = Person(link.user_id, link.name, username=link.username)
        held = Pass(person, link.table_id, _page_key(key, link.salt) if is_link else key)
        self.require_valid(held, table)
        return held

    def require_valid(self, held: Pass, table: AnyTable) -> None:
        """Refuse a revoked or expired pass. Call before sending to a page or acting for it."""
        if is_guest(held.person.user_id) and held.person.user_id not in table.people:
            raise Refusal(msg("You no longer have a seat at this table. Thanks for playing!"))
        if held.page_hash in self._revoked:
            raise _Replaced
        self._tables.require_not_barred(table.guild_id, held.person.user_id)
        if (closed_at := table.times.closed_at) is not None:
            real_close = table.times.real_close or self._tables.unix_time(table, closed_at)
            if self._clock.real_time() - real_close > PAGE_OUTLIVES_GAME_SECONDS:
                raise _Expired

    async def next_table(self, table: AnyTable, user_id: int) -> int | None:
        """The rematch or next round that a finished table's page moves to, if any."""
        if table.is_open:
            return None
        if table.night:
            return self._nights.next_table(table, user_id)
        theirs = await self._tables.of_player(user_id)
        return next((each.id for each in theirs if each.origin.rematch_of == table.id), None)

    async def move(self, held: Pass, table_id: int) -> Pass:
        """Move an open page to another table. The link that opened it stops working.

        It is refused if its owner has another link to that table.
        """
        await self._store.move(held.page_hash, held.table_id, table_id)
        # Another page with the same key may have gone on first.
        link = await self._store.find(held.page_hash)
        if link is None or link.table_id == held.table_id:
            raise _Replaced
        return Pass(held.person, link.table_id, held.page_key)

    async def revoke_all(self, user_id: int) -> None:
        await self._revoke(user_id, self._store.delete_all(user_id))

    def recheck_pages(self, user_id: int) -> None:
        for watcher in self.watchers:
            watcher(user_id)

    @uninterrupted
    async def _revoke(self, user_id: int, deleting: Awaitable[list[bytes]]) -> None:
        self._revoked.update(dict.fromkeys(await deleting))
        self.recheck_pages(user_id)

    async def delete_dead(self) -> None:
        cutoff = self._clock.now() - PAGE_OUTLIVES_GAME_SECONDS
        await self._store.delete_for_tables_closed_before(cutoff)


def require_live_play_allowed(table: AnyTable, user_id: int) -> None:
    if table.shared_options.chat_only and user_id in table.people:
        raise Refusal(msg("This table is chat only, for an even race. Play it in Discord."))


def hash_of(key: str) -> bytes:
    return sha256(key.encode(errors="replace")).digest()


def _page_key(key: str, salt: bytes) -> str:
    return sha256(salt + key.encode()).hexdigest()
