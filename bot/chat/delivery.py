"""Keep each table's messages in step with its game, within Discord's rate limit."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

import discord
from cachetools import LRUCache
from msgspec.structs import replace

from bot.chat import errors
from bot.chat.audience import MESSAGES_IN_MEMORY, PUBLIC, TURN_PING, Audience, ScreenCache
from bot.chat.dm_channels import DmChannels
from bot.chat.ephemeral_panels import EphemeralPanels
from bot.chat.global_limit import GlobalLimit
from bot.chat.interaction_token import InteractionToken
from bot.chat.posted_messages import PostedMessages, Update
from bot.chat.redraws import Redraws, TryLater
from bot.chat.rendering import MessageRenderer
from bot.chat.send_queue import Priority, Queues, SendQueue
from bot.chat.spare_tokens import SpareTokens
from bot.chat.token_channels import TokenChannels
from bot.chat.token_tables import TokenTables
from bot.games.roles import TakesTurns
from bot.screens.blocks import Block, Screen
from bot.service.presence import Presence
from bot.service.tables import TableService, TableUnavailable
from bot.store.errors import StoreError
from bot.store.messages import Messages, Posting
from bot.store.people import is_on_discord
from bot.store.preferences import Preferences, PreferenceStore
from bot.tables.table import AnyTable, Pace, Phase

#: While anyone plays live, the channel's picture follows the game this often.
LIVE_TABLE_SECONDS = 8
#: Near Discord's limit, a DM whose owner is playing from another panel follows only this often.
_UNWATCHED_SECONDS = 120
#: These limits only spare the CPU. Discord doesn't count "free" edits, which use an interaction.
_FREE_EDITS_A_SECOND = 200
_COMPARISONS_A_SECOND = 1000
#: How many of a channel's tables are looked at, when a token comes to redraw them with.
_TABLES_CAUGHT_UP = 3


class Delivery:
    def __init__(
        self,
        client: discord.Client,
        tables: TableService,
        presence: Presence,
        messages: Messages,
        preferences: PreferenceStore,
        screens: ScreenCache,
        renderer: MessageRenderer,
        global_limit: GlobalLimit,
        token_channels: TokenChannels,
        is_busy: Callable[[], bool],
    ) -> None:
        """While `is_busy`, answers need the processor, and redraws only trickle."""
        self._client = client
        self._tables = tables
        self._preferences = preferences
        self._presence = presence
        self._screens = screens
        self._renderer = renderer
        self._global_limit = global_limit
        self._dms = DmChannels(client, messages)
        #: The queue for every request that counts towards Discord's rate limit.
        self.queue = SendQueue(None, lambda: is_busy() or global_limit.is_behind)
        self._free_edits = SendQueue(None, is_busy)
        self._comparisons = SendQueue(None, is_busy)
        self.spare_tokens = SpareTokens(self.queue)
        self._redraws = Redraws(self._redraw)
        #: Redraws of a DM panel whose owner is using an ephemeral one, which mustn't wait for them.
        self._unwatched_redraws = Redraws(self._redraw_unwatched)
        self._ephemeral = EphemeralPanels(screens, renderer, self._free_edits)
        self._posted = PostedMessages(
            client,
            tables,
            messages,
            preferences,
            screens,
            renderer,
            self._dms,
            self.spare_tokens,
            Queues(self.queue, self._free_edits),
            self._redraws.mark,
        )
        self._token_tables = TokenTables(token_channels, screens, messages)
        token_channels.watchers.append(self._refresh_channel)
        #: By user: redraws of all their tables, after they change their preferences.
        self._preference_changes = Redraws(self._refresh_tables_of)
        #: By table: redraws after someone opens or closes the live table there.
        self._presence_changes = Redraws(self._refresh_by_id)
        #: By table: its phase and votes when its public message was last marked for a redraw.
        self._summaries: LRUCache[int, object] = LRUCache(MESSAGES_IN_MEMORY)
        tables.watchers.append(self.refresh)
        presence.watchers.append(self._presence_changes.mark)
        preferences.watchers.append(self._preferences_changed)

    def limit_rate(self, sends_a_second: float) -> None:
        """Switch on rate limiting, which is off at first."""
        self.queue.per_second = sends_a_second
        self._global_limit.set_rate(sends_a_second)
        self._free_edits.per_second = _FREE_EDITS_A_SECOND
        self._comparisons.per_second = _COMPARISONS_A_SECOND

    def refresh(self, table: AnyTable) -> None:
        """Bring all of a table's messages up to date, soon."""
        readers = [] if table.private else [PUBLIC]
        has_turns = isinstance(self._tables.game(table), TakesTurns) and table.state is not None
        is_slow = table.shared_options.pace is Pace.SLOW
        if ((has_turns or is_slow) and not table.private) or table.night or table.origin.rematch_of:
            readers.append(TURN_PING)
        readers += filter(
            is_on_discord, [*table.past.replaced, *(p.user_id for p in table.players)]
        )
        is_routine = self._presence.has_live_players(table) and self._is_routine_change(table)
        for user_id in readers:
            audience = Audience(table.id, user_id)
            self._screens.forget(audience)
            if is_routine and user_id == PUBLIC:
                self._redraws.mark_within(audience, LIVE_TABLE_SECONDS)
            # A panel isn't redrawn while its owner has the live table open. It catches up later.
            elif not (table.is_open and self._presence.is_live(table, user_id)):
                self._redraws.mark(audience)

    def hold(self, audience: Audience) -> AbstractContextManager[None]:
        return self._redraws.hold(audience)

    async def finish(self, seconds: float) -> None:
        await self._preference_changes.finish(seconds / 4)
        await self._presence_changes.finish(seconds / 4)
        await self._redraws.finish(seconds)
        rest = self._unwatched_redraws, self._posted.deletions, self._ephemeral.deletions
        await asyncio.gather(*(each.finish(seconds / 4) for each in rest))

    async def post(
        self, channel_id: int, screen: Screen, priority: Priority = Priority.TABLE
    ) -> None:
        """Send a message that belongs to no table, and is never edited."""
        await self.queue.wait(priority)
        guild = getattr(self._client.get_channel(channel_id), "guild", None)
        guild_id = guild.id if guild else None
        channel = self._client.get_partial_messageable(channel_id)
        await self._renderer.send_or_text(
            await self._renderer.render(screen, guild_id),
            guild_id,
            lambda message: channel.send(
                **message.to_send(), allowed_mentions=message.mentions(), silent=not screen.plain
            ),
        )

    async def post_in_dm(self, user_id: int, screen: Screen) -> None:
        """Like `post`. Raises `NotYet` while Discord is refusing to open DMs."""
        await self.post(await self._dms.channel_id(user_id), screen)

    async def open_dm(self, user_id: int) -> None:
        """Open a player's DM before the deal, so that a crowd's aren't all opened at once."""
        if not await self._dms.is_open(user_id) and (await self._preferences.of(user_id)).dms:
            await self.queue.wait(Priority.TABLE)
            with errors.only_logged("open a DM"):
                await self._dms.channel_id(user_id)

    def count_message(self, message: discord.Message) -> None:
        if message.author != self._client.user:
            self._posted.count_message(message.channel.id)

    async def answer_message(
        self, audience: Audience, message: discord.Message, note: tuple[Block, ...]
    ) -> None:
        """Schedule a new copy of the panel, with `note` on it, below a message in the DM."""
        await self._posted.follow(audience, message, note)
        self._redraws.mark(audience)

    async def panel(self, table: AnyTable, user_id: int) -> Screen:
        return await self._screens.panel(table, user_id)

    def is_panel(self, message_id: int, table: AnyTable | None, user_id: int) -> bool:
        if table is None:
            return False
        return self._ephemeral.is_panel(Audience(table.id, user_id), message_id)

    async def adopt(
        self,
        audience: Audience,
        interaction: discord.Interaction,
        message_id: int | None,
        screen: Screen,
        *,
        ephemeral: bool,
        is_followup: bool,
    ) -> None:
        """Track an interaction's answer as the audience's message, replacing any earlier one."""
        token = InteractionToken.of(interaction, message_id if is_followup else None)
        self._posted.notes.clear(audience)
        if ephemeral:
            self._ephemeral.adopt(audience, token, message_id, screen)
        else:
            posting = Posting(interaction.channel_id, message_id, screen.notification_key)
            messages = self._token_tables if await self._needs_token(audience) else self._posted
            await messages.adopt(audience, posting, screen, token)
        # The game may have moved on while the answer was on its way.
        self._redraws.mark(audience)

    def resend(self, audience: Audience) -> None:
        """Edit the audience's message even if nothing has changed, which resets its menus."""
        self._posted.mark_outdated(audience)
        self._ephemeral.mark_outdated(audience)
        self._redraws.mark(audience)

    async def unblock_if_allowed(self, table: AnyTable, permissions: discord.Permissions) -> None:
        """Post to the table's channel again if `permissions` show that access is back."""
        can_post = self._tables.server(table).can_post
        if can_post and permissions.view_channel and permissions.attach_files:
            await self._posted.unblock(Audience(table.id, PUBLIC))

    def _preferences_changed(self, user_id: int, before: Preferences, after: Preferences) -> None:
        if replace(before, dm_table=after.dm_table) != after:
            self._preference_changes.mark(user_id)

    async def _refresh_tables_of(self, user_id: int) -> None:
        with _retried_on_failure():
            for table in await self._tables.of_player(user_id):
                self.refresh(table)

    def _is_routine_change(self, table: AnyTable) -> bool:
        """False for a start, an end, or a change of players or votes, which all show at once."""
        summary = table.phase, table.votes, table.times.warned, table.paused, len(table.people)
        is_same = self._summaries.get(table.id) == summary
        self._summaries[table.id] = summary
        return is_same and table.phase is Phase.PLAYING

    async def _refresh_by_id(self, table_id: int) -> None:
        with _retried_on_failure():
            if (table := await self._tables.get(table_id)).is_open:
                self.refresh(table)

    async def _refresh_channel(self, place_id: int, channel_id: int) -> None:
        with _retried_on_failure():
            for table in await self._tables.latest_few_in_channel(
                place_id, channel_id, _TABLES_CAUGHT_UP
            ):
                self.refresh(table)

    async def _needs_token(self, audience: Audience) -> bool:
        if not audience.in_channel:
            return False
        return not self._tables.server(await self._tables.get(audience.table_id)).can_post

    async def _redraw(self, audience: Audience) -> None:
        # Even comparing screens takes CPU time from answering interactions.
        await self._comparisons.wait_if_busy()
        with _retried_on_failure():
            if await self._needs_token(audience):
                await self._free_edits.wait(Priority.TABLE)
                await self._token_tables.update(audience)
                return
            await self._ephemeral.update(audience)
            update = await self._posted.update_needed(audience)
            if update and self._is_unwatched(audience, update):
                if self.queue.is_crowded:
                    self._unwatched_redraws.mark_within(audience, _UNWATCHED_SECONDS)
                else:
                    self._unwatched_redraws.mark(audience)
            elif update:
                await (self._free_edits if update.is_free else self.queue).wait(update.priority)
                await self._posted.update(audience)

    def _is_unwatched(self, audience: Audience, update: Update) -> bool:
        is_routine = update.priority > Priority.NEWS and not update.is_free
        return is_routine and self._ephemeral.in_use(audience)

    async def _redraw_unwatched(self, audience: Audience) -> None:
        await self.queue.wait(Priority.UNWATCHED)
        with _retried_on_failure():
            await self._posted.update(audience)


@contextmanager
def _retried_on_failure() -> Iterator[None]:
    try:
        yield
    except TableUnavailable:
        pass
    except (StoreError, *errors.FAILURES) as error:
        raise TryLater(errors.describe(error)) from None
