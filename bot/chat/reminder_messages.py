"""Sending each reminder of the daily puzzle: by DM, or failing that in its channel."""

import logging

import discord

from bot.chat import errors
from bot.chat.delivery import Delivery
from bot.chat.redraws import Redraws, TryLater
from bot.screens.races.reminders import reminder_notice
from bot.service.game_service import GameService
from bot.service.races.reminders import DueReminder

log = logging.getLogger(__name__)


class ReminderMessages:
    def __init__(self, service: GameService, delivery: Delivery) -> None:
        self._reminders = service.races.reminders
        self._locales = service.locales
        self._servers = service.store.servers
        self._delivery = delivery
        self._sends = Redraws(self._send)

    async def run(self) -> None:
        """Send reminders as they fall due, until cancelled."""
        try:
            await self._reminders.run(self._sends.mark)
        finally:
            await self._sends.finish(0)

    async def _send(self, due: DueReminder) -> None:
        try:
            if not (
                await self._reaches(due, in_channel=False)
                or await self._reaches(due, in_channel=True)
            ):
                await self._reminders.store.delete(due.reminder.user_id)
        except errors.FAILURES as error:
            raise TryLater(errors.describe(error)) from None

    async def _reaches(self, due: DueReminder, *, in_channel: bool) -> bool:
        user_id, guild_id, channel_id, *_ = due.reminder
        locale = await self._locales.of_person(user_id)
        notice = reminder_notice(due, in_channel=in_channel).read_in(locale)
        try:
            if not in_channel:
                await self._delivery.post_in_dm(user_id, notice)
            elif (
                channel_id is None
                or not self._servers.of(guild_id).can_post
                or self._servers.has_barred(guild_id, user_id)
            ):
                return False
            else:
                await self._delivery.post(channel_id, notice)
        except discord.HTTPException as error:
            if error.code not in errors.BLOCKED | errors.CHANNEL_GONE:
                raise
            log.info("Couldn't send a reminder: %s", errors.describe(error))
            return False
        return True
