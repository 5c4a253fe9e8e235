"""Who should be told of a peel or of the last tiles, because they may not be watching."""

from msgspec.structs import replace

from bot.games.contract import Seat
from bot.games.crossword.events import Peeled
from bot.games.crossword.state import Board, Crossword, Outcome

#: A player who hasn't moved for this long may have looked away.
SECONDS_UNTIL_WAITING = 45


def with_alerts(before: Crossword, played: Outcome, mover: Seat, now: float) -> Outcome:
    """Alert waiting players to a peel, once until they move, and everyone to the last tiles."""
    game = played.state
    peeled = any(isinstance(event, Peeled) for event in played.events)
    last_tiles = game.bunch_is_low and not before.bunch_is_low

    def updated(seat: Seat, board: Board) -> Board:
        if seat == mover:
            return replace(board, waiting_from=round(now) + SECONDS_UNTIL_WAITING)
        if not board.out and (last_tiles or (peeled and _is_waiting(before.boards[seat], now))):
            return replace(board, alerts=board.alerts + 1, waiting_from=None)
        return board

    boards = tuple(updated(*each) for each in enumerate(game.boards))
    return Outcome(replace(game, boards=boards), played.events)


def _is_waiting(board: Board, now: float) -> bool:
    return board.waiting_from is not None and (not board.hand or now >= board.waiting_from)
