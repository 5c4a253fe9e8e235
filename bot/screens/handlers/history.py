"""Past games: the list, stepping through one, and its record as JSON."""

import asyncio
import gzip

from bot.games.contract import Refusal
from bot.games.text import abridged
from bot.screens import controls
from bot.screens.blocks import Button, Menu, Picture, Row, Screen
from bot.screens.controls import routes
from bot.screens.markup import duration, escape, lines, small
from bot.screens.night import history as night_history
from bot.screens.replies import Download, Instead, Reply
from bot.screens.request import Handlers, Request
from bot.screens.table import TableScreens
from bot.service.nights.nights import Nights
from bot.service.replays import Replay, Replays
from bot.service.tables import TableNotFound
from bot.store.exports import LARGEST_PLAIN_FILE
from bot.store.records import PastGame, Records
from bot.tables.results import placings
from bot.tables.table import AnyTable, Ending, Phase

GAMES_A_PAGE = 8
_JUMP = 10
_ENDINGS = {
    Ending.LAST_ONE_IN: "the rest left",
    Ending.GAVE_UP: "given up",
    Ending.AGREED: "ended by vote",
    Ending.IDLE: "left idle",
    Ending.PLAYERS_LEFT: "players left",
    Ending.CHANNEL_GONE: "channel gone",
    Ending.TIME_LIMIT: "out of time",
    Ending.ROUND_CUT_SHORT: "round ended early",
    Ending.CUT_SHORT: "ended early",
}


class History:
    """The /history screens. A `game` of "" means any game, and a `user_id` of 0 anyone."""

    def __init__(self, records: Records, replays: Replays, nights: Nights) -> None:
        self._nights = nights
        self._records = records
        self._replays = replays
        self.handlers: Handlers = routes(
            controls.HISTORY.to(self.show_list),
            controls.REPLAY.to(self._step),
            controls.EXPORT.to(self._export),
        )

    async def show_list(self, request: Request, game: str, user_id: int, page: int = 0) -> Reply:
        skip = page * GAMES_A_PAGE
        found = await self._records.past_games(
            request.require_server(), game, user_id, skip, GAMES_A_PAGE + 1
        )
        if not found:
            return "No such games have been finished here yet."
        rows, replays = [], []
        for number, past in enumerate(found[:GAMES_A_PAGE], start=skip + 1):
            title, who = request.tables.variants[past.variant].title, await _who(request, past)
            rows.append(f"`{number}` **{title}** · <t:{round(past.finished_at)}:d> · {escape(who)}")
            replays.append(
                Button(f"{number}. {title}", controls.REPLAY(past.table_id, 0), detail=who)
            )

        def turn(label: str, to: int) -> Button:
            return Button(label, controls.HISTORY(0, game, user_id, to))

        more = len(found) > GAMES_A_PAGE
        turns = Row(
            turn("Newer", page - 1).only_if(page > 0), turn("Older", page + 1).only_if(more)
        )
        heading = lines("### Past games", small("Players are in finishing order."))
        return Instead(
            Screen.of(
                heading,
                lines(*rows),
                Menu("Replay…", replays),
                turns if page or more else "",
                *(await night_history.latest(request, self._nights, user_id) if not page else ()),
            )
        )

    async def show_game(
        self, request: Request, game: str, user_id: int, number: int, *, export: bool
    ) -> Reply:
        """Replay or export a past game. The latest is number 1."""
        guild_id = request.require_server()
        if not (found := await self._records.past_games(guild_id, game, user_id, number - 1, 1)):
            raise Refusal("There aren't that many past games.")
        request.control = controls.REPLAY(found[0].table_id, 0)
        return await (self._export(request) if export else self._step(request, 0))

    async def _step(self, request: Request, step: int) -> Reply:
        replay, screens = await self._replay(request), request.screens
        if not replay:
            return Instead(_without_replay(screens, replay.table))
        last = len(replay) - 1
        at = min(step, last)
        table = replay.at(at)
        scene = screens.scene(table, None)
        blocks = screens.presenter(table).table(scene)

        def go(label: str, to: int) -> Button:
            to = min(max(to, 0), last)
            return controls.REPLAY.button(label, table.id, to).only_if(to != at)

        where = f"Step {at + 1} of {last + 1} · {duration(replay.seconds(at))} in"
        screen = Screen.of(
            lines(f"### {screens.title(table)}", small(where)),
            *(block for block in blocks if isinstance(block, Picture)),
            lines(*screens.news(table, scene)),
            screens.ending(replay.table) if at == last else "",
            Row(go("Back", at - 1), go("Next", at + 1).primary()),
            Row(
                go("Start", 0),
                go(f"–{_JUMP}", at - _JUMP),
                go(f"+{_JUMP}", at + _JUMP),
                go("End", last),
            ),
            _last_row(table),
        )
        return Instead(screen.without_pictures() if request.preferences.text_only else screen)

    async def _export(self, request: Request) -> Reply:
        replay = await self._replay(request)
        name = f"{replay.table.variant}-{replay.table.id}.json"
        if len(record := replay.as_json()) > LARGEST_PLAIN_FILE:
            name, record = f"{name}.gz", await asyncio.to_thread(gzip.compress, record)
        return Download("Everything that the table saw:", name, record)

    async def _replay(self, request: Request) -> Replay:
        table = await request.table()
        ours = table.guild_id == request.guild_id or request.user_id in table.people
        if table.phase is not Phase.FINISHED or table.private or not ours:
            raise Refusal("That isn't one of this server's finished games.")
        return await self._replays.load(table)


def _without_replay(screens: TableScreens, table: AnyTable) -> Screen:
    heading = lines(f"### {screens.title(table)}", small("Its replay is no longer kept."))
    return Screen.of(heading, screens.ending(table), _last_row(table))


def _last_row(table: AnyTable) -> Row:
    return Row(
        controls.EXPORT.button("Export as JSON", table.id),
        controls.HISTORY.button("All games", 0, "", 0, 0),
    )


async def _who(request: Request, past: PastGame) -> str:
    """The players in finishing order. The table is read since records omit computer players."""
    try:
        table = await request.tables.get(past.table_id)
    except TableNotFound:
        return abridged(past.names)
    placed = placings(table, request.tables.game(table))
    winners = [f"🏆 {each.name}" for each in placed if each.standing.won]
    others = [each.name for each in placed if not each.standing.won]
    who = ", then ".join(abridged(names) for names in (winners, others) if names)
    remarks = (
        "" if winners else "nobody won",
        _ENDINGS.get(table.scoring.ending or Ending.PLAYED_OUT),
        "struck" if table.scoring.struck else "",
    )
    return f"{who} ({', '.join(filter(None, remarks))})" if any(remarks) else who
