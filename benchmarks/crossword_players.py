"""The pace and the grids of crossword computers: `python -m benchmarks.crossword_players`.

Two players of one level play Classic with the full bunch. The baseline is the medium player with no
tidying.
"""

import statistics
import time
from dataclasses import replace

from bot.games.crossword.game import CrosswordGame
from bot.games.crossword.grid import Grid, box_around, runs
from bot.games.crossword.options import Options
from bot.players.contract import Level
from bot.players.crossword import LEVELS, Skill
from bot.players.simulation import play_out
from bot.words.lexicon import load_everyday, load_lexicon

GAMES = 30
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


if __name__ == "__main__":
    main()
