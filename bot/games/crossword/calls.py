"""Split, Peel, Dump and Bananas, and the other ways in which tiles change hands or a game ends."""

from typing import Literal

from msgspec.structs import replace

from bot.games.chance import Chance
from bot.games.contract import NotAWord, Refusal, Seat, Standing, ranks
from bot.games.crossword import events
from bot.games.crossword.grid import largest_valid_part, non_words, parts, runs
from bot.games.crossword.options import Length, Options
from bot.games.crossword.referee import not_in_dictionary, you_hold
from bot.games.crossword.state import Board, Crossword, Outcome
from bot.games.text import counted
from bot.games.tiles import TILE_SET, in_order, spaced, without
from bot.words import Lexicon

DUMP_DRAW = 3
QUICK_TILES_EACH = 5


def split(options: Options, players: int, seed: int) -> Outcome:
    shuffled, chance = Chance(seed).shuffled(TILE_SET)
    tiles = "".join(shuffled)
    each = 21 if players <= 4 else 15 if players <= 6 else 11
    hands = [tiles[seat * each : (seat + 1) * each] for seat in range(players)]
    rest = tiles[players * each :]
    size = {
        Length.FULL: len(rest),
        Length.HALF: len(rest) // 2,
        Length.QUICK: QUICK_TILES_EACH * players,
    }[options.length]
    boards = tuple(Board(in_order(hand)) for hand in hands)
    game = Crossword(options, chance, boards, bunch=rest[:size], boxed=rest[size:])
    return Outcome(game, (events.Split(each),))


def peel(game: Crossword, seat: Seat, lexicon: Lexicon) -> Outcome:
    if unfinished := why_incomplete(game, seat, lexicon):
        raise unfinished
    if game.bunch_is_low:
        raise Refusal("The bunch is too low to peel. Call /bananas!")
    for player in game.playing:
        drawn = game.boards[player].drawing(game.bunch[0])
        game = replace(game.with_board(player, drawn), bunch=game.bunch[1:])
    return Outcome(game, (events.Peeled(seat),))


def dump(game: Crossword, seat: Seat, letter: str) -> Outcome:
    board = game.boards[seat]
    if len(game.bunch) < DUMP_DRAW:
        raise Refusal(f"A dump needs {DUMP_DRAW} tiles in the bunch, and it has {len(game.bunch)}.")
    if letter not in list(board.hand):
        if letter in board.grid.values():
            raise Refusal(f"Your {letter} is on your grid. Lift it first, then dump it.")
        raise Refusal(f"You have no {letter} to dump. {you_hold(board.hand)}")
    kept = Board(
        without(board.hand, letter),
        board.grid,
        edition=board.edition + 1,
        auto_peel=board.auto_peel,
    )
    game = game.with_board(seat, kept.drawing(game.bunch[:DUMP_DRAW]))
    game = replace(game, bunch=game.bunch[DUMP_DRAW:]).returning(letter)
    return Outcome(game, (events.Dumped(seat),))


def bananas(game: Crossword, seat: Seat, lexicon: Lexicon) -> Outcome:
    if not game.bunch_is_low:
        raise Refusal(
            f"Not yet: the bunch still has {counted(len(game.bunch), 'tile')}. "
            "Call /peel when your crossword is complete."
        )
    if unfinished := why_incomplete(game, seat, lexicon):
        raise unfinished
    if bad := non_words(game.boards[seat].grid, lexicon):
        return _go_rotten(game, seat, tuple(run.word for run in bad), lexicon)
    return Outcome(finish(game, lexicon, winner=seat), (events.Won(seat, called=True),))


def why_incomplete(game: Crossword, seat: Seat, lexicon: Lexicon) -> Refusal | None:
    """What stands between a player and a call. On their honour, their words don't."""
    board = game.boards[seat]
    if board.hand and board.hand == board.fresh:
        return Refusal(f"You have just drawn {spaced(board.hand)}. Lay that first.")
    if board.hand:
        return Refusal(f"Use all your tiles first. {you_hold(board.hand)}")
    if (pieces := len(parts(board.grid))) > 1:
        return Refusal(f"Your crossword is in {pieces} pieces. Join them up first.")
    if game.strict and (bad := [run.word for run in non_words(board.grid, lexicon)]):
        return NotAWord(f"{not_in_dictionary(bad)} Mend your crossword first.", bad)
    return None


def drop_out(game: Crossword, seat: Seat, why: Literal["rotten", "left"]) -> Crossword:
    return game.returning(game.boards[seat].tiles).with_board(seat, Board("", out=why))


def _go_rotten(game: Crossword, seat: Seat, bad: tuple[str, ...], lexicon: Lexicon) -> Outcome:
    game = drop_out(game, seat, "rotten")
    rotten = events.WentRotten(seat, bad)
    match game.playing:
        case []:
            return Outcome(finish(game, lexicon), (rotten,))
        case [last]:
            return Outcome(finish(game, lexicon, last), (rotten, events.Won(last, called=False)))
    return Outcome(game, (rotten,))


def finish(game: Crossword, lexicon: Lexicon, winner: Seat | None = None) -> Crossword:
    """Rank everyone: the winner, then by largest valid part, then the rotten, then leavers."""
    sizes = [largest_valid_part(board.grid, lexicon) for board in game.boards]
    merits = [
        (seat == winner, board.out is None, board.out != "left", sizes[seat])
        for seat, board in enumerate(game.boards)
    ]
    result = tuple(
        Standing(rank, seat == winner, sizes[seat], _longest_word(game.boards[seat], lexicon))
        for seat, rank in enumerate(ranks(merits))
    )
    return replace(game, result=result)


def _longest_word(board: Board, lexicon: Lexicon) -> str:
    return max((run.word for run in runs(board.grid) if run.word in lexicon), key=len, default="")
