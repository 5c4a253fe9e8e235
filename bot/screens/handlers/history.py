"""Past games: the list, stepping through one, and its record as JSON."""

import asyncio
import gzip

from bot.games.contract import Refusal
from bot.games.text import as_written
from bot.screens import controls
from bot.screens.blocks import Block, Button, Menu, Picture, Row, Screen
from bot.screens.controls import routes
from bot.screens.markup import bold, code, dotted, heading, lines, marked, small, timestamp
from bot.screens.night import history as night_history
from bot.screens.races.controls import PAST_DAYS, STANDINGS
from bot.screens.races.records import recorded_title
from bot.screens.races.screens import RaceScreens
from bot.screens.races.wording import RECORDED_KINDS
from bot.screens.replies import Download, Instead, Reply
from bot.screens.request import Handlers, Request
from bot.screens.table import TableScreens
from bot.service.nights.nights import Nights
from bot.service.replays import Replay, Replays
from bot.service.tables import TableNotFound
from bot.store.exports import LARGEST_PLAIN_FILE
from bot.store.records import PastGame, Records
from bot.tables.results import placings
from bot.tables.table import AnyTable, Ending, Kind
from bot.text import Text, abridged, duration, in_context, joined, markup, msg

GAMES_A_PAGE = 8
_JUMP = 10
_ENDINGS = {
    Ending.LAST_ONE_IN: msg("the rest left"),
    Ending.GAVE_UP: msg("given up"),
    Ending.AGREED: msg("ended by vote"),
    Ending.IDLE: msg("left idle"),
    Ending.PLAYERS_LEFT: msg("players left"),
    Ending.CHANNEL_GONE: msg("channel gone"),
    Ending.TIME_LIMIT: msg("out of time"),
    Ending.ROUND_CUT_SHORT: msg("round ended early"),
    Ending.CUT_SHORT: msg("ended early"),
}


