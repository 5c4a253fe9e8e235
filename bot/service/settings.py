"""Changing a setting, and passing it on at once to the games that are being played."""

from collections.abc import Callable

from bot.games.roles import HasHabits
from bot.service.tables import TableService
from bot.store.preferences import PreferenceStore
from bot.store.servers import Server, Servers
from bot.tables.actions import SetHabit
from bot.tables.table import AnyTable
from bot.workers.tasks import uninterrupted


class SettingsService:
    def __init__(
        self, tables: TableService, preferences: PreferenceStore, servers: Servers
    ) -> None:
        self._tables = tables
        self._preferences = preferences
        self._servers = servers
        #: Each is called with a table whose server now reads another language.
        self.watchers: list[Callable[[AnyTable], None]] = []

    async def change_own(self, user_id: int, **changes: bool | str) -> None:
        """Change a person's settings. The keywords are fields of `Preferences`."""
        await self._preferences.change(user_id, **changes)
        for table in await self._tables.of_player(user_id):
            game = self._tables.game(table)
            for name, on in changes.items():
                if isinstance(on, bool) and isinstance(game, HasHabits) and game.habit(name, on):
                    await self._tables.perform(table.id, SetHabit(user_id, name, on))

    @uninterrupted
    async def change_server(self, guild_id: int, edit: Callable[[Server], Server]) -> None:
        before = self._servers.of(guild_id)
        await self._servers.update(guild_id, edit)
        after = self._servers.of(guild_id)
        for table in await self._tables.in_guild(guild_id):
            if _word_rules(after) != _word_rules(before):
                await self._tables.words_changed(table.id, before)
            if (after.messages, after.language) != (before.messages, before.language):
                for watcher in self.watchers:
                    watcher(table)


def _word_rules(server: Server) -> object:
    return server.family_filter, server.added_words, server.banned_words
