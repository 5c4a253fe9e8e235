"""Send a reply as the answer to an interaction, whether or not that has been deferred."""

from dataclasses import dataclass
from io import BytesIO

import discord

from bot.chat import layout
from bot.chat.audience import PUBLIC, Audience
from bot.chat.layout import RenderedMessage
from bot.chat.request import Request
from bot.screens.blocks import Form, Screen
from bot.screens.replies import Download, Instead, Panel, Public, PublicTable, Reply


@dataclass(frozen=True)
class Answer:
    """A reply that is ready to send."""

    content: str | Form | RenderedMessage | Download | None
    ephemeral: bool = True
    in_place: bool = False
    #: Whose standing message this becomes, and the screen that it then counts as showing.
    becomes: tuple[Audience, Screen] | None = None


def pressed_privately(interaction: discord.Interaction) -> bool:
    message = interaction.message
    return message is not None and (message.flags.ephemeral or interaction.guild_id is None)


async def prepare(request: Request, reply: Reply) -> Answer:
    house, interaction = request.house, request.interaction
    match reply:
        case Panel(table, note, afresh, choice):
            screen = await house.delivery.panel(table, request.user_id)
            shown = await house.delivery.panel(table, request.user_id, choice) if choice else screen
            in_place = pressed_privately(interaction) and not afresh
            pressed = interaction.message
            return Answer(
                await house.studio.draw(shown.with_note(note)),
                ephemeral=pressed.flags.ephemeral if pressed and in_place else not request.in_dm,
                in_place=in_place,
                becomes=(Audience(table.id, request.user_id), screen),
            )
        case PublicTable(table):
            screen = house.screens.public(table)
            becomes = (Audience(table.id, PUBLIC), screen)
            return Answer(await house.studio.draw(screen), ephemeral=False, becomes=becomes)
        case Public(screen):
            return Answer(await house.studio.draw(screen), ephemeral=False)
        case Instead(screen):
            pressed = interaction.message
            in_place = (
                pressed is not None
                and pressed.flags.ephemeral
                and not house.delivery.is_panel(pressed.id, request.found, request.user_id)
            )
            return Answer(await house.studio.draw(screen), in_place=in_place)
        case Screen():
            return Answer(await house.studio.draw(reply))
    return Answer(reply)


async def defer(interaction: discord.Interaction) -> None:
    """Buy time. A press on a private message keeps the right to edit that message."""
    if pressed_privately(interaction):
        await interaction.response.defer()
    else:
        await interaction.response.defer(ephemeral=interaction.guild_id is not None, thinking=True)


async def send(request: Request, answer: Answer) -> None:
    interaction = request.interaction
    if late := interaction.response.is_done():
        message_id = await _send_late(interaction, answer)
    else:
        message_id = await _send_now(interaction, answer)
    if answer.becomes:
        audience, screen = answer.becomes
        await request.house.delivery.adopt(
            audience, interaction, message_id, screen, ephemeral=answer.ephemeral, original=not late
        )


async def _send_now(interaction: discord.Interaction, answer: Answer) -> int | None:
    response = interaction.response
    match answer.content:
        case None if interaction.message:
            await response.defer()
        case Form() as form:
            await response.send_modal(layout.modal(form))
        case Download(text, name, data):
            await response.send_message(
                text, file=discord.File(BytesIO(data), name), ephemeral=True
            )
        case RenderedMessage() as drawn if answer.in_place and interaction.message:
            await response.edit_message(**drawn.to_edit())
            return interaction.message.id
        case RenderedMessage() as drawn:
            sent = await response.send_message(**drawn.to_send(), ephemeral=answer.ephemeral)
            return sent.message_id
        case other:
            await response.send_message(str(other or "Done."), ephemeral=True)
    return None


async def _send_late(interaction: discord.Interaction, answer: Answer) -> int | None:
    """The deferral is either a hold on the pressed message, or a "thinking" message to fill in."""
    thinking = not pressed_privately(interaction)
    content = answer.content
    if isinstance(content, Download):
        file = discord.File(BytesIO(content.data), content.name)
        await interaction.followup.send(content.text, file=file, ephemeral=True)
        return None
    if isinstance(content, RenderedMessage):
        if answer.in_place or (thinking and (answer.ephemeral or interaction.guild_id is None)):
            return (await interaction.edit_original_response(**content.to_edit())).id
        if thinking:
            # It was deferred privately, and only a second message can be public.
            await interaction.edit_original_response(content="Done.")
        sent = await interaction.followup.send(
            **content.to_send(), ephemeral=answer.ephemeral, wait=True
        )
        return int(sent.id)
    text = "That took too long. Please press it again." if isinstance(content, Form) else content
    if thinking:
        await interaction.edit_original_response(content=text or "Done.")
    elif text:
        await interaction.followup.send(text, ephemeral=True)
    return None
