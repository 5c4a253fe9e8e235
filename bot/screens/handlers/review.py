"""A player's private review of a finished game, a page at a time."""

from collections.abc import Sequence
from functools import partial

from cachetools import TTLCache

from bot.games.contract import Refusal, Seat
from bot.screens import controls
from bot.screens.blocks import Row, Screen
from bot.screens.controls import routes
from bot.screens.markup import dotted, heading, lines, small
from bot.screens.paging import Page
from bot.screens.presenter import Past, ReviewPage
from bot.screens.races import controls as race_controls
from bot.screens.replies import Instead, Panel, Reply
from bot.screens.request import Handlers, Request
from bot.screens.results import REVIEW
from bot.service.game_service import GameService
from bot.service.replays import Replay
from bot.text import msg
from bot.workers.threads import THINKING, in_thread

_NOT_THEIRS = msg("A review is of your own play, and you weren't in this game.")
_REPLACED = msg("A substitute finished this game in your seat, so its review is theirs.")
_REVIEWS_IN_MEMORY = 200
_SECONDS_IN_MEMORY = 15 * 60


class Reviews:
    def __init__(self, service: GameService) -> None:
        self._replays = service.replays
        self._practice = service.practice
        self._tables = service.store.tables
        self._runs = service.store.runs
        #: By table and user, so that turning a page solves nothing again.
        self._made: TTLCache[tuple[int, int], Sequence[ReviewPage]] = TTLCache(
            _REVIEWS_IN_MEMORY, _SECONDS_IN_MEMORY
        )
        service.privacy.watchers.append(self._made.clear)
        self.handlers: Handlers = routes(
            controls.REVIEW.to(self._show),
            race_controls.REVIEW.to(self._of_run),
            controls.TRY_FROM_HERE.to(self._try_from),
        )

    async def latest(self, request: Request) -> Reply:
        """Review the last game that this person finished, anywhere."""
        for table_id in await self._tables.closed_lately_with(request.user_id):
            table = await request.tables.get(table_id)
            if table.can_be_reviewed and table.seat_at_end(request.user_id) is not None:
                request.found = table
                return await self._show(request, None)
        return msg("You have no finished game to review yet. /practice starts one.")

    async def _of_run(self, request: Request, race_id: int) -> Reply:
        if (run := await self._runs.of_person(race_id, request.user_id)) is None:
            raise Refusal(_NOT_THEIRS)
        request.found = await request.tables.get(run.table_id)
        return await self._show(request, None)

    async def _show(self, request: Request, number: int | None) -> Reply:
        table, pages = await request.table(), await self._pages(request)
        page = Page(number or 0, len(pages), 1)
        shown = pages[page.number]
        screen = Screen.of(
            lines(heading(REVIEW), small(dotted(request.screens.title(table), page.caption))),
            *shown.blocks,
            page.turns(lambda label, to: controls.REVIEW.button(label, table.id, to)),
            Row(
                controls.TRY_FROM_HERE.button(
                    msg("Try it from here"), table.id, page.number
                ).primary()
                if shown.try_with
                else None
            ),
        )
        screen = screen.without_pictures() if request.preferences.text_only else screen
        return screen if number is None else Instead(screen)

    async def _try_from(self, request: Request, number: int) -> Reply:
        table, pages = await request.table(), await self._pages(request)
        if number not in range(len(pages)) or (options := pages[number].try_with) is None:
            raise Refusal(msg("That button no longer works."))
        puzzle = await self._practice.position(request.id, request.person, table, options)
        return Panel(puzzle, as_new_message=True)

    async def _pages(self, request: Request) -> Sequence[ReviewPage]:
        table = await request.table()
        if (seat := table.seat_at_end(request.user_id)) is None:
            was_replaced = table.seat_once_held(request.user_id) is not None
            raise Refusal(_REPLACED if was_replaced else _NOT_THEIRS)
        if not table.can_be_reviewed:
            raise Refusal(msg("A game is reviewed once it is over."))
        if (pages := self._made.get((table.id, request.user_id))) is None:
            await request.tables.languages.load(table.shared_options.language)
            if not (replay := await self._replays.load(table)):
                raise Refusal(msg("That game's moves are no longer kept, so it can't be reviewed."))
            # The thread's time is charged to the person, as that of /arrange is.
            pages = await in_thread(THINKING, partial(_review, request, replay, seat))
            self._made[table.id, request.user_id] = pages
        return pages


def _review(request: Request, replay: Replay, seat: Seat) -> Sequence[ReviewPage]:
    table, ghosts = replay.table, request.tables.ghosts
    past = Past(
        replay.history(request.user_id, seat, request.tables.context(table).lexicon),
        lambda number: request.screens.scene(replay.at(number), seat),
        tuple(zip(ghosts.names(table), ghosts.of(table), strict=True)),
    )
    return request.screens.presenter(table).review(past)
