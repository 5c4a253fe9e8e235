"""Words that counted when they were laid, and that the server has since stopped allowing."""

from msgspec.structs import replace

from bot.games.contract import Seat
from bot.games.crossword.grid import words_of
from bot.games.crossword.referee import Referee
from bot.games.crossword.state import Crossword
from bot.words import Lexicon


def note_withdrawn(game: Crossword, before: Lexicon, after: Lexicon) -> Crossword:
    """Record the laid words that have stopped counting, and alert their owners."""
    for seat in game.playing:
        board = game.board(seat)
        earlier, now = Referee.of(game, seat, before), Referee.of(game, seat, after)
        if lost := [word for word in words_of(board.grid) if word in earlier and word not in now]:
            withdrawn = tuple(dict.fromkeys((*board.withdrawn, *lost)))
            game = game.with_board(
                seat, replace(board, withdrawn=withdrawn, alerts=board.alerts + 1)
            )
    return game


def withdrawn_on_grid(game: Crossword, seat: Seat, lexicon: Lexicon) -> tuple[str, ...]:
    """The withdrawn words that a player has yet to move or lift."""
    if not game.boards[seat].withdrawn:
        return ()
    board, referee = game.board(seat), Referee.of(game, seat, lexicon)
    laid = words_of(board.grid)
    return tuple(word for word in board.withdrawn if word in laid and word not in referee)
