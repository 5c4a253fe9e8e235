"""A crossword's review, of games that computers played. `REVIEWED_GAMES=200` is the long run."""

import os

import pytest
from msgspec.structs import replace

from bot.games.crossword import moves
from bot.games.crossword.grid import words_of
from bot.games.crossword.options import Length, Options
from bot.games.crossword.referee import Referee
from bot.players.contract import HANDS, Level, Paced, Step, slowed
from bot.players.crossword import LEVELS
from bot.players.crossword_pace import PACING, even_hands
from bot.players.reviews.crossword.finding import MOST_MOMENTS, review
from bot.players.simulation import play_out
from bot.variants import VARIANTS
from bot.words import load_lexicon
from bot.words.language import ENGLISH
from bot.words.lexicon import load_everyday

GAMES = int(os.environ.get("REVIEWED_GAMES", "1"))
CLASSIC = VARIANTS["classic"]
QUICK = Options(length=Length.QUICK)
