"""Getting from chat to the live table."""

from cachetools import TTLCache

from bot.games.contract import Refusal
from bot.screens import controls
from bot.screens.blocks import Button, Control, Row, Screen
from bot.screens.controls import routes
from bot.screens.markup import heading, lines, small
from bot.screens.replies import OpenActivity, Reply
from bot.screens.request import Handlers, Request
from bot.service.links import Links
from bot.text import IN_ENGLISH, markup, msg


class LiveEntrance:
    def __init__(self, links: Links, page_url: str | None, *, has_activity: bool) -> None:
        """`page_url` is None if the host hasn't switched the live table on."""
        self._links = links
        self._page_url = page_url
        self._has_activity = has_activity
        #: Each user's table when they pressed Play live, since opening an Activity carries no data.
        self.pressed_at_table: TTLCache[int, int] = TTLCache(10_000, ttl=10 * 60)
        self.handlers: Handlers = routes(controls.PLAY_LIVE.to(self.play_live))

    async def play_live(self, request: Request) -> Reply:
        link = await self.give_link(request)
        if not self._has_activity:
            return link
        self.pressed_at_table[request.user_id] = (await request.table()).id
        return OpenActivity(
            Screen.of(msg("If the table doesn't open inside Discord:"), *link.blocks)
        )

    async def give_link(self, request: Request) -> Screen:
        if self._page_url is None:
            raise Refusal(
                msg("This bot's host hasn't switched the live table on. Play here in chat.")
            )
        table = await request.table()
        key = await self._links.issue(request.person, table)
        query = "" if request.locale is IN_ENGLISH else f"?lang={request.locale.code}"
        url = f"{self._page_url}{query}#{key}"
        seated = request.user_id in table.people
        return Screen.of(
            lines(
                heading(msg("Play live")) if seated else heading(msg("Watch live")),
                markup(f"<{url}>"),
                small(
                    msg(
                        "Whoever has this link plays as you, so keep it to yourself. It lasts "
                        "for this "
                        "game, or until you ask for another."
                    )
                ),
            ),
            Row(Button(msg("Open the table"), Control(""), url=url)),
        )
