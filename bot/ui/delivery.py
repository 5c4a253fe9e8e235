"""Keep each table's public message, and each player's panel, in step with the game."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from datetime import timedelta
from typing import NamedTuple

import discord
from cachetools import LRUCache
from msgspec.structs import replace

from bot.store import Store
from bot.store.database import StoreError
from bot.store.messages import Posting
from bot.tables.actions import Vanish
from bot.tables.hall import Hall, Lost
from bot.tables.table import AnyTable, Phase
from bot.ui import errors, turns
from bot.ui.budget import Budget, Patience
from bot.ui.layout import Drawn, draw
from bot.ui.recap import recap
from bot.ui.redraws import Redraws, TryLater
from bot.ui.screen import Screen
from bot.ui.screens import Screens

log = logging.getLogger(__name__)

#: Stand-ins for a user: the table's own message, and the one that says whose turn it is.
PUBLIC, NUDGE = 0, 1
#: A table is posted afresh once this many messages have come after it.
BURIED_UNDER = 8

#: Discord limits edits to messages over an hour old, and an interaction's token lasts 15 minutes.
_OLDEST_EDITED = timedelta(minutes=55)
_TOKEN_LIFE = timedelta(minutes=14)
_REMEMBERED = 6000

#: Discord allows 50, not counting what goes through an interaction.
REQUESTS_A_SECOND = 45
_FREE_EDITS_A_SECOND = 100
_LOOKS_A_SECOND = 1000
#: With more answers than this in the making, the processor is short, and redraws wait.
_MOST_ANSWERS_ALONGSIDE = 3


class Audience(NamedTuple):
    table_id: int
    #: `PUBLIC` for the table's channel.
    user_id: int


@dataclass
class _Standing:
    """A message that is edited by its id: the public table, or a panel in a DM."""

    posting: Posting
    #: None if that isn't known.
    shown: Screen | None = None
    #: The interaction that it answered. Edits through that don't count towards Discord's limit.
    interaction: discord.Interaction | None = None


@dataclass
class _Ephemeral:
    """A panel that only the interaction which last touched it can edit."""

    interaction: discord.Interaction
    message_id: int | None
    shown: Screen | None


def _has_token(interaction: discord.Interaction) -> bool:
    return discord.utils.utcnow() - interaction.created_at < _TOKEN_LIFE


class Delivery:
    def __init__(
        self, client: discord.Client, hall: Hall, store: Store, screens: Screens, *, paced: bool
    ) -> None:
        self._answering = 0
        self.budget = Budget(REQUESTS_A_SECOND if paced else None, self._is_busy)
        self._free_edits = Budget(_FREE_EDITS_A_SECOND if paced else None, self._is_busy)
        self._looks = Budget(_LOOKS_A_SECOND if paced else None, self._is_busy)
        #: The screen last worked out for each audience, and what it was worked out from.
        self._latest: LRUCache[Audience, tuple[object, object, Screen]] = LRUCache(_REMEMBERED)
        self._client = client
        self._hall = hall
        self._store = store
        self._screens = screens
        self._redraws = Redraws(self._redraw)
        self._spares = Redraws(self._show_spare)
        self._litter = Redraws(self._tidy)
        self._standing: LRUCache[Audience, _Standing] = LRUCache(_REMEMBERED)
        self._ephemeral: LRUCache[Audience, _Ephemeral] = LRUCache(_REMEMBERED)
        #: For each channel with a table, how many messages have come after it.
        self._chatter: LRUCache[int, int] = LRUCache(_REMEMBERED)
        hall.watchers.append(self.refresh)

    def refresh(self, table: AnyTable) -> None:
        self._latest.pop(Audience(table.id, PUBLIC), None)
        for user_id in table.people:
            self._latest.pop(Audience(table.id, user_id), None)
        if not table.private:
            self._redraws.mark(Audience(table.id, PUBLIC))
        if self._hall.variants[table.variant].game.takes_turns and table.state is not None:
            self._redraws.mark(Audience(table.id, NUDGE))
        for user_id in table.replaced:
            self._redraws.mark(Audience(table.id, user_id))
        for player in table.players:
            if player.user_id is not None and player.user_id > 0:
                self._redraws.mark(Audience(table.id, player.user_id))

    def hold(self, audience: Audience) -> AbstractContextManager[None]:
        return self._redraws.hold(audience)

    @contextmanager
    def giving_way(self) -> Iterator[None]:
        """While an answer is being made."""
        self._answering += 1
        try:
            yield
        finally:
            self._answering -= 1

    def _is_busy(self) -> bool:
        return self._answering > _MOST_ANSWERS_ALONGSIDE

    async def finish(self, seconds: float) -> None:
        await self._redraws.finish(seconds)
        await asyncio.gather(self._spares.finish(seconds / 4), self._litter.finish(seconds / 4))

    async def post(self, channel_id: int, message: Drawn) -> None:
        """A message that belongs to no table, and is never edited."""
        await self.budget.wait(Patience.SPARE)
        await self._client.get_partial_messageable(channel_id).send(**message.to_send())

    def count_message(self, message: discord.Message) -> None:
        if message.channel.id in self._chatter and message.author != self._client.user:
            self._chatter[message.channel.id] += 1

    async def panel(self, table: AnyTable, user_id: int, choice: str = "") -> Screen:
        audience, chosen = Audience(table.id, user_id), await self._store.preferences.of(user_id)
        if choice:
            return self._screens.panel(table, user_id, chosen, choice)
        latest = self._latest.get(audience)
        if latest is None or latest[0] is not table or latest[1] is not chosen:
            latest = self._latest[audience] = (
                table,
                chosen,
                self._screens.panel(table, user_id, chosen),
            )
        return latest[2]

    def is_panel(self, message_id: int, table: AnyTable | None, user_id: int) -> bool:
        panel = self._ephemeral.get(Audience(table.id, user_id)) if table else None
        return panel is not None and panel.message_id == message_id

    async def adopt(
        self,
        audience: Audience,
        interaction: discord.Interaction,
        message_id: int | None,
        screen: Screen,
        *,
        ephemeral: bool,
        original: bool,
    ) -> None:
        """An interaction's answer is now the audience's message, in place of any earlier one."""
        if ephemeral:
            earlier = self._ephemeral.get(audience)
            self._ephemeral[audience] = _Ephemeral(interaction, message_id, screen)
            if earlier and earlier.message_id != message_id and _has_token(earlier.interaction):
                with suppress(*errors.FAILURES):
                    await earlier.interaction.delete_original_response()
        else:
            posting = Posting(interaction.channel_id, message_id, screen.occasion)
            await self._move(audience, posting, screen, interaction if original else None)
        # The game may have moved on while the answer was on its way.
        self._redraws.mark(audience)

    def resend(self, audience: Audience) -> None:
        """Edit the audience's message even if nothing has changed, which resets its menus."""
        for message in (self._standing.get(audience), self._ephemeral.get(audience)):
            if message:
                message.shown = None
        self._redraws.mark(audience)

    async def reopen(self, table: AnyTable, permissions: discord.Permissions) -> None:
        """Someone has used the table's channel, which tells whether the bot is still shut out."""
        audience = Audience(table.id, PUBLIC)
        message = await self._standing_message(audience)
        if message.posting.shut and permissions.view_channel and permissions.attach_files:
            await self._remember(audience, replace(message.posting, shut=False), None)
            self._redraws.mark(audience)

    async def _redraw(self, audience: Audience) -> None:
        # Even finding out that a screen hasn't changed takes time from the answers.
        await self._looks.lull()
        try:
            if audience.user_id not in (PUBLIC, NUDGE):
                await self._show_ephemeral(audience)
            await self._show(audience)
        except Lost:
            pass
        except (StoreError, *errors.FAILURES) as error:
            raise TryLater(errors.describe(error)) from None

    async def _newest(self, audience: Audience) -> tuple[AnyTable, Screen | None]:
        """None if the audience should have no message."""
        table = await self._hall.table(audience.table_id)
        if audience.user_id == PUBLIC:
            latest = self._latest.get(audience)
            if latest is None or latest[0] is not table:
                latest = self._latest[audience] = table, None, await self._public(table)
            return table, latest[2]
        if audience.user_id == NUDGE:
            return table, await self._nudge(table)
        return table, await self.panel(table, audience.user_id)

    async def _public(self, table: AnyTable) -> Screen:
        screen = self._screens.public(table)
        if table.phase is Phase.FINISHED and (
            film := await recap(self._hall, self._screens, table)
        ):
            return screen.with_note((film,))
        return screen

    async def _nudge(self, table: AnyTable) -> Screen | None:
        if (await self._standing_message(Audience(table.id, PUBLIC))).posting.shut:
            return None
        preferences = {user: await self._store.preferences.of(user) for user in table.people}
        muted = frozenset(user for user, chosen in preferences.items() if not chosen.pings)
        return turns.nudge(table, self._screens.scene(table, None), muted)

    async def _show_ephemeral(self, audience: Audience) -> None:
        panel = self._ephemeral.get(audience)
        if panel is None or not _has_token(panel.interaction):
            return
        if panel.shown == (await self._newest(audience))[1]:
            return
        await self._free_edits.wait(Patience.PANEL)
        _, screen = await self._newest(audience)
        if screen is None or self._ephemeral.get(audience) is not panel:
            return
        try:
            await panel.interaction.edit_original_response(**(await draw(screen)).to_edit())
        except discord.HTTPException as error:
            if error.status >= 500:
                raise
            # Dismissed or expired. The player's next press brings a new one.
            if self._ephemeral.get(audience) is panel:
                del self._ephemeral[audience]
        if (current := self._ephemeral.get(audience)) is not None:
            # If an answer overtook this edit, there is no telling which of them landed last.
            current.shown = screen if current is panel else None

    async def _show(self, audience: Audience) -> None:
        """Wait for a turn, and only then draw, so that what goes out is the newest state."""
        table, screen = await self._newest(audience)
        message = await self._standing_message(audience)
        if screen is None:
            return await self._move(audience, Posting(), None)
        if not await self._is_due(audience, table, message, screen):
            return None
        editing = self._can_edit(audience, table, message.posting, screen)
        free = editing and message.interaction is not None and _has_token(message.interaction)
        if self._is_spare(audience, message):
            # It mustn't hold up the panel that the player is using.
            return self._spares.mark(audience)
        patience = Patience.TABLE if audience.user_id == PUBLIC else Patience.PANEL
        await (self._free_edits if free else self.budget).wait(
            patience if editing else Patience.NEWS
        )
        return await self._deliver(audience, free=free)

    def _is_spare(self, audience: Audience, message: _Standing) -> bool:
        panel = self._ephemeral.get(audience)
        in_use = panel is not None and _has_token(panel.interaction)
        return in_use and message.posting.message_id is not None

    async def _show_spare(self, audience: Audience) -> None:
        await self.budget.wait(Patience.SPARE)
        try:
            await self._deliver(audience, free=False)
        except Lost:
            pass
        except (StoreError, *errors.FAILURES) as error:
            raise TryLater(errors.describe(error)) from None

    async def _is_due(
        self, audience: Audience, table: AnyTable, message: _Standing, screen: Screen
    ) -> bool:
        old = message.posting
        if old.shut or message.shown == screen:
            return False
        if audience.user_id in (PUBLIC, NUDGE) or old.message_id is not None:
            return True
        if table.phase is Phase.LOBBY and old.channel_id is not None:
            return False
        wanted = (await self._store.preferences.of(audience.user_id)).dms
        return wanted and table.live and audience.user_id in table.people

    async def _deliver(self, audience: Audience, *, free: bool) -> None:
        table, screen = await self._newest(audience)
        message = await self._standing_message(audience)
        if screen is None or not await self._is_due(audience, table, message, screen):
            return None
        try:
            if self._can_edit(audience, table, message.posting, screen):
                try:
                    return await self._edit(audience, message, screen, free=free)
                except discord.HTTPException as error:
                    if error.code not in errors.POST_AFRESH:
                        raise
            await self._post(audience, table, message.posting, screen)
        except discord.HTTPException as error:
            if error.code not in errors.SHUT_OUT | errors.CHANNEL_GONE:
                raise
            log.info("Can't reach %s: error %d", audience, error.code)
            # A call to a turn follows the table, which is opened again when the channel is used.
            shut = Audience(table.id, PUBLIC) if audience.user_id == NUDGE else audience
            posting = (await self._standing_message(shut)).posting
            await self._remember(shut, replace(posting, shut=True), None)
            if error.code in errors.CHANNEL_GONE and shut.user_id == PUBLIC:
                await self._hall.perform(table.id, Vanish())

    def _can_edit(self, audience: Audience, table: AnyTable, old: Posting, screen: Screen) -> bool:
        if old.message_id is None or screen.occasion not in ("", old.occasion):
            return False
        if discord.utils.utcnow() - discord.utils.snowflake_time(old.message_id) > _OLDEST_EDITED:
            return False
        return (
            audience.user_id != PUBLIC
            or self._chatter.setdefault(table.channel_id, 0) < BURIED_UNDER
        )

    async def _edit(
        self, audience: Audience, message: _Standing, screen: Screen, *, free: bool
    ) -> None:
        content = (await draw(screen)).to_edit()
        if free and (interaction := message.interaction):
            try:
                await interaction.edit_original_response(**content)
            except discord.HTTPException as error:
                if error.code not in errors.TOKEN_EXPIRED:
                    raise
                message.interaction = None
                return self._redraws.mark(audience)
        else:
            await self._handle(message.posting).edit(**content)
        current = await self._standing_message(audience)
        current.shown = screen if current is message else None
        return None

    async def _post(
        self, audience: Audience, table: AnyTable, old: Posting, screen: Screen
    ) -> None:
        in_channel = audience.user_id in (PUBLIC, NUDGE)
        channel_id = table.channel_id if in_channel else old.channel_id
        if channel_id is None:
            # Opened when the player joins, since Discord refuses many DMs opened at once.
            opened = await self._client.create_dm(discord.Object(audience.user_id))
            await self._remember(audience, Posting(opened.id), None)
            return self._redraws.mark(audience)
        if not in_channel and old.message_id is None:
            # With a new panel there, it is no longer clear which game a DM command is for.
            await self._store.preferences.change(audience.user_id, dm_table=None)
        # A message that only replaces a buried or aged one is no news.
        news = old.message_id is None or screen.occasion not in ("", old.occasion)
        pinged = [discord.Object(user_id) for user_id in screen.pings if news]
        sent = await self._client.get_partial_messageable(channel_id).send(
            **(await draw(screen)).to_send(),
            allowed_mentions=discord.AllowedMentions(users=pinged),
            silent=not news,
        )
        return await self._move(audience, Posting(channel_id, sent.id, screen.occasion), screen)

    async def _move(
        self,
        audience: Audience,
        posting: Posting,
        screen: Screen | None,
        interaction: discord.Interaction | None = None,
    ) -> None:
        earlier = (await self._standing_message(audience)).posting
        await self._remember(audience, posting, screen)
        self._standing[audience].interaction = interaction
        if earlier.message_id == posting.message_id:
            return
        if audience.user_id == PUBLIC and posting.channel_id:
            self._chatter[posting.channel_id] = 0
        if earlier.message_id and not earlier.shut:
            self._litter.mark(earlier)

    async def _tidy(self, posting: Posting) -> None:
        await self.budget.wait(Patience.SPARE)
        with suppress(*errors.FAILURES):
            await self._handle(posting).delete()

    async def _remember(self, audience: Audience, posting: Posting, shown: Screen | None) -> None:
        earlier = (await self._standing_message(audience)).posting
        self._standing[audience] = _Standing(posting, shown)
        if posting != earlier:
            await self._store.messages.save(*audience, posting)

    async def _standing_message(self, audience: Audience) -> _Standing:
        if audience not in self._standing:
            stored = _Standing(await self._store.messages.load(*audience))
            self._standing.setdefault(audience, stored)
        return self._standing[audience]

    def _handle(self, posting: Posting) -> discord.PartialMessage:
        assert posting.channel_id is not None
        assert posting.message_id is not None
        channel = self._client.get_partial_messageable(posting.channel_id)
        return channel.get_partial_message(posting.message_id)
