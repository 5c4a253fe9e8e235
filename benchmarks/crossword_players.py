"""The pace and the grids of crossword computers: `python -m benchmarks.crossword_players`.

Two players of one level play Classic with the full bunch. The baseline is the medium player with no
tidying. A first crossword is timed for one player, whose rival never peels.
"""

import math
import statistics
import time
from dataclasses import replace
from random import Random

from bot.games.contract import Context
from bot.games.crossword.game import CrosswordGame
from bot.games.crossword.grid import Grid, box_around, runs
from bot.games.crossword.options import Options
from bot.players.contract import Level
from bot.players.crossword import LEVELS, Skill
from bot.players.simulation import play_out
from bot.words.lexicon import load_everyday, load_lexicon

GAMES = 30
FIRST_HANDS = 300
UNTIDY = replace(LEVELS[Level.MEDIUM], tidyings=0)


def won_games(skill: Skill, players: int, games: int) -> list[tuple[float, Grid]]:
    """For each game that was won: its length in minutes, and the winner's grid."""
    won: list[tuple[float, Grid]] = []
    for seed in range(games):
        played = play_out(
            CrosswordGame(), Options(), [skill.decide] * players, seed, load_lexicon()
        )
        for board, standing in zip(played.state.boards, played.state.result or (), strict=False):
            if standing.won:
                won.append((played.table_seconds / 60, board.grid))
    return won


def first_crossword(skill: Skill, seed: int) -> float:
    """The minutes from the deal until its hand is empty. Infinite if it finds no move."""
    game, context, random = CrosswordGame(), Context(0, load_lexicon()), Random(seed)
    state, seconds = game.set_up(Options(), 2, seed, context).state, 0.0
    while (view := game.view(state, 0, context)).hand and view.hand.tiles:
        if not (plan := skill.decide(view, random, context.lexicon)):
            return math.inf
        for step in plan:
            state = game.apply(state, 0, step.move, context).state
            seconds += step.seconds
    return seconds / 60


def main() -> None:
    for name, skill in (("baseline", UNTIDY), *LEVELS.items()):
        started = time.process_time()
        minutes, grids = zip(*won_games(skill, 2, GAMES), strict=True)
        words = [run.word for grid in grids for run in runs(grid)]
        rows, columns = zip(*(map(len, box_around(grid)) for grid in grids), strict=True)
        print(
            f"{name}: {len(grids)} of {GAMES} won, in a median of {statistics.median(minutes):.1f} "
            f"minutes ({min(minutes):.1f} to {max(minutes):.1f}); "
            f"{statistics.mean(map(len, words)):.1f} letters a word, "
            f"{sum(len(word) == 2 for word in words) / len(words):.0%} of two letters, "
            f"{sum(word not in load_everyday() for word in words) / len(words):.1%} not everyday; "
            f"{statistics.median(columns):.0f} columns by {statistics.median(rows):.0f} rows; "
            f"{(time.process_time() - started) / GAMES:.1f} s of processor time a game",
            flush=True,
        )
        firsts = [first_crossword(skill, seed) for seed in range(FIRST_HANDS)]
        print(
            f"{name}: a first crossword takes a median of {statistics.median(firsts):.1f} minutes "
            f"({min(firsts):.1f} to {max(firsts):.1f}); "
            f"{sum(each > 8 for each in firsts)} of {FIRST_HANDS} take more than 8",
            flush=True,
        )


if __name__ == "__main__":
    main()
