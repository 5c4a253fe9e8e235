"""Amarillo's computer player against random legal play: `python -m benchmarks.amarillo`."""

from random import Random

from bot.games.amarillo.game import AmarilloGame
from bot.games.amarillo.mat import SIZE
from bot.games.amarillo.moves import Move, Options, Take
from bot.games.amarillo.view import View
from bot.players.amarillo import Skill
from bot.players.contract import Computer, Step
from bot.players.simulation import play_out
from bot.words import Lexicon, load_lexicon

GAMES = 200


def at_random(view: View, random: Random, lexicon: Lexicon) -> list[Step[Move]]:
    if view.placements:
        return [Step(random.choice(view.placements).move, 1)]
    mat = view.mats[view.seat or 0]
    (source, group), tiles = random.choice(list(view.offers.items()))
    line = random.choice([None, *(line for line in range(SIZE) if mat.room(line))])
    spare = "".join(random.sample(tiles, len(tiles)))[0 if line is None else mat.room(line) :]
    return [Step(Take(source, group, line, spare, anyway=True), 1)]


def main() -> None:
    wins, points = 0, [0, 0]
    for seed in range(GAMES):
        players: list[Computer] = [Skill().decide, at_random]
        ours, theirs = play_out(
            AmarilloGame(), Options(), players, seed, load_lexicon()
        ).state.result
        if ours.won and not theirs.won:
            wins += 1
        points = [points[0] + ours.points, points[1] + theirs.points]
    print(f"Won {wins} of {GAMES}, by {points[0] / GAMES:.0f} points to {points[1] / GAMES:.0f}")


if __name__ == "__main__":
    main()
