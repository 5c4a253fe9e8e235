"""Turn a handler's `Reply` into Discord's response to an interaction, deferred or not."""

import logging
from dataclasses import dataclass, replace
from functools import partial
from io import BytesIO
from typing import NamedTuple

import discord

from bot.chat import errors, layout
from bot.chat.audience import PUBLIC, Audience
from bot.chat.delivery import Delivery
from bot.chat.interaction_token import InteractionToken
from bot.chat.layout import RenderedMessage
from bot.chat.places import answers_are_seen
from bot.chat.race_messages import RaceMessages
from bot.chat.rendering import MessageRenderer
from bot.chat.request import ChatRequest, Deferral
from bot.chat.send_queue import Priority
from bot.chat.token_channels import MOST_FOLLOW_UPS, TokenChannels
from bot.chat.uploads import Uploads
from bot.races.race import Race
from bot.screens.blocks import Form, Screen
from bot.screens.markup import cut
from bot.screens.replies import (
    Data,
    Download,
    Instead,
    OpenActivity,
    Panel,
    Public,
    PublicRace,
    PublicTable,
    Reply,
)
from bot.service.locales import Locales
from bot.text import Text, channel, msg

log = logging.getLogger(__name__)

_DONE = msg("Done.")
_NO_FILES = msg("Discord has blocked uploads in this server, so I can't send you that file here.")


@dataclass(frozen=True)
class Response:
    """A reply with its pictures drawn, ready to send."""

    content: Text | Form | RenderedMessage | Download | OpenActivity | None
    ephemeral: bool = True
    #: Whether it replaces the message that was pressed.
    in_place: bool = False
    #: Set if the message is to be kept up to date: its audience or race, and its screen.
    becomes: tuple[Audience | Race, Screen] | None = None


class _Sent(NamedTuple):
    #: None if the message won't need editing.
    message_id: int | None = None
    is_followup: bool = False


