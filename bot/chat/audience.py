"""The audiences of a table's messages, and the current screen of each."""

from typing import NamedTuple

from cachetools import LRUCache

from bot.games.roles import TakesTurns
from bot.screens import lobby, series, turns
from bot.screens.blocks import Screen
from bot.screens.night import at_table
from bot.screens.recap import recap
from bot.screens.table import TableScreens
from bot.service.locales import Locales
from bot.service.replays import Replays
from bot.service.tables import TableService
from bot.store.preferences import Preferences, PreferenceStore
from bot.tables.table import AnyTable, Phase

#: Stand-ins for a user's id: the table's public message, and the one that pings for a turn
#: or, in the lobby, calls people to the table.
PUBLIC, TURN_PING = 0, 1
#: How many audiences' messages are kept in memory.
MESSAGES_IN_MEMORY = 6000
#: A screen is seldom wanted again once it has been sent.
_SCREENS_IN_MEMORY = 50


class Audience(NamedTuple):
    table_id: int
    user_id: int

    @property
    def in_channel(self) -> bool:
        return self.user_id in (PUBLIC, TURN_PING)


class _Cached(NamedTuple):
    """A screen and its inputs, which are compared by identity to tell if it is stale."""

    table: AnyTable
    preferences: Preferences | None
    screen: Screen
    choice: str = ""


class ScreenCache:
    """Works out each audience's screen, and keeps the latest few."""

    def __init__(
        self,
        tables: TableService,
        preferences: PreferenceStore,
        locales: Locales,
        replays: Replays,
        screens: TableScreens,
    ) -> None:
        self._tables = tables
        self._preferences = preferences
        self._locales = locales
        self._replays = replays
        self._screens = screens
        self._cache: LRUCache[Audience, _Cached] = LRUCache(_SCREENS_IN_MEMORY)

    def forget(self, audience: Audience) -> None:
        self._cache.pop(audience, None)

    async def newest(self, audience: Audience) -> tuple[AnyTable, Screen | None]:
        """The table, and the audience's screen, or None if it should have no message."""
        table = await self._tables.get(audience.table_id)
        if audience.user_id == PUBLIC:
            return table, await self._public(table)
        if audience.user_id == TURN_PING:
            if (ping := await self._turn_ping(table)) is None:
                return table, None
            return table, ping.read_in(await self._locales.of_notice(table.guild_id, ping.pings))
        return table, await self.panel(table, audience.user_id)

    async def fingerprint(self, audience: Audience) -> int | None:
        _, screen = await self.newest(audience)
        return screen.fingerprint if screen else None

    async def panel(self, table: AnyTable, user_id: int) -> Screen:
        audience, preferences = Audience(table.id, user_id), await self._preferences.of(user_id)
        choice = self._screens.unfinished.choice(table.id, user_id)
        cached = self._cache.get(audience)
        if (
            cached is None
            # Ghosts move on while the table stays as it is.
            or (table.run and table.run.ghosts)
            or cached.table is not table
            or cached.preferences is not preferences
            or cached.choice != choice
        ):
            screen = self._screens.panel(table, user_id, preferences).read_in(preferences.locale)
            cached = self._cache[audience] = _Cached(table, preferences, screen, choice)
        return cached.screen

    async def _public(self, table: AnyTable) -> Screen:
        cached = self._cache.get(Audience(table.id, PUBLIC))
        locale = self._locales.of_server(table.guild_id)
        if cached and cached.table is table and cached.screen.locale is locale:
            return cached.screen
        screen = self._screens.public(table).read_in(locale)
        if table.phase is Phase.FINISHED and (
            film := recap(self._screens, await self._replays.load(table))
        ):
            screen = screen.with_note((film,))
        self._cache[Audience(table.id, PUBLIC)] = _Cached(table, None, screen)
        return screen

    async def _turn_ping(self, table: AnyTable) -> Screen | None:
        in_lobby = table.phase is Phase.LOBBY
        if in_lobby and table.night:
            return at_table.call(table, table.night, self._screens.title(table))
        if not in_lobby and (
            table.state is None or not isinstance(self._tables.game(table), TakesTurns)
        ):
            return None
        users = (*table.people, *table.origin.invited)
        preferences = {user: await self._preferences.of(user) for user in users}
        muted = frozenset(user for user, chosen in preferences.items() if not chosen.pings)
        if in_lobby:
            invitation = series.invitation(table, self._screens.title(table), muted)
            return invitation or (None if table.host_id in muted else lobby.arrivals(table))
        return turns.turn_ping(table, self._screens.scene(table, None), muted)
