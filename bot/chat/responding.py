"""Turn a handler's `Reply` into Discord's response to an interaction, deferred or not."""

import logging
from dataclasses import dataclass
from io import BytesIO

import discord

from bot.chat import errors, layout
from bot.chat.audience import PUBLIC, Audience
from bot.chat.delivery import Delivery
from bot.chat.layout import RenderedMessage
from bot.chat.rendering import render_or_text
from bot.chat.request import ChatRequest
from bot.chat.send_queue import Priority
from bot.render.renderer import Renderer
from bot.screens.blocks import Form, Screen
from bot.screens.replies import (
    Data,
    Download,
    Instead,
    OpenActivity,
    Panel,
    Public,
    PublicTable,
    Reply,
)

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Response:
    """A reply with its pictures drawn, ready to send."""

    content: str | Form | RenderedMessage | Download | OpenActivity | None
    ephemeral: bool = True
    #: It replaces the message that was pressed.
    in_place: bool = False
    #: If it is to be kept up to date: for whom, and the screen that it counts as showing.
    becomes: tuple[Audience, Screen] | None = None


class Responder:
    def __init__(self, delivery: Delivery, renderer: Renderer) -> None:
        self._delivery = delivery
        self._renderer = renderer

    async def prepare(self, request: ChatRequest, reply: Reply) -> Response:
        match reply:
            case Panel():
                return await self._prepare_panel(request, reply)
            case PublicTable(table):
                message = await self._render(request.screens.public(table))
                becomes = (Audience(table.id, PUBLIC), message.screen)
                return Response(message, ephemeral=False, becomes=becomes)
            case Public(screen, int(channel_id)):
                return Response(await self._post_elsewhere(channel_id, screen))
            case Public(screen):
                return Response(await self._render(screen), ephemeral=False)
            case Instead(screen):
                pressed = request.interaction.message
                in_place = (
                    pressed is not None
                    and pressed.flags.ephemeral
                    and not self._delivery.is_panel(pressed.id, request.found, request.user_id)
                )
                return Response(await self._render(screen), in_place=in_place)
            case Screen():
                return Response(await self._render(reply))
            case Data():
                raise TypeError("Only the live table asks for data.")
        return Response(reply)

    async def defer(self, request: ChatRequest) -> None:
        """Buy time. A press on a private message keeps the right to edit that message."""
        if request.pressed_privately:
            await request.interaction.response.defer()
        else:
            await request.interaction.response.defer(ephemeral=not request.in_dm, thinking=True)

    async def send(self, request: ChatRequest, response: Response) -> None:
        interaction = request.interaction
        if isinstance(response.content, OpenActivity):
            if await _launch_activity(interaction):
                return
            response = Response(await self._render(await response.content.otherwise()))
        if deferred := interaction.response.is_done():
            message_id = await _send_after_deferral(request, response)
        else:
            message_id = await _send_now(interaction, response)
        if response.becomes:
            audience, screen = response.becomes
            await self._delivery.adopt(
                audience,
                interaction,
                message_id,
                screen,
                ephemeral=response.ephemeral,
                is_original_response=not deferred,
            )

    async def _prepare_panel(self, request: ChatRequest, panel: Panel) -> Response:
        # A note is shown once, and stays until the panel itself changes.
        screen = await self._delivery.panel(panel.table, request.user_id)
        message = await self._render(screen.with_note(panel.note))
        if message.lacks_pictures:
            screen = screen.without_pictures()
        in_place = request.pressed_privately and not panel.as_new_message
        pressed = request.interaction.message
        return Response(
            message,
            ephemeral=pressed.flags.ephemeral if pressed and in_place else not request.in_dm,
            in_place=in_place,
            becomes=(Audience(panel.table.id, request.user_id), screen),
        )

    async def _post_elsewhere(self, channel_id: int, screen: Screen) -> str:
        try:
            await self._delivery.post(channel_id, screen, Priority.NEWS)
        except errors.FAILURES:
            return f"I couldn't post in <#{channel_id}>."
        return f"Posted in <#{channel_id}>."

    async def _render(self, screen: Screen) -> RenderedMessage:
        return await render_or_text(screen, self._renderer)


async def _launch_activity(interaction: discord.Interaction) -> bool:
    """It must be the first response, and Discord refuses it to those who may not use it."""
    if interaction.response.is_done():
        return False
    try:
        await interaction.response.launch_activity()
    except discord.HTTPException as error:
        log.info("Discord wouldn't open the Activity: error %d", error.code)
        return False
    return True


async def _send_now(interaction: discord.Interaction, response: Response) -> int | None:
    """Returns the message's id, if it may need editing."""
    respond = interaction.response
    match response.content:
        case None if interaction.message:
            await respond.defer()
        case Form() as form:
            await respond.send_modal(layout.modal(form))
        case Download(text, name, data):
            await respond.send_message(text, file=discord.File(BytesIO(data), name), ephemeral=True)
        case RenderedMessage() as message if response.in_place and interaction.message:
            await respond.edit_message(**message.to_edit())
            return interaction.message.id
        case RenderedMessage() as message:
            sent = await respond.send_message(**message.to_send(), ephemeral=response.ephemeral)
            return sent.message_id
        case other:
            await respond.send_message(str(other or "Done."), ephemeral=True)
    return None


async def _send_after_deferral(request: ChatRequest, response: Response) -> int | None:
    """The deferral is either a hold on the pressed message, or a "thinking" message to fill in."""
    interaction, content = request.interaction, response.content
    thinking = not request.pressed_privately
    if isinstance(content, Download):
        file = discord.File(BytesIO(content.data), content.name)
        await interaction.followup.send(content.text, file=file, ephemeral=True)
        return None
    if isinstance(content, RenderedMessage):
        if response.in_place or (thinking and (response.ephemeral or request.in_dm)):
            return (await interaction.edit_original_response(**content.to_edit())).id
        if thinking:
            # It was deferred privately, and only a second message can be public.
            await interaction.edit_original_response(content="Done.")
        sent = await interaction.followup.send(
            **content.to_send(), ephemeral=response.ephemeral, wait=True
        )
        return int(sent.id)
    too_late = isinstance(content, Form | OpenActivity)
    text = "That took too long. Please press it again." if too_late else str(content or "")
    if thinking:
        await interaction.edit_original_response(content=text or "Done.")
    elif text:
        await interaction.followup.send(text, ephemeral=True)
    return None
