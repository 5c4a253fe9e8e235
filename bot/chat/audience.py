"""Whom a table's messages are for, and what each of them should be seeing now."""

from typing import NamedTuple

from cachetools import LRUCache

from bot.screens import turns
from bot.screens.blocks import Screen
from bot.screens.recap import recap
from bot.screens.table import TableScreens
from bot.service.tables import TableService
from bot.store import Store
from bot.tables.table import AnyTable, Phase

#: Stand-ins for a user: the table's own message, and the one that says whose turn it is.
PUBLIC, NUDGE = 0, 1
#: How many audiences' messages are kept in memory.
REMEMBERED = 6000
#: A screen is seldom wanted again once it has been sent.
_SCREENS_KEPT = 200


class Audience(NamedTuple):
    table_id: int
    user_id: int

    @property
    def in_channel(self) -> bool:
        return self.user_id in (PUBLIC, NUDGE)


class ScreenCache:
    """Works screens out, and keeps the latest few."""

    def __init__(self, hall: TableService, store: Store, screens: TableScreens) -> None:
        self._hall = hall
        self._preferences = store.preferences
        self._screens = screens
        self._latest: LRUCache[Audience, tuple[AnyTable, object, Screen]] = LRUCache(_SCREENS_KEPT)

    def forget(self, audience: Audience) -> None:
        self._latest.pop(audience, None)

    async def newest(self, audience: Audience) -> tuple[AnyTable, Screen | None]:
        """None if the audience should have no message."""
        table = await self._hall.table(audience.table_id)
        if audience.user_id == PUBLIC:
            return table, await self._public(table)
        if audience.user_id == NUDGE:
            return table, await self._nudge(table)
        return table, await self.panel(table, audience.user_id)

    async def fingerprint(self, audience: Audience) -> int | None:
        _, screen = await self.newest(audience)
        return screen.fingerprint if screen else None

    async def panel(self, table: AnyTable, user_id: int, choice: str = "") -> Screen:
        audience, chosen = Audience(table.id, user_id), await self._preferences.of(user_id)
        if choice:
            return self._screens.panel(table, user_id, chosen, choice)
        latest = self._latest.get(audience)
        if latest is None or latest[0] is not table or latest[1] is not chosen:
            screen = self._screens.panel(table, user_id, chosen)
            latest = self._latest[audience] = table, chosen, screen
        return latest[2]

    async def _public(self, table: AnyTable) -> Screen:
        latest = self._latest.get(Audience(table.id, PUBLIC))
        if latest and latest[0] is table:
            return latest[2]
        screen = self._screens.public(table)
        if table.phase is Phase.FINISHED and (
            film := await recap(self._hall, self._screens, table)
        ):
            screen = screen.with_note((film,))
        self._latest[Audience(table.id, PUBLIC)] = table, None, screen
        return screen

    async def _nudge(self, table: AnyTable) -> Screen | None:
        preferences = {user: await self._preferences.of(user) for user in table.people}
        muted = frozenset(user for user, chosen in preferences.items() if not chosen.pings)
        return turns.nudge(table, self._screens.scene(table, None), muted)
