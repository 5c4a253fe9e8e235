"""Who reads which language."""

from collections.abc import Callable, Collection

from bot.store.preferences import Preferences, PreferenceStore
from bot.store.servers import Servers
from bot.text import IN_ENGLISH, Locale, locale_for
from bot.text.locales import known_code


class Locales:
    def __init__(self, preferences: PreferenceStore, servers: Servers) -> None:
        self._preferences = preferences
        self._servers = servers

    def watch(self, watcher: Callable[[int], None]) -> None:
        """Call `watcher` with a user's id when the language that they read has changed."""

        def compare(user_id: int, before: Preferences, after: Preferences) -> None:
            if before.locale is not after.locale:
                watcher(user_id)

        self._preferences.watchers.append(compare)

    async def of_person(self, user_id: int) -> Locale:
        return (await self._preferences.of(user_id)).locale

    def of_server(self, guild_id: int | None) -> Locale:
        """For what is public: the language that it chose, or else that of its words."""
        server = self._servers.of(guild_id)
        return locale_for(server.messages or server.language)

    async def of_notice(self, guild_id: int | None, pinged: Collection[int]) -> Locale:
        """For a public ping: the language of those pinged, or the server's if theirs differ."""
        theirs = {await self.of_person(user_id) for user_id in pinged}
        return theirs.pop() if len(theirs) == 1 else self.of_server(guild_id)

    async def remember(self, user_id: int, tag: str) -> Preferences:
        """Keep a person's Discord language, for the DMs and pings that come without one."""
        code = known_code(tag) or IN_ENGLISH.code
        if (await self._preferences.of(user_id)).discord_language != code:
            await self._preferences.change(user_id, discord_language=code)
        return await self._preferences.of(user_id)
