"""Where someone with a link for guests gives their name, and gets a key."""

from abc import ABC, abstractmethod
from contextlib import suppress
from typing import Annotated

import msgspec
from aiohttp import web

from bot.games.contract import Refusal
from bot.screens.blocks import Field
from bot.screens.markup import heading, lines, small
from bot.service.game_service import GameService
from bot.service.guests import DAYS_A_NAME_IS_KEPT
from bot.service.throttle import TurnedAway
from bot.store.errors import StoreError
from bot.tables.guests import LONGEST_NAME
from bot.text import Locale, Text, as_markdown, msg
from bot.web import protocol
from bot.web.encoding import encoder
from bot.web.page_messages import page_locale

_Text = Annotated[str, msgspec.Meta(max_length=100)]


class _Request(msgspec.Struct):
    secret: _Text
    #: What this browser was given when it last came with this secret.
    key: _Text = ""
    #: None to ask for the form.
    name: _Text | None = None


class Entrance(ABC):
    @abstractmethod
    async def knows(self, key: str) -> bool:
        """Whether a key from an earlier visit still works."""

    @abstractmethod
    async def greeting(self, secret: str) -> Text:
        """The text above the form. Refuses a secret that would let nobody in."""

    @abstractmethod
    async def admit(self, secret: str, name: str, locale: Locale) -> str:
        """Let a new person in, and return their key."""

    async def serve(self, request: web.Request) -> web.Response:
        """Answers with a `key`, the `form` for a name, or the `reason` for neither."""
        locale = page_locale(request)
        answer: dict[str, object]
        try:
            asked = msgspec.json.decode(await request.read(), type=_Request)
            answer = await self._answer(asked, locale)
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            raise web.HTTPBadRequest from None
        except StoreError:
            raise web.HTTPServiceUnavailable from None
        except Refusal as refusal:
            answer = {"reason": refusal.on_page}
        except TurnedAway as error:
            answer = {"reason": error.text}
        return web.json_response(
            body=encoder(locale).encode(answer), headers={"Cache-Control": "no-store"}
        )

    async def _answer(self, asked: _Request, locale: Locale) -> dict[str, object]:
        if asked.key and await self.knows(asked.key):
            return {"key": asked.key}
        if asked.name is not None:
            return {"key": await self.admit(asked.secret, asked.name, locale)}
        field = Field("name", msg("Your name"), longest=LONGEST_NAME)
        text = as_markdown(await self.greeting(asked.secret))
        return {"form": protocol.Form("", "", text, (field,))}


class LobbyEntrance(Entrance):
    """Seats guests in the lobby that their link is for."""

    def __init__(self, service: GameService) -> None:
        self._service = service

    async def knows(self, key: str) -> bool:
        with suppress(Refusal):
            return bool(await self._service.links.open(key))
        return False

    async def greeting(self, secret: str) -> Text:
        table = await self._service.guests.lobby_of(secret)
        title = self._service.tables.variants[table.variant].title
        return lines(
            heading(msg("You are invited to {title}", title=title), 2),
            small(
                msg(
                    "Your name shows at the table and in its Discord channel. I forget it after "
                    "{days} days.",
                    days=DAYS_A_NAME_IS_KEPT,
                )
            ),
        )

    async def admit(self, secret: str, name: str, locale: Locale) -> str:
        service = self._service
        # Those who have one link share one person's rate limit.
        async with service.admission.admit((await service.guests.lobby_of(secret)).id):
            key = await service.guests.seat(secret, name)
            await service.locales.remember(
                (await service.links.open(key)).person.user_id, locale.code
            )
        return key
