import os
from random import Random

import pytest
from msgspec.structs import replace

from bot.games.contract import Context
from bot.games.setanagrams.game import SetanagramsGame
from bot.games.setanagrams.grid import Grid
from bot.games.setanagrams.misses import Unknown
from bot.games.setanagrams.moves import Call
from bot.games.setanagrams.options import Ascending, ForPoints, Scoring, Size
from bot.games.setanagrams.state import Caller
from bot.players.contract import FIXED_LEVELS
from bot.players.history import History, Moment
from bot.players.reviews import setanagrams as reviews
from bot.players.reviews.setanagrams import review
from bot.players.setanagrams import LEVELS
from bot.players.simulation import play_out
from bot.words.lexicon import Lexicon, load_everyday, load_familiar, load_lexicon
from bot.words.word_list import WordList

GAMES = int(os.environ.get("REVIEWED_GAMES", "2"))
OPTIONS = {
    "setanagrams": [*map(ForPoints, Size), ForPoints(Size.THREE_BY_FIVE, Scoring.ALTERNATE)],
    "ascending": [Ascending(), Ascending(6)],
}
WORDS = Lexicon(WordList.of({"AT", "CAT", "CATS", "DOGS", "GOAT", "COAST", "GOATS", "COATED"}))


class Script:
    """A game for two, on a grid that is refilled only with Zs."""

    def __init__(self, tiles="CATSDOGEQQXX", options=None, lexicon=WORDS, **fields):
        options = options or ForPoints()
        self.game, self.lexicon = SetanagramsGame(type(options)), lexicon
        dealt = self.game.set_up(options, 2, 0, Context(0, lexicon)).state
        self.state = state = replace(dealt, grid=Grid(3, tiles), bag="Z" * 6, **fields)
        self.moments = [Moment(0, (), lambda: state)]

    def _note(self, seconds, outcome):
        self.state = outcome.state
        self.moments.append(Moment(seconds, outcome.events, lambda: outcome.state))
        return self

    def call(self, seconds, seat, word):
        context = Context(seconds, self.lexicon)
        return self._note(seconds, self.game.apply(self.state, seat, Call(word), context))

    def leave(self, seconds, seat):
        context = Context(seconds, self.lexicon)
        return self._note(seconds, self.game.leave(self.state, seat, context))

    def review(self):
        return review(History(self.game, 0, self.moments, self.lexicon))

    def suggested(self):
        return [chance.words for chance in self.review().chances]


@pytest.mark.parametrize("language", ["en", "es", "fr"])
@pytest.mark.parametrize("name", OPTIONS)
def test_the_rules_accept_every_suggestion_and_nobody_called_it(name, language):
    whole, suggestions = load_lexicon(language), 0
    everyday = load_everyday(whole.language)
    banned = frozenset(sorted(everyday)[::3])
    lexicons = [whole.without(banned), whole, whole.abridged_to(load_familiar(whole.language))]
    for seed in range(GAMES):
        random = Random(seed)
        options, lexicon = random.choice(OPTIONS[name]), lexicons[seed % 3]
        players = [LEVELS[each].decide for each in random.choices(FIXED_LEVELS, k=1 + seed % 4)]
        seat = random.randrange(len(players))
        game = SetanagramsGame(type(options))
        history = play_out(game, options, players, seed, lexicon, seat).history
        called = {word for score in history.view(len(history) - 1).scores for word in score.words}
        chances = review(history).chances
        words = [word for chance in chances for word in chance.words]
        assert len(chances) <= 3
        assert len(set(words) - called) == len(words)
        for grid, words, gain in chances:
            for word in words:
                after = history.view_after(grid.moment, [Call(word, careful=True)])
                assert after.scores[seat].words[-1] == word
                assert after.scores[seat].points - grid.view.scores[seat].points >= gain > 0
                assert word in everyday or len(word) == 1
                suggestions += 1
    assert suggestions >= GAMES


def test_a_game_with_no_moves_shows_the_best_word_of_the_deal():
    script = Script("CATSDOGQQXXZ")
    assert script.review().feat is None
    assert script.suggested() == [("COAST", "GOATS")]


def test_a_word_that_the_table_filters_is_passed_over():
    assert Script("CATSDOGQQXXZ", lexicon=WORDS.without({"COAST"})).suggested() == [("GOATS",)]


def test_a_word_that_a_rival_called_is_passed_over():
    assert Script("CATSDOGQQXXZ").call(9, 1, "COAST").suggested() == [("GOATS",)]


def test_a_word_worth_no_more_than_the_players_own_is_no_loss():
    assert Script("CATSDOGQQXXZ").call(9, 0, "CATS").suggested() == []


def test_ascending_suggests_a_word_for_the_players_own_rung():
    callers = (Caller(("A", "AT")), Caller(("A", "AT", "DOG")))
    assert Script(options=Ascending(), callers=callers).suggested() == [("CAT",)]


def test_the_time_on_a_rung_runs_on_through_a_rivals_calls():
    script = Script("AAAOCATSDOGE", Ascending()).call(4, 1, "A").call(9, 0, "A").call(12, 1, "AT")
    assert script.review().seconds_per_word == (9, 3)


def test_nothing_is_suggested_that_a_lock_out_would_have_refused():
    locked_out = Caller(locked_until=2, miss=Unknown("TSAC"))
    assert Script(callers=(locked_out, Caller())).suggested() == []


def test_nothing_is_suggested_from_after_the_player_left():
    script = Script("CATQQXXZZJJK").leave(5, 0)
    script.state = replace(script.state, grid=Grid(3, "COASTDOGSQQX"), result=None)
    assert script.call(9, 1, "DOGS").suggested() == []


@pytest.mark.parametrize(
    ("seconds", "word", "feat"),
    [
        (30, "COATED", reviews.Unbeaten("COATED")),
        (4, "CATS", reviews.QuickCall("CATS", 4)),
        (30, "CATS", reviews.OwnLongest("CATS")),
    ],
)
def test_the_praise_fits_the_call(seconds, word, feat):
    assert Script().call(seconds, 0, word).review().feat == feat
