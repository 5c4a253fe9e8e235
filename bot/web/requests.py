"""A page's moves and presses. Presses go to the same handlers as those in chat."""

import logging
from typing import NamedTuple

from bot.games.contract import Refusal
from bot.screens import controls, refusals
from bot.screens.blocks import Control, Form, Screen
from bot.screens.handlers.seating import decode
from bot.screens.markup import marked
from bot.screens.replies import Data, Instead, Panel, Public, Reply
from bot.screens.request import Handlers, Request
from bot.screens.table import TableScreens
from bot.service.admission import Admission
from bot.service.ids import Ids
from bot.service.links import Pass, require_live_play_allowed
from bot.service.tables import TableService
from bot.service.throttle import TurnedAway
from bot.store.errors import StoreError
from bot.store.preferences import Preferences
from bot.text import Locale, Message, Text, as_markdown, msg
from bot.web import protocol
from bot.web.blocks import BlockEncoder
from bot.web.protocol import Answer, Play, Press

log = logging.getLogger(__name__)

#: A request's cost in the flood limit. A chat command costs 1, but a word takes a move a tile.
_COST = 0.25
#: The only controls that a player may press on the page when their table is chat only.
_ALLOWED_IF_CHAT_ONLY = (controls.RULES.name, controls.REVIEW.name, controls.REPLAY.name)


class Outcome(NamedTuple):
    answer: Answer
    #: Set if the request has taken the person to another table, as a rematch does.
    new_table_id: int | None = None


class PageRequests:
    def __init__(
        self,
        tables: TableService,
        admission: Admission,
        ids: Ids,
        screens: TableScreens,
        blocks: BlockEncoder,
        handlers: Handlers,
    ) -> None:
        self._tables = tables
        self._admission = admission
        self._ids = ids
        self._screens = screens
        self._blocks = blocks
        self._handlers = handlers

    async def answer(self, access: Pass, message: Play | Press, locale: Locale) -> Outcome:
        try:
            async with self._admission.admit(access.person.user_id, _COST):
                return await self._answer(access, message, locale)
        except TurnedAway as error:
            return _refused(message.id, error.text)
        except StoreError as error:
            log.error("Refused a request from the page: %s", error)
            return _refused(message.id, refusals.database_failure(error))
        except Refusal:
            raise
        except Exception:
            log.exception("A request from the page failed at table %d", access.table_id)
            return _refused(message.id, msg("Something went wrong on my side. Check your board."))

    async def _answer(self, access: Pass, message: Play | Press, locale: Locale) -> Outcome:
        request = Request(
            tables=self._tables,
            screens=self._screens,
            # A press may open a table, which takes the request's id, so the page can't choose that.
            id=message.id if isinstance(message, Play) else self._ids.new(),
            user_id=access.person.user_id,
            name=access.person.name,
            username=access.person.username,
            on_page=True,
            preferences=Preferences(messages=locale.code),
        )
        answer = Answer(message.id)
        try:
            table = request.found = await self._tables.get(access.table_id)
            request.guild_id = table.guild_id
            if isinstance(message, Play):
                require_live_play_allowed(table, request.user_id)
                reply: Reply = await request.play(
                    decode(message.move, self._tables.game(table).move_type)
                )
            else:
                reply = await self._press(request, access, message)
        except Refusal as refusal:
            reply, answer.refused = await refusals.explain(request, refusal, from_panel=True), True
        await self._show(reply, answer, locale)
        if isinstance(reply, Panel) and reply.table.id != access.table_id:
            return Outcome(answer, reply.table.id)
        return Outcome(answer)

    async def _press(self, request: Request, access: Pass, press: Press) -> Reply:
        control = Control.parse(press.control)
        handler = self._handlers.get(control.name) if control else None
        if control is None or handler is None or control.table_id not in (0, access.table_id):
            raise Refusal(msg("That button no longer works."))
        # In the lobby anything may be pressed, since chat only can still be switched off.
        if (table := await request.table()).state and control.name not in _ALLOWED_IF_CHAT_ONLY:
            require_live_play_allowed(table, request.user_id)
        request.control, request.fields = control._replace(table_id=access.table_id), press.fields
        return await handler(request)

    async def _show(self, reply: Reply, answer: Answer, locale: Locale) -> None:
        match reply:
            case str() | Message():
                answer.note = self._blocks.without_pictures([reply])
            case Panel(note=note):
                answer.note = self._blocks.without_pictures(note)
            case Screen() as screen if answer.refused:
                answer.note = self._blocks.without_pictures(screen.blocks)
            case (Screen() as screen) | Instead(screen) | Public(screen):
                answer.dialog = await self._blocks.with_pictures(screen.blocks, locale)
            case Form():
                answer.form = protocol.Form(
                    reply.title, str(reply.control), as_markdown(reply.text), reply.fields
                )
            case Data(value):
                answer.data = value


def _refused(request_id: int, reason: Text) -> Outcome:
    return Outcome(
        Answer(
            request_id,
            refused=True,
            note=[protocol.TextBlock(as_markdown(marked("🚫", reason)))],
        )
    )
