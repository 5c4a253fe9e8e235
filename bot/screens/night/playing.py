"""What anyone can do at a night: join, leave, find their table, and see the standings."""

from bot.games.contract import Refusal
from bot.nights import standings as ranking
from bot.nights.night import Night, Phase
from bot.screens.blocks import Row, Screen
from bot.screens.controls import routes
from bot.screens.markup import countdown, lines, small
from bot.screens.night import board, controls, history, pictures, wording
from bot.screens.night.board import Board
from bot.screens.night.finding import find_night, here
from bot.screens.paging import Page
from bot.screens.replies import Instead, Panel, Reply
from bot.screens.request import Handlers, Request
from bot.service.nights.nights import Nights
from bot.text import Message, channel, msg, sentences

LINES_A_PAGE = 16


class NightPlayers:
    def __init__(self, nights: Nights, night_board: Board) -> None:
        self._nights = nights
        self._board = night_board
        self.handlers: Handlers = routes(
            controls.JOIN.to(self.join),
            controls.LEAVE.to(self._confirm_leave),
            controls.LEAVE_NOW.to(self.leave),
            controls.OWN_TABLE.to(self._own_table),
            controls.STANDINGS.to(self.standings),
            controls.PODIUM.to(self._podium),
            controls.HISTORY.to(self._history),
        )

    async def join(self, request: Request, night_id: int | None) -> Reply:
        before = await find_night(request, self._nights, night_id, or_only_one=True)
        night = await self._nights.join(before.id, request.person)
        greeting = msg("You're in already.") if night == before else msg("You're in!")
        return sentences(greeting, await self._what_is_next(night, request.user_id))

    async def leave(self, request: Request, night_id: int | None) -> Reply:
        found = await find_night(request, self._nights, night_id, or_only_one=True)
        night = await self._nights.leave(found.id, request.user_id)
        note = None
        for table in await self._nights.running_tables(night):
            seat = table.people.get(request.user_id)
            if seat is not None and table.players[seat].moved:
                note = msg(
                    "Your game in {channel} counts: finish it, or /leave there.",
                    channel=channel(table.channel_id),
                )
        return Instead(Screen.of(lines(msg("You have left the game night."), note)))

    async def standings(self, request: Request, night_id: int | None, turn_to: int | None) -> Reply:
        night = await self._night_to_show(request, night_id)
        if not night.rounds:
            return self._board.screen(night)
        rows, table = pictures.standings_rows(night, request.user_id), ranking.standings(night)
        page = Page(turn_to or 0, len(rows), LINES_A_PAGE)
        own = [r for r, each in zip(rows, table, strict=True) if each.user_id == request.user_id]
        title = wording.moon_heading(wording.standings_title(night), 3)
        screen = Screen.of(
            lines(title, "" if night.is_open else board.headline(night)),
            "" if request.preferences.text_only else pictures.progress(night),
            lines(*dict.fromkeys([*rows[page.span], *own])),
            small(page.caption),
            "" if night.is_knockout else small(msg("The points of one's opponents break a tie.")),
            page.turns(lambda label, to: controls.STANDINGS.button(label, 0, night.id, to)),
        )
        return screen if turn_to is None else Instead(screen)

    async def _night_to_show(self, request: Request, night_id: int | None) -> Night:
        """Until a channel's next night starts, a typed command means its last."""
        channel_id = here(request)
        if night_id is None and channel_id is not None:
            live = self._nights.documents.in_channel(channel_id)
            if live is None or (live.is_repeat and not live.rounds):
                last = await self._nights.last_finished_in(request.require_server(), channel_id)
                if last:
                    return last
        return await find_night(request, self._nights, night_id, or_only_one=True)

    async def _confirm_leave(self, request: Request, night_id: int) -> Reply:
        night = await self._nights.documents.get(night_id)
        if not night.has_been_seated(request.user_id) or request.user_id not in night.present:
            return await self.leave(request, night_id)
        return Screen.of(
            msg("Leave the game night? You lose your place in any round that you miss.")
            if night.is_knockout
            else msg(
                "Leave the game night? You keep your points, but get none in any round that you "
                "miss."
            ),
            Row(controls.LEAVE_NOW.button(msg("Leave"), 0, night.id).danger()),
        )

    async def _own_table(self, request: Request, night_id: int) -> Reply:
        night = await self._nights.documents.get(night_id)
        night.require_open()
        for table in await self._nights.running_tables(night):
            if request.user_id in table.people:
                request.found = table
                return Panel(table)
        if request.user_id not in night.present:
            raise Refusal(msg("You have no seat in this round. /games lists the tables, to watch."))
        return await self._what_is_next(night, request.user_id)

    async def _podium(self, request: Request, night_id: int) -> Reply:
        night = await self._nights.documents.get(night_id)
        screen = Screen.of(*self._board.final(night))
        return screen.without_pictures() if request.preferences.text_only else screen

    async def _history(self, request: Request, _: int, user_id: int, page: int) -> Reply:
        return await history.show_list(request, self._nights, user_id, page)

    async def _what_is_next(self, night: Night, user_id: int) -> Message:
        """What someone who is signed up should expect."""
        if night.phase is Phase.SIGN_UP:
            starts_at = None if night.overdue else night.schedule.starts_at
            where = channel(night.channel_id)
            if starts_at is None:
                return msg(
                    "I will ping you to your table when the host starts, in {channel}.",
                    channel=where,
                )
            return msg(
                "I will ping you to your table {when}, in {channel}.",
                when=countdown(starts_at),
                channel=where,
            )
        match = night.rounds[-1].match_of(user_id)
        if match is None or match.outcome is not None:
            return _next_round(night, user_id)
        for table in await self._nights.running_tables(night):
            if table.id == match.table_id:
                if user_id in table.people:
                    return msg("Your table is {channel}.", channel=channel(match.channel_id))
                gave_up = msg("You gave up your seat in this round.")
                return sentences(gave_up, _next_round(night, user_id))
        if night.on_hold:
            return msg("This round is on hold until I can read its words.")
        return msg("I am opening your table, and will ping you.")


def _next_round(night: Night, user_id: int) -> Message:
    if user_id not in ranking.still_in(night) or night.in_last_round:
        return msg("You have played your last game of the night.")
    match, number = night.rounds[-1].match_of(user_id), len(night.rounds) + 1
    if night.is_knockout and match and not match.outcome:
        return msg("If you go on, I will ping you to your table in round {number}.", number=number)
    return msg("I will ping you to your table in round {number}.", number=number)
