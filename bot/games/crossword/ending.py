"""Winning, going out, and the final ranking."""

from typing import Literal

from msgspec.structs import replace

from bot.games.contract import Seat, Standing, ranks
from bot.games.crossword import events
from bot.games.crossword.grid import largest_valid_part, words_of
from bot.games.crossword.referee import Referee
from bot.games.crossword.state import Board, Crossword, Outcome
from bot.games.text import longest_listed
from bot.words import Lexicon


def win(game: Crossword, seat: Seat, lexicon: Lexicon, *, called: bool = True) -> Outcome:
    winners = game.playing if game.shared else [seat]
    return Outcome(finish(game, lexicon, winners), (events.Won(seat, called),))


def drop_out(game: Crossword, seat: Seat, why: Literal["rotten", "left"]) -> Crossword:
    """Put a player out. Their tiles return to the bunch, except any in a shared grid."""
    boards = (*game.boards[:seat], Board("", out=why), *game.boards[seat + 1 :])
    disputes = tuple(each for each in game.disputes if seat not in (each.owner, each.raised_by))
    review = None if game.review and game.review.caller == seat else game.review
    game = game.returning(game.boards[seat].tiles)
    was_playing = seat in game.playing
    game = replace(game, boards=boards, disputes=disputes, review=review)
    for constraint in game.options.constraints if was_playing else ():
        game = constraint.after_drop_out(game)
    return game


def go_rotten(game: Crossword, seat: Seat, bad: tuple[str, ...], lexicon: Lexicon) -> Outcome:
    for player in game.playing if game.shared else [seat]:
        game = drop_out(game, player, "rotten")
        game = game.with_board(player, replace(game.board(player), rotten_for=bad))
    rotten = Outcome(game, (events.WentRotten(seat, bad),))
    match game.playing:
        case []:
            return rotten.then(Outcome(finish(game, lexicon, [])))
        case [last]:
            return rotten.then(win(game, last, lexicon, called=False))
    return rotten


def finish(game: Crossword, lexicon: Lexicon, winners: list[Seat]) -> Crossword:
    """Rank everyone: the winner, then by largest valid part, then the rotten, then leavers."""
    standings = [_standing(game, seat, lexicon) for seat in range(len(game.boards))]
    merits = [
        (seat in winners, board.out is None, board.out != "left", standings[seat].points)
        for seat, board in enumerate(game.boards)
    ]
    result = tuple(
        replace(standings[seat], rank=rank, won=seat in winners)
        for seat, rank in enumerate(ranks(merits))
    )
    return replace(game, result=result, review=None, disputes=())


def _standing(game: Crossword, seat: Seat, lexicon: Lexicon) -> Standing:
    board, referee = game.board(seat), Referee.of(game, seat, lexicon)
    words = [word for word in words_of(board.grid) if word in referee]
    notes = board.notes
    coined = {
        word: notes.meanings[word]
        for word in words
        if word in notes.meanings and notes.authors.get(word, seat) == seat
    }
    if board.out:
        return Standing(0, False, 0, coined=coined)
    return Standing(
        rank=0,
        won=False,
        points=largest_valid_part(board.grid, {*words, *board.withdrawn}),
        longest_word=longest_listed(words, lexicon) if referee.uses_dictionary else "",
        coined=coined,
    )
