"""Routing each interaction to its handler, and answering within Discord's time limit."""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import Any

import discord

from bot.chat import errors, layout
from bot.chat.audience import PUBLIC, Audience
from bot.chat.delivery import Delivery
from bot.chat.game_picker import GamePicker
from bot.chat.invitation import NotInvited, offer_invitation
from bot.chat.places import place_of
from bot.chat.request import ChatHandler, ChatRequest, is_moderator
from bot.chat.responding import Responder, Response
from bot.chat.token_channels import TokenChannels
from bot.games.contract import Refusal
from bot.screens import controls, refusals
from bot.screens.blocks import Control
from bot.screens.controls import routes
from bot.screens.replies import Panel, Reply
from bot.screens.request import WhichGame
from bot.screens.table import TableScreens
from bot.service.admission import Admission
from bot.service.locales import Locales
from bot.service.tables import TableService
from bot.store.errors import StoreError
from bot.store.names import Names
from bot.store.preferences import Preferences, PreferenceStore
from bot.store.servers import Reach
from bot.tables.table import Phase
from bot.text import msg

log = logging.getLogger(__name__)

#: Discord allows three seconds, which must also cover the trip there and back. An answer is
#: deferred unless it will be ready and uploaded within this.
DEFER_AFTER = 1.8


class InteractionRouter:
    def __init__(
        self,
        tables: TableService,
        preferences: PreferenceStore,
        locales: Locales,
        names: Names,
        admission: Admission,
        screens: TableScreens,
        delivery: Delivery,
        responder: Responder,
        token_channels: TokenChannels,
    ) -> None:
        self.picker = GamePicker()
        #: By the name of the control that each handles.
        self.handlers: dict[str, ChatHandler] = routes(controls.SWITCH.to(self.picker.picked))
        #: Each observer is given an interaction's outcome, and the seconds that its answer took.
        self.observers: list[Callable[[str, float], None]] = []
        self._tables = tables
        self._preferences = preferences
        self._locales = locales
        self._names = names
        self._admission = admission
        self._screens = screens
        self._delivery = delivery
        self._responder = responder
        self._token_channels = token_channels

    async def request_for(self, interaction: discord.Interaction) -> ChatRequest:
        """Build a request for an autocomplete callback, which discord.py answers by itself."""
        request = self._new_request(interaction)
        request.preferences = await self._locales.remember(
            request.user_id, interaction.locale.value
        )
        return request

    async def answer_command(self, interaction: discord.Interaction, handler: ChatHandler) -> None:
        await self._answer(self._new_request(interaction), handler)

    async def answer_press(self, interaction: discord.Interaction) -> None:
        """Answer a button, a menu or a form, by the control in its custom id."""
        data: Any = interaction.data or {}
        if "custom_id" not in data:
            return
        control = Control.parse(data["custom_id"])
        from_menu = control is not None and control.name == layout.MENU
        if from_menu:
            control = Control.parse(next(iter(data.get("values", ())), ""))
        request = self._new_request(interaction)
        request.control, request.fields = control or Control(""), layout.form_values(data)
        if from_menu and request.needs_tokens and interaction.message:
            self._token_channels.mark_outdated(interaction.message.id)
        response = await self._answer(request, self.handlers.get(request.control.name, _old_button))
        if from_menu and request.found and not response.in_place:
            # Until its message is edited, a menu shows the pick and won't take the same one again.
            user_id = request.user_id if request.pressed_privately else PUBLIC
            self._delivery.resend(Audience(request.found.id, user_id))

    def _new_request(self, interaction: discord.Interaction) -> ChatRequest:
        allowed, place = interaction.permissions, place_of(interaction)
        # A group DM has no managers, so its settings are everyone's.
        is_group = place is not None and place.reach is Reach.GROUP
        manages = allowed.manage_guild or allowed.administrator or is_group
        return ChatRequest(
            tables=self._tables,
            screens=self._screens,
            delivery=self._delivery,
            interaction=interaction,
            # For a request that is turned away before the stored ones are read.
            preferences=self._preferences.in_memory(interaction.user.id)
            or Preferences(discord_language=interaction.locale.value),
            id=interaction.id,
            user_id=interaction.user.id,
            name=interaction.user.display_name,
            username=interaction.user.name,
            guild_id=place.id if place else None,
            reach=place.reach if place else None,
            channel_id=interaction.channel_id,
            parent_channel_id=getattr(interaction.channel, "parent_id", None),
            is_moderator=is_moderator(allowed),
            is_manager=manages and place is not None,
        )

    async def _answer(self, request: ChatRequest, handler: ChatHandler) -> Response:
        started = time.perf_counter()
        self._admission.wait_for_this_task()
        with request.holds:
            # If this request opens a table, that table takes its id.
            request.hold_redraws(request.id, request.user_id)
            work = asyncio.create_task(self._prepare(request, handler))
            done, _ = await asyncio.wait([work], timeout=DEFER_AFTER)
            if not done:
                await self._responder.defer(request, None)
            outcome, response = "error", Response(errors.WENT_WRONG)
            try:
                outcome, response = await work
                upload = self._responder.seconds_to_upload(response)
                if done and upload and time.perf_counter() - started + upload > DEFER_AFTER:
                    await self._responder.defer(request, response)
            finally:
                if not await self._send(request, response):
                    outcome = "undelivered"
                for observer in self.observers:
                    observer(outcome, time.perf_counter() - started)
        return response

    async def _prepare(self, request: ChatRequest, handler: ChatHandler) -> tuple[str, Response]:
        """The outcome, for the metrics, and what to send."""
        try:
            async with self._admission.admit(request.user_id):
                reply = await self._handle(request, handler)
                return "answered", await self._responder.prepare(request, reply)
        except errors.TURNED_AWAY as error:
            outcome, text = errors.turned_away(error)
            return outcome, Response(text)

    async def _handle(self, request: ChatRequest, handler: ChatHandler) -> Reply:
        if request.in_dm and request.control.table_id:
            # Commands in a DM are for the game whose panel was pressed last.
            await self._preferences.change(request.user_id, dm_table=request.control.table_id)
        request.preferences = await self._locales.remember(
            request.user_id, request.interaction.locale.value
        )
        if request.guild_id is not None and request.reach is not None:
            used_at = request.interaction.created_at.timestamp()
            await self._tables.servers.note_visit(request.guild_id, request.reach, used_at)
            await self._names.update(
                request.guild_id, request.user_id, request.name, request.username
            )
        try:
            if not request.is_allowed_if_barred:
                self._tables.require_not_barred(request.guild_id, request.user_id)
            reply = await handler(request)
        except WhichGame as which:
            return self.picker.ask(request, which.tables, then=handler)
        except NotInvited:
            return offer_invitation(request.interaction.application_id)
        except Refusal as refusal:
            return await refusals.explain(request, refusal, from_panel=request.pressed_privately)
        shown = reply.table if isinstance(reply, Panel) else None
        if shown and shown.private and (request.in_dm or shown.phase is Phase.PLAYING):
            # Of their private games, this person's next commands are for the one that they see.
            await self._preferences.change(request.user_id, dm_table=shown.id)
        return reply

    async def _send(self, request: ChatRequest, response: Response) -> bool:
        if request.interaction.client.is_closed():
            log.warning("Couldn't answer an interaction: the bot has stopped")
            return False
        try:
            await self._responder.send(request, response)
        except (StoreError, *errors.FAILURES) as error:
            # The move stands, and the table's other messages will show it.
            log.warning("Couldn't answer an interaction: %s", errors.describe(error))
            if isinstance(error, discord.HTTPException):
                await self._responder.apologise(request, error)
            return False
        return True


async def _old_button(request: ChatRequest) -> Reply:
    return msg("That button no longer works. /hand brings up a fresh panel.")
