"""Split: dealing the tiles, according to the options and the constraints."""

from itertools import accumulate, pairwise

from msgspec.structs import replace

from bot.games.chance import Chance
from bot.games.contract import Refusal
from bot.games.crossword.options import Length, Options
from bot.games.crossword.state import Board, Crossword, SharedGrid
from bot.games.tiles import holds, in_order, without
from bot.text import Message, msg
from bot.words.language import ENGLISH, Language

QUICK_TILES_EACH = 5
#: A race's tiles, with the hand. It is one player's share of a game for two.
RACE_TILES = {Length.QUICK: 26, Length.HALF: 46, Length.FULL: 72}


def tiles_each(players: int) -> int:
    return 21 if players <= 4 else 15 if players <= 6 else 11


def hand_sizes(options: Options, players: int) -> list[int]:
    given = dict(enumerate(options.hands))
    return [given.get(seat) or tiles_each(players) for seat in range(players)]


def deal(options: Options, players: int, seed: int, language: Language = ENGLISH) -> Crossword:
    game = _before_deal(options, players, seed, language)
    if options.puzzle:
        game, grid = _deal_given(game, options.puzzle, ""), dict(options.puzzle_grid)
        game = replace(game, boards=(Board(without(options.puzzle, grid.values()), grid),))
    elif tiles := options.race_tiles:
        game = _deal_given(game, in_order(tiles[: tiles_each(1)]), tiles[tiles_each(1) :])
        game = replace(game, options=replace(options, race_tiles=""), is_race=True)
    else:
        game = _deal_hands(game)
    for constraint in options.constraints:
        game = constraint.after_deal(game)
    return game


def tiles_in_play(options: Options, language: Language) -> str:
    """The language's tiles, in their usual order, less those that constraints set aside."""
    game = _before_deal(options, 1, 0, language)
    return without(language.tiles, game.boxed + game.stash)


def _before_deal(options: Options, players: int, seed: int, language: Language) -> Crossword:
    shared = SharedGrid() if options.is_team else None
    game = Crossword(options, Chance(seed), (Board(""),) * players, "", "", shared=shared)
    game = game.returning(language.tiles)
    for constraint in options.constraints:
        game = constraint.before_deal(game, language)
    return game


def _deal_given(game: Crossword, hand: str, bunch: str) -> Crossword:
    if len(game.boards) != 1:
        raise Refusal(msg("A puzzle is for one player."))
    if len(hand) < 2 or not holds(game.bunch, hand + bunch):
        raise Refusal(msg("A puzzle is a hand of two or more of this game's tiles."))
    boxed = game.boxed + without(game.bunch, hand + bunch)
    return replace(game, boards=(Board(hand),), bunch=bunch, boxed=boxed)


def _deal_hands(game: Crossword) -> Crossword:
    players = len(game.boards)
    sizes = hand_sizes(game.options, players)
    if sum(sizes) > len(game.bunch):
        raise Refusal(
            msg(
                "Those hands take {needed} tiles, and this game has only {tiles}.",
                needed=sum(sizes),
                tiles=len(game.bunch),
            )
        )
    hands = [game.bunch[start:end] for start, end in pairwise(accumulate(sizes, initial=0))]
    rest = game.bunch[sum(sizes) :]
    size = {
        Length.FULL: len(rest),
        Length.HALF: len(rest) // 2,
        Length.QUICK: QUICK_TILES_EACH * players,
    }[game.options.length]
    boards = tuple(Board(in_order(hand)) for hand in hands)
    return replace(game, boards=boards, bunch=rest[:size], boxed=game.boxed + rest[size:])


def objection(options: Options, players: int, language: Language = ENGLISH) -> Message | None:
    """Why the options can't be played, found by a trial deal since tile counts can matter."""
    try:
        game = deal(options, players, 0, language)
    except Refusal as refusal:
        return refusal.text
    objections = (constraint.objection(game) for constraint in game.options.constraints)
    return next(filter(None, objections), None)