class History:
    """The /history screens. A `game` of "" means any game, and a `user_id` of 0 anyone."""

    def __init__(
        self, records: Records, replays: Replays, nights: Nights, races: RaceScreens
    ) -> None:
        self._races = races
        self._nights = nights
        self._records = records
        self._replays = replays
        self.handlers: Handlers = routes(
            controls.HISTORY.to(self.show_list),
            controls.REPLAY.to(self._step),
            controls.EXPORT.to(self._export),
        )

    async def show_list(self, request: Request, game: str, user_id: int, page: int = 0) -> Reply:
        if game == Kind.DAILY:
            return await self._races.records.past_days(request)
        guild_id, skip = request.require_server(), page * GAMES_A_PAGE
        found = await self._records.past_games(guild_id, game, user_id, skip, GAMES_A_PAGE + 1)
        has_dailies = not (game or page) and await self._races.records.has_past_days(guild_id)
        dailies = Row(PAST_DAYS.button(msg("Past daily puzzles"), 0, 0) if has_dailies else None)
        if not found:
            return Screen.of(msg("No such games have been finished here yet."), dailies)
        rows, replays = [], []
        for number, past in enumerate(found[:GAMES_A_PAGE], start=skip + 1):
            title, control = (
                recorded_title(request, past.variant),
                controls.REPLAY(past.table_id, 0),
            )
            if past.variant in RECORDED_KINDS:
                who, control = (
                    await self._races.records.who_ran(past.table_id),
                    STANDINGS(0, past.table_id),
                )
            else:
                who = await _who(request, past)
            rows.append(
                dotted(marked(code(number), bold(title)), timestamp(past.finished_at, "d"), who)
            )
            replays.append(Button(marked(f"{number}.", title), control, detail=who))

        def turn(label: Text, to: int) -> Button:
            return Button(label, controls.HISTORY(0, game, user_id, to))

        more = len(found) > GAMES_A_PAGE
        turns = Row(
            turn(msg("Newer"), page - 1).only_if(page > 0),
            turn(msg("Older"), page + 1).only_if(more),
        )
        top = lines(heading(msg("Past games")), small(msg("Players are in finishing order.")))
        return Instead(
            Screen.of(
                top,
                lines(*rows),
                Menu(msg("Replay…"), replays),
                turns if page or more else "",
                *(await night_history.latest(request, self._nights, user_id) if not page else ()),
                dailies,
            )
        )

    async def show_game(
        self, request: Request, game: str, user_id: int, number: int, *, export: bool
    ) -> Reply:
        """Replay or export a past game. The latest is number 1."""
        if game == Kind.DAILY:
            return await self._races.records.past_days(request)
        guild_id = request.require_server()
        if not (found := await self._records.past_games(guild_id, game, user_id, number - 1, 1)):
            raise Refusal(msg("There aren't that many past games."))
        if found[0].variant in RECORDED_KINDS:
            show = self._races.records.export if export else self._races.playing.standings_of
            return await show(request, found[0].table_id)
        request.control = controls.REPLAY(found[0].table_id, 0)
        return await (self._export(request) if export else self._step(request, 0))

    async def _step(self, request: Request, step: int) -> Reply:
        replay, screens = await self._replay(request), request.screens
        if not replay:
            return Instead(_without_replay(screens, replay.table))
        last = len(replay) - 1
        at = min(step, last)
        table = replay.at(at)
        seat, presenter = table.seat_at_end(request.user_id), screens.presenter(table)
        scene = screens.scene(table, seat)
        blocks: list[Block]
        if seat is None:
            blocks = [block for block in presenter.table(scene) if isinstance(block, Picture)]
        else:
            blocks = list(presenter.replay_step(scene, seat))

        def go(label: Text, to: int) -> Button:
            to = min(max(to, 0), last)
            return controls.REPLAY.button(label, table.id, to).only_if(to != at)

        where = msg(
            "Step {number} of {steps} · {time} in",
            number=at + 1,
            steps=last + 1,
            time=duration(replay.seconds(at)),
        )
        screen = Screen.of(
            lines(heading(screens.title(table)), small(where)),
            *blocks,
            lines(*screens.news(table, scene)),
            screens.ending(replay.table) if at == last else "",
            Row(go(msg("Back"), at - 1), go(msg("Next"), at + 1).primary()),
            Row(
                go(in_context("of a replay", "Start"), 0),
                go(f"–{_JUMP}", at - _JUMP),
                go(f"+{_JUMP}", at + _JUMP),
                go(in_context("of a replay", "End"), last),
            ),
            _last_row(table),
        )
        return Instead(screen.without_pictures() if request.preferences.text_only else screen)

    async def _export(self, request: Request) -> Reply:
        replay = await self._replay(request)
        name = f"{replay.table.variant}-{replay.table.id}.json"
        if len(record := replay.as_json()) > LARGEST_PLAIN_FILE:
            name, record = f"{name}.gz", await asyncio.to_thread(gzip.compress, record)
        return Download(msg("Everything that the table saw:"), name, record)

    async def _replay(self, request: Request) -> Replay:
        table = await request.table()
        ours = table.guild_id == request.guild_id or request.user_id in table.people
        if table.private:
            ours = table.seat_at_end(request.user_id) is not None
        if not (table.has_replay and ours):
            raise Refusal(msg("That isn't one of this server's finished games."))
        return await self._replays.load(table)


def _without_replay(screens: TableScreens, table: AnyTable) -> Screen:
    top = lines(
        heading(screens.title(table)),
        small(msg("Its replay is no longer kept.")),
    )
    return Screen.of(top, screens.ending(table), _last_row(table))


def _last_row(table: AnyTable) -> Row:
    if table.private:
        return Row()
    return Row(
        controls.EXPORT.button(msg("Export as JSON"), table.id),
        controls.HISTORY.button(msg("All games"), 0, "", 0, 0),
    )


async def _who(request: Request, past: PastGame) -> Text:
    """The players in finishing order. The table is read since records omit computer players."""
    try:
        table = await request.tables.get(past.table_id)
    except TableNotFound:
        return abridged(list(map(as_written, past.names)))
    placed = placings(table, request.tables.game(table))
    winners = [marked("🏆", each.name) for each in placed if each.standing.won]
    others = [each.name for each in placed if not each.standing.won]
    who = abridged(winners or others)
    if winners and others:
        who = msg("{winners}, then {others}", winners=who, others=abridged(others))
    remarks = (
        "" if winners else msg("nobody won"),
        _ENDINGS.get(table.scoring.ending or Ending.PLAYED_OUT),
        msg("struck") if table.scoring.struck else "",
    )
    return (
        markup("{who} ({remarks})", who=who, remarks=joined(", ", remarks)) if any(remarks) else who
    )
