"""Runs' crosswords side by side, and a deal's solution. Both show the deal's letters."""

from contextlib import suppress
from dataclasses import replace

from bot.games.crossword.hiding import as_others_see
from bot.games.crossword.view import BoardView
from bot.races.race import Race
from bot.races.standings import Placed
from bot.render.crossword import draw_cards, draw_still
from bot.render.theme import printable
from bot.screens.blocks import Picture
from bot.screens.crossword import sketch
from bot.screens.markup import bold, lines
from bot.screens.races import wording
from bot.service.lexicons import Lexicons
from bot.service.tables import TableService, TableUnavailable
from bot.text import Text, duration, labelled, markup, msg, plural, sentences

GRIDS_A_PICTURE = 6


class Grids:
    def __init__(self, tables: TableService, lexicons: Lexicons) -> None:
        self._tables = tables
        self._lexicons = lexicons

    async def picture(
        self, title: Text, placed: list[Placed], guild_id: int | None
    ) -> Picture | None:
        """None if all these runners have erased their data."""
        shown = [(each, board) for each in placed if (board := await self._board(each, guild_id))]
        if not shown:
            return None
        runs, boards = [each.run for each, _ in shown], [board for _, board in shown]
        names = wording.names_of(runs)
        drawn_names = [
            markup("{place}. {name}", place=place, name=printable(names[run.user_id], run.username))
            for (place, run), _ in shown
        ]
        statuses = [
            duration(run.seconds)
            if run.seconds is not None
            else plural("{count} tile", "{count} tiles", run.tiles)
            for run in runs
        ]
        named = list(zip(names.values(), boards, strict=True))
        return Picture(
            draw_cards,
            ((title, msg("Grids"), len(boards)), boards, drawn_names, statuses),
            sentences(*(labelled(name, sketch.in_words(board)) for name, board in named)),
            lines(*(labelled(bold(name), sketch.in_words(board)) for name, board in named)),
        )

    def solution(self, race: Race, guild_id: int | None) -> Picture | None:
        if not race.solution:
            return None
        board = BoardView(race.solution, 0, outline=race.options.outline(len(race.solution)))
        board = self._as_seen_in(guild_id, board, race.shared_options.language)
        alt = labelled(msg("A solution"), sketch.in_words(board))
        text = lines(bold(msg("A solution")), sketch.in_text(board))
        return Picture(draw_still, (board, msg("A solution")), alt, text)

    async def _board(self, placed: Placed, guild_id: int | None) -> BoardView | None:
        with suppress(TableUnavailable):
            table = await self._tables.get(placed.run.table_id)
            board = self._as_seen_in(
                guild_id, self._tables.view(table, None).boards[0], placed.run.language
            )
            return replace(board, won=board.won and placed.place == 1, gauges=())
        return None

    def _as_seen_in(self, guild_id: int | None, board: BoardView, language: str) -> BoardView:
        """The daily puzzle allows words that a server has banned, so those are turned face down."""
        lexicon = self._lexicons.of(guild_id, self._tables.languages.get(language))
        return replace(board, grid=as_others_see(board.grid, lexicon))
