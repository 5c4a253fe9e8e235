"""Choose a built-in language's tiles by self-play: `python -m tools.tune_tiles es`.

Each candidate is derived from the language's everyday words. Two easy computer players race with
it, and its difficulty is how often they have to dump a tile or rebuild. The winner is the most
varied set, and then the one with the most natural share of vowels, that is no harder than the
published English one. Paste it into bot/words/language.py.
"""

import argparse
from collections import defaultdict
from dataclasses import replace
from itertools import product
from random import Random
from typing import Any

from bot.games.crossword import moves
from bot.games.crossword.game import CrosswordGame
from bot.games.crossword.options import Options
from bot.games.crossword.view import View
from bot.players.contract import Level, Step
from bot.players.crossword import LEVELS
from bot.players.simulation import play_out
from bot.words import Lexicon, load_lexicon
from bot.words.language import BUILT_IN, ENGLISH, Language
from bot.words.tile_set import TileSet, derive_tile_set, likely_vowel_tiles

#: The most varied first.
FLATTENINGS = (0.7, 0.8, 0.9, 1.0)
GAMES = 40


def difficulty(language: Language) -> float:
    """Dumps and rebuilds in a game."""
    # With no tidying, it lifts tiles only when it has to.
    skill, setbacks = replace(LEVELS[Level.EASY], tidyings=0), 0

    def decide(view: View, random: Random, lexicon: Lexicon) -> list[Step[Any]]:
        nonlocal setbacks
        steps = skill.decide(view, random, lexicon)
        setbacks += sum(isinstance(step.move, moves.Dump | moves.LiftTiles) for step in steps)
        return steps

    for seed in range(GAMES):
        play_out(CrosswordGame(), Options(), [decide] * 2, seed, load_lexicon(language))
    return setbacks / GAMES


def tune(language: Language) -> TileSet:
    words, target = language.word_list("everyday"), difficulty(ENGLISH)
    print(f"English: {target:.1f}")
    for flattening, vowels in product(FLATTENINGS, likely_vowel_tiles(words, language.alphabet)):
        tile_set = derive_tile_set(words, language.alphabet, flattening, vowels)
        found = difficulty(replace(language, tile_set=tile_set))
        print(f"Flattening {flattening}, {vowels} vowels: {found:.1f}", flush=True)
        if found <= target:
            return tile_set
    raise SystemExit("Every candidate is harder than English.")


def as_source(tile_set: TileSet) -> str:
    letters: defaultdict[int, str] = defaultdict(str)
    for letter, weight in tile_set.awkwardness.items():
        letters[weight] += letter
    awkwardness = " ".join(f"{letters[weight]}{weight}" for weight in sorted(letters))
    return (
        f"TileSet.parse(counts={tile_set.counts!r}, awkwardness={awkwardness!r}, "
        f"vowel_share={tile_set.vowel_share}, stash={tile_set.stash!r}, groups={tile_set.groups})"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=BUILT_IN.keys() - {ENGLISH.code})
    print(as_source(tune(BUILT_IN[parser.parse_args().language])))
