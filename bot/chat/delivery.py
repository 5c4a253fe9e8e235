"""Keep each table's messages in step with its game, within Discord's rate limit."""

import asyncio
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

import discord

from bot.chat import errors
from bot.chat.audience import NUDGE, PUBLIC, Audience, ScreenCache
from bot.chat.ephemeral_panels import EphemeralPanels
from bot.chat.interaction_token import InteractionToken
from bot.chat.layout import RenderedMessage
from bot.chat.posted_messages import PostedMessages
from bot.chat.redraws import Redraws, TryLater
from bot.chat.rendering import Studio
from bot.chat.send_queue import Priority, SendQueue
from bot.screens.blocks import Screen
from bot.screens.table import TableScreens
from bot.service.tables import TableNotFound, TableService
from bot.store import Store
from bot.store.database import StoreError
from bot.store.messages import Posting
from bot.tables.table import AnyTable

#: Discord allows 50, not counting what goes through an interaction.
REQUESTS_A_SECOND = 45
_FREE_EDITS_A_SECOND = 100
_LOOKS_A_SECOND = 1000
#: With more answers than this in the making, the processor is short, and redraws wait.
_MOST_ANSWERS_ALONGSIDE = 3


class Delivery:
    def __init__(
        self,
        client: discord.Client,
        hall: TableService,
        store: Store,
        screens: TableScreens,
        studio: Studio,
        *,
        paced: bool,
    ) -> None:
        self._client = client
        self._hall = hall
        self._answering = 0
        self.budget, self._free_edits, self._looks = (
            SendQueue(rate if paced else None, lambda: self._answering > _MOST_ANSWERS_ALONGSIDE)
            for rate in (REQUESTS_A_SECOND, _FREE_EDITS_A_SECOND, _LOOKS_A_SECOND)
        )
        self._redraws, self._spares = Redraws(self._redraw), Redraws(self._redraw_spare)
        self._sights = ScreenCache(hall, store, screens)
        self._ephemerals = EphemeralPanels(self._sights, studio, self._free_edits)
        self._standing = PostedMessages(
            client, hall, store, self._sights, studio, self.budget, self._redraws.mark
        )
        hall.watchers.append(self.refresh)

    def refresh(self, table: AnyTable) -> None:
        takes_turns = (
            self._hall.variants[table.variant].game.takes_turns and table.state is not None
        )
        people = (p.user_id for p in table.players if p.user_id is not None and p.user_id > 0)
        for user_id in (
            *[PUBLIC] * (not table.private),
            *[NUDGE] * takes_turns,
            *table.replaced,
            *people,
        ):
            self._sights.forget(Audience(table.id, user_id))
            self._redraws.mark(Audience(table.id, user_id))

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

    async def finish(self, seconds: float) -> None:
        await self._redraws.finish(seconds)
        rest = self._spares, self._standing.litter, self._ephemerals.litter
        await asyncio.gather(*(each.finish(seconds / 4) for each in rest))

    async def post(self, channel_id: int, message: RenderedMessage) -> None:
        """A message that belongs to no table, and is never edited."""
        await self.budget.wait(Priority.TABLE)
        await self._client.get_partial_messageable(channel_id).send(**message.to_send())

    def count_message(self, message: discord.Message) -> None:
        if message.author != self._client.user:
            self._standing.count_message(message.channel.id)

    async def panel(self, table: AnyTable, user_id: int, choice: str = "") -> Screen:
        return await self._sights.panel(table, user_id, choice)

    def is_panel(self, message_id: int, table: AnyTable | None, user_id: int) -> bool:
        return table is not None and self._ephemerals.is_panel(
            Audience(table.id, user_id), message_id
        )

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
        answered = InteractionToken(interaction)
        if ephemeral:
            self._ephemerals.adopt(audience, answered, message_id, screen)
        else:
            posting = Posting(interaction.channel_id, message_id, screen.occasion)
            await self._standing.move(audience, posting, screen, answered if original else None)
        # The game may have moved on while the answer was on its way.
        self._redraws.mark(audience)

    def resend(self, audience: Audience) -> None:
        """Edit the audience's message even if nothing has changed, which resets its menus."""
        self._standing.doubt(audience)
        self._ephemerals.doubt(audience)
        self._redraws.mark(audience)

    async def reopen(self, table: AnyTable, permissions: discord.Permissions) -> None:
        """Someone has used the table's channel, which tells whether the bot is still shut out."""
        if permissions.view_channel and permissions.attach_files:
            await self._standing.reopen(Audience(table.id, PUBLIC))

    async def _redraw(self, audience: Audience) -> None:
        # Even finding out that a screen hasn't changed takes time from the answers.
        await self._looks.lull()
        with _retried():
            await self._ephemerals.show(audience)
            match await self._standing.need(audience):
                case priority, False if priority is not Priority.NEWS and self._ephemerals.in_use(
                    audience
                ):
                    # In a queue of its own, so as not to hold up the panel that is being used.
                    self._spares.mark(audience)
                case priority, free:
                    await (self._free_edits if free else self.budget).wait(priority)
                    await self._standing.show(audience, free=free)

    async def _redraw_spare(self, audience: Audience) -> None:
        await self.budget.wait(Priority.SPARE)
        with _retried():
            await self._standing.show(audience, free=False)


@contextmanager
def _retried() -> Iterator[None]:
    try:
        yield
    except TableNotFound:
        pass
    except (StoreError, *errors.FAILURES) as error:
        raise TryLater(errors.describe(error)) from None
