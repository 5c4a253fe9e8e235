"""Starting a practice game, or the lesson."""

from bot.screens import controls
from bot.screens.controls import routes
from bot.screens.replies import Panel, Reply
from bot.screens.request import Handlers, Request
from bot.service.practice import Practice
from bot.tables.table import AnyTable
from bot.text import msg

#: The game that the Quick game button opens.
QUICK_VARIANT = "classic"
QUICK_OPTIONS = {"length": "quick"}


class PracticeScreens:
    def __init__(self, practice: Practice) -> None:
        self._practice = practice
        self.handlers: Handlers = routes(
            controls.LEARN.to(self.learn),
            controls.PRACTISE.to(self.quick_game),
            controls.PRACTISE_AGAIN.to(self.again),
        )

    async def learn(self, request: Request) -> Reply:
        table = await self._practice.lesson(request.id, request.person, request.locale)
        return Panel(table, as_new_message=True)

    async def open(self, request: Request, variant: str) -> Reply:
        options = self._practice.usual_options(request.guild_id, variant)
        table = await self._practice.open(request.id, request.person, variant, options)
        return _shown(request, table)

    async def quick_game(self, request: Request) -> Reply:
        """Start a short game at once, against a computer at the person's own pace."""
        options = self._practice.usual_options(request.guild_id, QUICK_VARIANT)
        table = await self._practice.open(request.id, request.person, QUICK_VARIANT, options)
        return _shown(request, await self._practice.started(table, request.person))

    async def again(self, request: Request) -> Reply:
        table = await self._practice.again(request.id, request.person, await request.table())
        return _shown(request, table)


def _shown(request: Request, table: AnyTable) -> Panel:
    is_earlier = table.id != request.id
    note = msg(
        "You have this practice game going. To start another, finish it, or give up under More."
    )
    return Panel(table, (note,) if is_earlier else (), as_new_message=True)
