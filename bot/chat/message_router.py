"""Routing typed DMs: each person's messages are applied in order, and answered."""

import asyncio
import logging
import time
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple
from weakref import WeakValueDictionary

import discord
from cachetools import LRUCache, TTLCache

from bot.chat import errors
from bot.chat.audience import MESSAGES_IN_MEMORY, Audience
from bot.chat.delivery import Delivery
from bot.chat.game_picker import SECONDS_TO_PICK, GamePicker
from bot.chat.redraws import Redraws
from bot.chat.request import MessageRequest
from bot.chat.send_queue import Priority
from bot.screens.blocks import Block, Screen
from bot.screens.handlers.typed import answer_line
from bot.screens.replies import Panel
from bot.screens.request import Request, WhichGame
from bot.screens.table import TableScreens
from bot.service.admission import Admission
from bot.service.tables import TableService
from bot.service.throttle import BURST, TooFast
from bot.store.preferences import PreferenceStore
from bot.text import Text

log = logging.getLogger(__name__)


class _Line(NamedTuple):
    message_id: int
    text: str


class MessageRouter:
    """Applying a message never waits for Discord. The answers to a burst are sent as one."""

    def __init__(
        self,
        tables: TableService,
        preferences: PreferenceStore,
        admission: Admission,
        screens: TableScreens,
        delivery: Delivery,
        picker: GamePicker,
        observers: list[Callable[[str, float], None]],
    ) -> None:
        self._tables = tables
        self._preferences = preferences
        self._admission = admission
        self._screens = screens
        self._delivery = delivery
        self._picker = picker
        self._observers = observers
        #: A lock for each user keeps messages in order, and out of the throttle's short queue.
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        #: By user: the panel that answered their last message.
        self._latest_panel: LRUCache[int, Audience] = LRUCache(MESSAGES_IN_MEMORY)
        #: By user: what they typed before saying which game it was for.
        self._waiting: TTLCache[int, list[_Line]] = TTLCache(10_000, ttl=SECONDS_TO_PICK)
        #: By channel: the newest answer that isn't a panel, until it is sent.
        self._unsent: dict[int, Screen] = {}
        #: By channel: why a message wasn't applied. It is kept apart, so no later answer hides it.
        self._unsent_refusal: dict[int, Screen] = {}
        self._sends = Redraws(self._send)

    async def answer(self, message: discord.Message) -> None:
        if message.guild is not None or message.author.bot or message.is_system():
            return
        started, outcome = time.perf_counter(), "error"
        self._admission.wait_for_this_task()
        try:
            async with self._locks.setdefault(message.author.id, asyncio.Lock()):
                outcome = await self._answer_in_turn(message)
        finally:
            if outcome == "error":
                self._refuse(message, errors.WENT_WRONG)
            for observer in self._observers:
                observer(outcome, time.perf_counter() - started)

    async def finish(self, seconds: float) -> None:
        await self._sends.finish(seconds)

    async def _answer_in_turn(self, message: discord.Message) -> str:
        """Returns the outcome, for the metrics."""
        request = MessageRequest(
            tables=self._tables,
            screens=self._screens,
            delivery=self._delivery,
            id=message.id,
            user_id=message.author.id,
            name=message.author.display_name,
            username=message.author.name,
            channel_id=message.channel.id,
        )
        try:
            async with self._admission.admit(request.user_id):
                with request.holds:
                    await self._show(message, await self._handle(request, message.content))
        except errors.TURNED_AWAY as error:
            outcome, text = errors.turned_away(error)
            if isinstance(error, TooFast) and (panel := self._latest_panel.get(request.user_id)):
                await self._delivery.answer_message(panel, message, (text,))
            else:
                self._refuse(message, text)
            return outcome
        return "answered"

    async def _handle(self, request: MessageRequest, text: str) -> Panel | Screen:
        request.preferences = await self._preferences.of(request.user_id)
        waiting = self._waiting.pop(request.user_id, [])
        try:
            return await answer_line(request, text)
        except WhichGame as which:
            self._waiting[request.user_id] = [*waiting, _Line(request.id, text)][:BURST]
            return self._picker.ask(request, which.tables, self._apply_waiting)

    async def _apply_waiting(self, pick: Request) -> Panel:
        """Apply the lines typed before a game was picked, each under its own message's id."""
        notes: list[Block] = []
        for message_id, text in self._waiting.pop(pick.user_id, []):
            reply = await answer_line(replace(pick, id=message_id, found=None), text)
            if isinstance(reply, Panel) and reply.note:
                notes = [*(each for each in notes if isinstance(each, Text)), *reply.note]
        return Panel(await pick.table(), tuple(notes))

    async def _show(self, message: discord.Message, reply: Panel | Screen) -> None:
        user_id = message.author.id
        if isinstance(reply, Screen):
            self._latest_panel.pop(user_id, None)
            self._unsent[message.channel.id] = self._for_author(message, reply)
            self._sends.mark(message.channel.id)
            return
        audience = self._latest_panel[user_id] = Audience(reply.table.id, user_id)
        await self._delivery.answer_message(audience, message, reply.note)

    def _refuse(self, message: discord.Message, reason: Text) -> None:
        self._unsent_refusal[message.channel.id] = self._for_author(message, Screen.of(reason))
        self._sends.mark(message.channel.id)

    def _for_author(self, message: discord.Message, screen: Screen) -> Screen:
        preferences = self._preferences.in_memory(message.author.id)
        return screen.read_in(preferences.locale) if preferences else screen

    async def _send(self, channel_id: int) -> None:
        screen = self._unsent.pop(channel_id, Screen.of())
        if refusal := self._unsent_refusal.pop(channel_id, None):
            screen = screen.with_note(refusal.blocks).read_in(refusal.locale)
        try:
            await self._delivery.post(channel_id, screen, Priority.NEWS)
        except errors.FAILURES as error:
            log.warning("Couldn't answer a message: %s", errors.describe(error))