class Responder:
    def __init__(
        self,
        delivery: Delivery,
        race_messages: RaceMessages,
        renderer: MessageRenderer,
        uploads: Uploads,
        locales: Locales,
        token_channels: TokenChannels,
    ) -> None:
        self._token_channels = token_channels
        self._race_messages = race_messages
        self._locales = locales
        self._uploads = uploads
        self._delivery = delivery
        self._renderer = renderer

    async def prepare(self, request: ChatRequest, reply: Reply) -> Response:
        match reply:
            case Panel():
                return await self._prepare_panel(request, reply)
            case PublicTable(table):
                message = await self._render_in_public(request, request.screens.public(table))
                becomes = (Audience(table.id, PUBLIC), message.screen)
                return Response(message, ephemeral=False, becomes=becomes)
            case PublicRace(race):
                screen = await self._race_messages.screen_of(race)
                message = await self._renderer.render(screen, request.guild_id)
                return Response(message, ephemeral=False, becomes=(race, screen))
            case Public(screen, int(channel_id)):
                server = getattr(request.interaction.client.get_channel(channel_id), "guild", None)
                locale = self._locales.of_server(server.id if server else None)
                return Response(await self._post_elsewhere(channel_id, screen.read_in(locale)))
            case Public(screen):
                return Response(await self._render_in_public(request, screen), ephemeral=False)
            case Instead(screen):
                pressed = request.interaction.message
                in_place = (
                    pressed is not None
                    and pressed.flags.ephemeral
                    and not self._delivery.is_panel(pressed.id, request.found, request.user_id)
                )
                return Response(await self._render(request, screen), in_place=in_place)
            case Screen():
                return Response(await self._render(request, reply))
            case Data():
                raise TypeError("Only the live table asks for data.")
        return Response(reply)

    def seconds_to_upload(self, response: Response) -> float:
        match response.content:
            case RenderedMessage(pictures=pictures):
                return self._uploads.seconds_for(sum(map(len, pictures)))
            case Download(data=data):
                return self._uploads.seconds_for(len(data))
        return 0

    async def defer(self, request: ChatRequest, response: Response | None) -> None:
        """Defer the interaction. With no `response` yet, assume it will be the sender's panel."""
        in_place = response.in_place if response else request.pressed_privately
        # Only this kind of deferral lets the token go on editing the message that was pressed.
        in_place = in_place or request.renews_pressed
        ephemeral = response.ephemeral if response else not request.in_dm
        with errors.only_logged("defer an interaction"):
            await request.interaction.response.defer(ephemeral=ephemeral, thinking=not in_place)
            thinking = Deferral.EPHEMERAL_THINKING if ephemeral else Deferral.VISIBLE_THINKING
            request.deferral = Deferral.PRESSED_MESSAGE if in_place else thinking

    async def send(self, request: ChatRequest, response: Response) -> None:
        interaction = request.interaction
        if isinstance(response.content, OpenActivity):
            link = await self._render(request, response.content.link)
            if await _launch_activity(interaction):
                await interaction.followup.send(**link.to_send(), ephemeral=True)
                return
            response = Response(link)
        is_form = isinstance(response.content, Form)
        if request.renews_pressed and not (request.deferral or is_form):
            await self.defer(request, response)
        if isinstance(response.content, RenderedMessage):
            sent = await self._renderer.send_or_text(
                response.content,
                request.guild_id,
                lambda message: _send(request, replace(response, content=message)),
            )
        else:
            sent = await _send(request, response)
        if isinstance(response.content, Download):
            for download in response.content.more:
                await _follow_up_with(request, download)
        match response.becomes:
            case (Race() as race, screen):
                token = InteractionToken.of(
                    interaction, sent.message_id if sent.is_followup else None
                )
                await self._race_messages.adopt(race, sent.message_id, screen, token)
            case (Audience() as audience, screen):
                await self._delivery.adopt(
                    audience,
                    interaction,
                    sent.message_id,
                    screen,
                    ephemeral=response.ephemeral,
                    is_followup=sent.is_followup,
                )
        if request.needs_tokens and request.guild_id and not is_form:
            self._offer_token(request, request.guild_id, response)
        elif not is_form:
            self._delivery.spare_tokens.offer(interaction)

    def _offer_token(self, request: ChatRequest, place_id: int, response: Response) -> None:
        interaction, pressed = request.interaction, request.interaction.message
        is_spare = answers_are_seen(interaction) and not isinstance(response.content, Download)
        # A deferred answer may have taken one.
        follow_ups = MOST_FOLLOW_UPS - bool(request.deferral) if is_spare else 0
        renews = request.renews_pressed and request.deferral is Deferral.PRESSED_MESSAGE
        self._token_channels.offer(
            place_id, interaction, follow_ups, pressed.id if pressed and renews else None
        )

    async def apologise(self, request: ChatRequest, refusal: discord.HTTPException) -> None:
        """Tell the sender, in plain text, that Discord refused the response."""
        if refusal.status >= 500 or refusal.code in errors.UNANSWERABLE:
            return
        text = msg(
            "Discord wouldn't show my answer (error {code}). Any move still stands.",
            code=refusal.code,
        )
        with errors.only_logged("apologise"):
            no_files = refusal.code == errors.UPLOADS_BLOCKED
            await _send(request, Response(_NO_FILES if no_files else text))

    async def _prepare_panel(self, request: ChatRequest, panel: Panel) -> Response:
        # A note is shown once, and stays until the panel itself changes.
        screen = await self._delivery.panel(panel.table, request.user_id)
        message = await self._render(request, screen.with_note(panel.note))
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

    async def _post_elsewhere(self, channel_id: int, screen: Screen) -> Text:
        try:
            await self._delivery.post(channel_id, screen, Priority.NEWS)
        except errors.FAILURES as error:
            log.info("Couldn't post in %d: %s", channel_id, errors.describe(error))
            return msg("I couldn't post in {channel}.", channel=channel(channel_id))
        return msg("Posted in {channel}.", channel=channel(channel_id))

    async def _render(self, request: ChatRequest, screen: Screen) -> RenderedMessage:
        return await self._renderer.render(screen.read_in(request.locale), request.guild_id)

    async def _render_in_public(self, request: ChatRequest, screen: Screen) -> RenderedMessage:
        locale = request.locale if request.in_dm else self._locales.of_server(request.guild_id)
        return await self._renderer.render(screen.read_in(locale), request.guild_id)


