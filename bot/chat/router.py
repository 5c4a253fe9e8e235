"""The front desk: every interaction comes here, and every one gets an answer in time."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import nullcontext, suppress
from typing import Any

import discord
from cachetools import TTLCache

from bot.chat import errors, layout
from bot.chat import responding as answers
from bot.chat.audience import PUBLIC, Audience
from bot.chat.request import Handler, House, Request, WhichGame
from bot.chat.responding import Answer
from bot.games.contract import NotAWord, Refusal
from bot.screens.blocks import Block, Button, Control, Menu, Row, Screen
from bot.screens.presenter import action_button
from bot.screens.replies import Panel, Reply
from bot.service.throttle import Throttle, TooFast
from bot.store.database import StoreError
from bot.tables.actions import Propose
from bot.tables.table import Appeal, Phase
from bot.tables.votes import MOST_WORDS_PER_APPEAL

log = logging.getLogger(__name__)

#: Discord allows three seconds, which must also cover the trip there and back.
DEFER_AFTER = 1.8


class InteractionRouter:
    def __init__(self, house: House, throttle: Throttle | None) -> None:
        self.house = house
        self._throttle = throttle
        #: Each is told how an interaction went, and how many seconds its answer took.
        self.observers: list[Callable[[str, float], None]] = []
        self._under_way: set[asyncio.Task[Any]] = set()
        self._closed = False
        self.controls: dict[str, Handler] = {}
        #: A DM command that waits for its sender to say which game it was for.
        self.unplaced: TTLCache[int, Handler] = TTLCache(10_000, ttl=10 * 60)

    async def route(self, interaction: discord.Interaction) -> None:
        """Answer a button, a menu or a form, by the control in its custom id."""
        data: Any = interaction.data or {}
        if "custom_id" not in data:
            return
        control = Control.parse(data["custom_id"])
        from_menu = control is not None and control.name == layout.MENU
        if from_menu:
            control = Control.parse(next(iter(data.get("values", ())), ""))
        request = Request(self.house, interaction, control or Control(""), layout.form_values(data))
        answer = await self._answer(request, self.controls.get(request.control.name, _retired))
        if from_menu and request.found and not answer.in_place:
            # Until its message is edited, a menu shows the pick and won't take the same one again.
            user_id = request.user_id if answers.pressed_privately(interaction) else PUBLIC
            self.house.delivery.resend(Audience(request.found.id, user_id))

    async def answer(self, interaction: discord.Interaction, handler: Handler) -> None:
        """Answer a slash command."""
        await self._answer(Request(self.house, interaction), handler)

    async def game_picker(self, request: Request) -> Screen:
        tables = await self.house.hall.of_player(request.user_id)
        games = [
            Button(self.house.screens.title(table), Control("switch", table.id), detail=table.venue)
            for table in tables
        ]
        return Screen.of("Which game are your commands here for?", Menu("Pick a game", games))

    async def drain(self, seconds: float) -> None:
        """Finish the interactions under way, and turn any more away."""
        self._closed = True
        if self._under_way:
            await asyncio.wait(self._under_way, timeout=seconds)

    async def _answer(self, request: Request, handler: Handler) -> Answer:
        started, task = time.perf_counter(), asyncio.current_task()
        assert task is not None
        self._under_way.add(task)
        task.add_done_callback(self._under_way.discard)
        with request.holds:
            work = asyncio.create_task(self._prepare(request, handler))
            if not (await asyncio.wait([work], timeout=DEFER_AFTER))[0]:
                with suppress(*errors.FAILURES):
                    await answers.defer(request.interaction)
            outcome, answer = "error", Answer("Something went wrong on my side. Check /hand.")
            try:
                outcome, answer = await work
            finally:
                outcome = outcome if await _send(request, answer) else "undelivered"
                for observer in self.observers:
                    observer(outcome, time.perf_counter() - started)
        return answer

    async def _prepare(self, request: Request, handler: Handler) -> tuple[str, Answer]:
        if self._closed:
            return "closing", Answer("I am restarting, so I did nothing. Try again in a moment.")
        try:
            async with self._throttle.turn(request.user_id) if self._throttle else nullcontext():
                with self.house.delivery.giving_way():
                    return "answered", await answers.prepare(
                        request, await self._reply(request, handler)
                    )
        except TooFast as refusal:
            return "throttled", Answer(f"⏳ {refusal}")
        except StoreError as error:
            log.error("Refused an interaction: %s", error)
            text = "I can't reach my database, so nothing has changed. Try again shortly."
            return "database", Answer(text)

    async def _reply(self, request: Request, handler: Handler) -> Reply:
        request.preferences = await self.house.store.preferences.of(request.user_id)
        if request.in_dm and request.control.table_id:
            await self.house.store.preferences.change(
                request.user_id, dm_table=request.control.table_id
            )
        try:
            return await handler(request)
        except WhichGame:
            self.unplaced[request.user_id] = handler
            return await self.game_picker(request)
        except Refusal as refusal:
            return await self._refuse(request, refusal)

    async def _refuse(self, request: Request, refusal: Refusal) -> Reply:
        """Someone who pressed their panel gets it back up to date, with the reason on it."""
        text = f"🚫 {refusal}"
        if request.found is None:
            return text
        table = await self.house.hall.table(request.found.id)
        note: list[Block] = [text]
        if isinstance(refusal, NotAWord) and not table.private:
            words = refusal.words[:MOST_WORDS_PER_APPEAL]
            label = "Appeal to the table" if len(table.people) > 1 else "Allow it anyway"
            appeal = action_button(label, table.id, Propose(Appeal(words)))
            note += [Row(appeal)] * appeal.control.fits
        seated = table.phase is not Phase.LOBBY and request.user_id in table.people
        if seated and answers.pressed_privately(request.interaction):
            return Panel(table, tuple(note))
        if refusal.remedy:
            note.append(Row(self.house.screens.scene(table, None).move(*refusal.remedy)))
        return Screen.of(*note) if len(note) > 1 else text


async def _retired(request: Request) -> Reply:
    return "That button no longer works. /hand brings up a fresh panel."


async def _send(request: Request, answer: Answer) -> bool:
    try:
        await answers.send(request, answer)
    except (StoreError, *errors.FAILURES) as error:
        # The move stands, and the standing messages will show it.
        log.warning("Couldn't answer an interaction: %s", errors.describe(error))
        return False
    return True
