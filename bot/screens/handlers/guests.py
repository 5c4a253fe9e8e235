"""Inviting guests, and what a guest may press."""

from bot.games.contract import Refusal
from bot.render.qr_code import draw_qr_code
from bot.screens import controls
from bot.screens.blocks import Picture, Row, Screen
from bot.screens.controls import routes
from bot.screens.markup import heading, lines, small
from bot.screens.replies import Instead, Panel, Reply
from bot.screens.request import Handlers, Request
from bot.service.guests import Guests
from bot.text import markup, msg

#: Besides a game's own. Each stays within the table, so a new control is closed until listed.
_OPEN_TO_GUESTS = (
    controls.APPEAL,
    controls.AUTO_PEEL,
    controls.BOARD,
    controls.CHOOSE,
    controls.DEFINE,
    controls.DO,
    controls.END,
    controls.HAND,
    controls.HINT,
    controls.LEAVE,
    controls.MOVE,
    controls.REPLAY,
    controls.REVIEW,
    controls.RULES,
    controls.TWO_LETTER_WORDS,
)


class GuestScreens:
    def __init__(self, guests: Guests) -> None:
        self._guests = guests
        #: For a lobby's host.
        self.handlers: Handlers = routes(
            controls.INVITE_GUEST.to(self.invite), controls.REVOKE_INVITATION.to(self.revoke)
        )

    def for_guests(self, handlers: Handlers) -> Handlers:
        """The part of a page's `handlers` that a guest may use, and those that only guests have."""
        return {
            **{kind.name: handlers[kind.name] for kind in _OPEN_TO_GUESTS},
            **routes(
                controls.REMATCH.to(self._join_rematch), controls.FORGET_GUEST.to(self._forget)
            ),
        }

    async def invite(self, request: Request) -> Reply:
        table = await request.table()
        link = await self._guests.invite(request.person, table)
        return Screen.of(
            lines(
                heading(msg("Invite a guest")),
                msg("Show them this code, or send them the link. They need no Discord."),
            ),
            Picture(draw_qr_code, (link,), msg("A QR code of the link")),
            markup(f"`{link}`" if request.on_page else f"<{link}>"),
            Row(controls.REVOKE_INVITATION.button(msg("Revoke the link"), table.id).danger()),
            small(
                msg(
                    "Anyone who has the link can take a free seat, until the game starts. It stops "
                    "working if you ask for another, or remove someone. A game with a guest is "
                    "unrated."
                )
            ),
        )

    async def revoke(self, request: Request) -> Reply:
        await self._guests.revoke(request.person, await request.table())
        return Instead(
            Screen.of(msg("The link is revoked. Guests who have a seat keep it, unless removed."))
        )

    async def _join_rematch(self, request: Request) -> Reply:
        old = await request.table()
        return Panel(await self._guests.join_rematch(request.id, request.person, old))

    async def _forget(self, request: Request, answer: str | None) -> Reply:
        table = await request.table()
        if table.is_open:
            raise Refusal(msg("This game isn't over yet."))
        if answer is None:
            confirm = controls.FORGET_GUEST.button(msg("Forget me"), table.id, "confirmed")
            return Screen.of(
                msg("Erase your name from your games now? This page closes, with no rematch."),
                Row(confirm.danger()),
            )
        await self._guests.forget(request.user_id)
        return None
