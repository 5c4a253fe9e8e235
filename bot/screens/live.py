"""What the live table's page shows one person."""

from typing import NamedTuple

from bot.games.contract import Seat
from bot.screens import lobby, turns
from bot.screens.blocks import Block, Button, Control, Row
from bot.screens.markup import small
from bot.screens.presenter import LiveBoard
from bot.screens.table import TableScreens, exits
from bot.tables.table import AnyTable, Phase


class LivePage(NamedTuple):
    #: None until the game starts.
    board: LiveBoard | None
    #: The lobby, or what the table has to say beside the board: votes, warnings and the result.
    notices: list[Block]
    menu: list[Button]
    #: A line for each of the table's recent events, or None where an event has none.
    news: list[str | None]


def live_page(screens: TableScreens, table: AnyTable, user_id: int) -> LivePage:
    seat, rules = table.people.get(user_id), Button("Rules", Control("rules", table.id))
    waiting = screens.why_waiting(table)
    if table.phase is Phase.LOBBY:
        return LivePage(None, [waiting, *screens.lobby(table, user_id)], [rules], [])
    if table.state is None:
        return LivePage(None, _ending(screens, table, seat), [], [])
    choice = screens.unfinished.choice(table.id, user_id)
    presenter, scene = screens.presenter(table), screens.scene(table, seat, choice)
    board = presenter.live_board(scene, seat)
    news = [screens.describe(table, scene, event) for event in table.recent]
    if not table.live:
        return LivePage(board, _ending(screens, table, seat), [rules], news)
    notices = [waiting, *board.notices, *screens.notices(table, scene, seat)]
    if screens.takes_turns(table) and not turns.status(table, scene, seat):
        # The turn's clock keeps its line, or the board would change size at every turn.
        notices += turns.status(table, scene, None) or [small("Waiting for the next turn.")]
    menu = [*board.menu, *screens.menu(table, scene, seat), rules, *_exits(table, seat)]
    return LivePage(board, notices, menu, news)


def _ending(screens: TableScreens, table: AnyTable, seat: Seat | None) -> list[Block]:
    if table.private:
        return screens.private_ending(table, seat or 0)
    if table.night:
        return [screens.ending(table), "🌙 The standings are in the game night's channel."]
    return [screens.ending(table), Row(Button("Rematch", Control("rematch", table.id)).primary())]


def _exits(table: AnyTable, seat: Seat | None) -> list[Button]:
    if seat is None:
        return []
    is_host = table.players[seat].user_id == table.host_id and not table.private
    return [*exits(table), *(lobby.host_buttons(table) if is_host else ())]
