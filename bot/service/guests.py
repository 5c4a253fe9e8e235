"""Guests: people with no Discord, whom a lobby's link seats on the live table."""

import asyncio
import secrets
from contextlib import suppress
from weakref import WeakValueDictionary

from bot.games.contract import Refusal
from bot.service.clock import Clock
from bot.service.links import Links, hash_of
from bot.service.privacy import Privacy
from bot.service.tables import TableService, TableUnavailable
from bot.store.guests import GuestStore, Invitation
from bot.store.people import new_guest_id
from bot.tables import guests, seating
from bot.tables.actions import Join
from bot.tables.table import AnyTable, Person
from bot.text import msg
from bot.workers.tasks import uninterrupted

DAYS_A_NAME_IS_KEPT = 30
#: A link for guests is the page's address, "#", this and a secret. assets/web knows it too.
LINK_PREFIX = "guest="
_DAY = 24 * 60 * 60


class DeadInvitation(Refusal):
    """The same answer for a guess as for a revoked link, so that it tells nothing."""

    def __init__(self) -> None:
        super().__init__(msg("This invitation doesn't work any more. Ask the host for a new one."))


class Guests:
    def __init__(
        self,
        tables: TableService,
        links: Links,
        privacy: Privacy,
        store: GuestStore,
        clock: Clock,
        page_url: str | None,
    ) -> None:
        """`page_url` is None if the host hasn't switched the live table on."""
        self._tables = tables
        self._links = links
        self._privacy = privacy
        self._store = store
        self._clock = clock
        self._page_url = page_url
        #: By table, so that a crowd can't overdraw an invitation or get in as it is revoked.
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def invite(self, host: Person, table: AnyTable) -> str:
        """Make a lobby's link for guests, and revoke its earlier one."""
        if self._page_url is None:
            raise Refusal(
                msg("Guests play on the live table, which this bot's host hasn't switched on.")
            )
        table.require_host(host)
        self._require_seat_for_guest(table)
        secret, seats = (
            secrets.token_urlsafe(16),
            guests.most_guests(table, self._tables.game(table)),
        )
        async with self._lock(table.id):
            await self._store.save_invitation(
                Invitation(table.id, hash_of(secret), seats, len(table.past.kept_out))
            )
        return f"{self._page_url}#{LINK_PREFIX}{secret}"

    async def revoke(self, host: Person, table: AnyTable) -> None:
        """Stop a lobby's link. Guests who are seated stay."""
        table.require_host(host)
        async with self._lock(table.id):
            await self._store.delete_invitation(table.id)

    async def lobby_of(self, secret: str) -> AnyTable:
        """The lobby in which this invitation would seat someone now, or else a refusal."""
        if (invitation := await self._store.find_invitation(hash_of(secret))) is None:
            raise DeadInvitation
        try:
            table = await self._tables.get(invitation.table_id)
        except TableUnavailable:
            raise DeadInvitation from None
        # Whoever has been removed may have the link, and could come back under another name.
        if not table.is_open or len(table.past.kept_out) != invitation.removals:
            raise DeadInvitation
        self._require_seat_for_guest(table)
        if invitation.seats_left <= 0:
            raise DeadInvitation
        return table

    @uninterrupted
    async def seat(self, secret: str, typed_name: str) -> str:
        """Seat a new guest. Returns their page's key, which lasts through rematches."""
        async with self._lock((await self.lobby_of(secret)).id):
            table = await self.lobby_of(secret)
            name = guests.read_name(typed_name, self._tables.context(table).lexicon)
            guests.require_unused_name(table, name)
            guest = Person(new_guest_id(), name)
            # First, so that a crash can't leave a name that is never forgotten.
            await self._store.add(guest.user_id, table.id, self._clock.real_time())
            table = await self._tables.submit(table.id, guest, Join(), None)
        return (await self._links.open(await self._links.issue(guest, table))).page_key

    async def join_rematch(self, request_id: int, guest: Person, old: AnyTable) -> AnyTable:
        """A guest can't open a lobby in a server, and joins only one that has invited them."""
        lobby = old if old.is_open else await self._tables.in_channel(old.channel_id or 0)
        if lobby and guest.user_id in lobby.people:
            return lobby
        if lobby is None or guest.user_id not in lobby.origin.invited:
            raise Refusal(msg("There is no rematch for you to join."))
        self._require_seat_for_guest(lobby)
        return await self._tables.submit(lobby.id, guest, Join(), request_id)

    @uninterrupted
    async def forget(self, user_id: int) -> None:
        """Erase a guest now. It is refused while they have a seat in a game."""
        await self._erase(user_id)
        await self._privacy.scrubber.scrub()

    async def forget_old(self) -> None:
        """Erase those who came long ago. One who is still playing waits for another day."""
        await self._store.delete_invitations_to_closed_tables()
        cutoff = self._clock.real_time() - DAYS_A_NAME_IS_KEPT * _DAY
        if due := await self._store.arrived_before(cutoff):
            for user_id in due:
                with suppress(Refusal):
                    await self._erase(user_id)
            await self._privacy.scrubber.scrub()

    async def _erase(self, user_id: int) -> None:
        await self._privacy.erase_without_scrubbing(user_id)
        # Last, so that an erasure that was cut short is taken up again.
        await self._store.delete(user_id)

    def _require_seat_for_guest(self, table: AnyTable) -> None:
        if not self._tables.server(table).guests:
            raise Refusal(
                msg("Guests are switched off here."),
                in_chat=msg("A manager can change that, with /settings guests."),
            )
        if reason := guests.why_no_guests(table):
            raise Refusal(reason)
        if not seating.has_room(table, self._tables.game(table)):
            raise Refusal(msg("This table is full."))

    def _lock(self, table_id: int) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())