async def _launch_activity(interaction: discord.Interaction) -> bool:
    """Try to launch the Activity. That takes the first response, and the user's permission."""
    if interaction.response.is_done():
        return False
    try:
        await interaction.response.launch_activity()
    except discord.HTTPException as error:
        log.info("Discord wouldn't open the Activity: %s", errors.describe(error))
        return False
    return True


async def _send(request: ChatRequest, response: Response) -> _Sent:
    if request.deferral:
        return await _send_after_deferral(request, response)
    return _Sent(await _send_now(request, response))


async def _send_now(request: ChatRequest, response: Response) -> int | None:
    """Returns the message's id, if it may need editing."""
    interaction, say = request.interaction, partial(_worded, request)
    respond = interaction.response
    match response.content:
        case None if interaction.message:
            await respond.defer()
        case Form() as form:
            await respond.send_modal(layout.modal(form, request.locale))
        case Download() as download:
            await respond.send_message(say(download.text), file=_file(download), ephemeral=True)
        case RenderedMessage() as message if response.in_place and interaction.message:
            await respond.edit_message(**message.to_edit())
            return interaction.message.id
        case RenderedMessage() as message:
            sent = await respond.send_message(
                **message.to_send(),
                ephemeral=response.ephemeral,
                allowed_mentions=message.mentions(),
            )
            return sent.message_id
        case other:
            await respond.send_message(say(_text_of(other) or _DONE), ephemeral=True)
    return None


def _worded(request: ChatRequest, text: Text) -> str:
    return cut(request.locale.markdown(text), layout.MOST_PLAIN_TEXT)


def _text_of(content: object) -> Text:
    return content if isinstance(content, Text) else ""


async def _follow_up_with(request: ChatRequest, download: Download) -> None:
    text = _worded(request, download.text)
    await request.interaction.followup.send(text, file=_file(download), ephemeral=True)


def _file(download: Download) -> discord.File:
    return discord.File(BytesIO(download.data), download.name)


async def _send_after_deferral(request: ChatRequest, response: Response) -> _Sent:
    interaction, content, say = request.interaction, response.content, partial(_worded, request)
    thinking = request.deferral is not Deferral.PRESSED_MESSAGE
    if isinstance(content, Download):
        if request.deferral is Deferral.PRESSED_MESSAGE:
            await _follow_up_with(request, content)
        else:
            await interaction.edit_original_response(
                content=say(content.text), attachments=[_file(content)]
            )
        return _Sent()
    if isinstance(content, RenderedMessage):
        is_visible_enough = response.ephemeral or request.deferral is Deferral.VISIBLE_THINKING
        if response.in_place or (thinking and is_visible_enough):
            return _Sent((await interaction.edit_original_response(**content.to_edit())).id)
        if thinking:
            # It was deferred privately, and only a second message can be public.
            await interaction.edit_original_response(content=say(_DONE))
        sent = await interaction.followup.send(
            **content.to_send(),
            ephemeral=response.ephemeral,
            allowed_mentions=content.mentions(),
            # A layout's notification would be blank.
            silent=not (response.ephemeral or content.screen.plain),
            wait=True,
        )
        return _Sent(sent.id, is_followup=True)
    too_late = isinstance(content, Form)
    text = msg("That took too long. Please press it again.") if too_late else _text_of(content)
    if thinking:
        await interaction.edit_original_response(content=say(text or _DONE))
    elif text:
        await interaction.followup.send(say(text), ephemeral=True)
    return _Sent()
