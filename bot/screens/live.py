"""What the live table's page shows one person."""

from typing import NamedTuple

from bot.games.contract import Seat
from bot.screens import controls, lobby, turns
from bot.screens.blocks import Block, Button, Row
from bot.screens.markup import small
from bot.screens.presenter import LiveBoard
from bot.screens.results import replay_button, review_button
from bot.screens.table import TableScreens, challenge_button, exits
from bot.store.people import is_guest
from bot.tables.table import AnyTable, Phase
from bot.text import Text, msg

_GUEST_IS_LEFT_OUT = msg("Another game has opened. To join it, ask its host for a new link.")
_GUEST_WAITS = msg("If the others want a rematch, you can join it here.")


class LivePage(NamedTuple):
    #: None until the game starts.
    board: LiveBoard | None
    #: The lobby, or what the table has to say beside the board, such as the result. It may scroll.
    notices: list[Block]
    #: What the reader is asked, with its buttons. It never scrolls out of view.
    question: list[Block]
    menu: list[Button]
    #: A line for each of the table's recent events, or None where an event has none.
    news: list[Text | None]
    #: In a run: each ghost, as the board takes it.
    ghosts: tuple[object, ...] = ()


def live_page(
    screens: TableScreens, table: AnyTable, user_id: int, next_game: AnyTable | None = None
) -> LivePage:
    """Build the page. `next_game` is any newer table in a closed table's channel."""
    seat, rules = table.people.get(user_id), controls.RULES.button(msg("Rules"), table.id, None)
    waiting = screens.why_waiting(table)
    if table.phase is Phase.LOBBY or (table.run and table.state is None):
        return LivePage(None, [waiting, *screens.lobby(table, user_id)], [], [rules], [])
    forget = []
    if is_guest(user_id):
        forget.append(controls.FORGET_GUEST.button(msg("Forget me"), table.id, None))
    if table.state is None:
        return LivePage(None, *_ending(screens, table, seat, next_game), forget, [])
    choice = screens.unfinished.choice(table.id, user_id)
    presenter, scene = screens.presenter(table), screens.scene(table, seat, choice)
    board = presenter.live_board(scene, seat)
    news = [screens.describe(table, scene, event) for event in table.news.recent]
    ghosts = tuple(map(presenter.live_ghost, scene.ghosts))
    if not table.is_open:
        result, what_next = _ending(screens, table, seat, next_game)
        return LivePage(board, [*result, *board.notices], what_next, [rules, *forget], news, ghosts)
    must_use_chat = table.shared_options.chat_only and seat is not None
    chat_only = msg("This table is chat only, so play it in Discord.") if must_use_chat else ""
    notices = [waiting, chat_only, *board.notices, *screens.notices(table, scene, seat)]
    question = screens.question(table, scene, seat) or list(board.question)
    if screens.takes_turns(table) and not question:
        # The turn's clock keeps its line, or the board would change size at every turn.
        clock = turns.status(table, scene, seat) or turns.status(table, scene, None)
        notices += clock or [small(msg("Waiting for the next turn."))]
    menu = [*board.menu, *screens.menu(table, seat), rules, *_exits(table, seat)]
    return LivePage(board, notices, question, menu, news, ghosts)


def _ending(
    screens: TableScreens, table: AnyTable, seat: Seat | None, next_game: AnyTable | None
) -> tuple[list[Block], list[Block]]:
    """The result, and what to do next."""
    if table.private:
        blocks = screens.private_ending(table, seat or 0)
        buttons = (button for each in blocks if isinstance(each, Row) for button in each.buttons)
        return [each for each in blocks if not isinstance(each, Row)], [Row(*buttons)]
    looks = (review_button(table) if seat is not None else None, replay_button(table))
    if table.night:
        standings = msg("🌙 The standings are in the game night's channel.")
        return [screens.ending(table), standings], [Row(*looks)]
    if seat is not None and is_guest(user_id := table.players[seat].user_id):
        if table.state is None:
            return [screens.ending(table)], []
        is_invited = next_game and user_id in next_game.origin.invited
        waiting = _GUEST_IS_LEFT_OUT if next_game else _GUEST_WAITS
        said, buttons_for_next = _rematch(table, next_game) if is_invited else (waiting, [])
        return [screens.ending(table, with_records=False)], [said, Row(*buttons_for_next, *looks)]
    said, buttons_for_next = _rematch(table, next_game)
    return [screens.ending(table)], [said, Row(*buttons_for_next, *looks)]


def _rematch(table: AnyTable, next_game: AnyTable | None) -> tuple[Text, list[Button | None]]:
    control = controls.REMATCH(table.id)
    if next_game is None:
        return "", [Button(msg("Rematch"), control).primary(), challenge_button(table)]
    if next_game.phase is not Phase.LOBBY or next_game.variant != table.variant:
        return msg("Another game is being played in this channel now."), []
    host = next_game.names[next_game.people[next_game.host_id]]
    join = Button(msg("Join the rematch"), control).primary()
    return msg("🔁 **{name}** wants a rematch.", name=host), [join]


def _exits(table: AnyTable, seat: Seat | None) -> list[Button]:
    if seat is None:
        return []
    is_host = table.players[seat].user_id == table.host_id and not table.private
    return [*exits(table), *(lobby.host_buttons(table) if is_host else ())]
