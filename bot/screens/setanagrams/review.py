"""The pages of a review: the player's own game, and then the words that nobody called."""

from collections.abc import Sequence
from typing import assert_never

from msgspec.structs import replace

from bot.games.contract import Seat
from bot.games.setanagrams.options import Ascending
from bot.games.setanagrams.view import View
from bot.players.reviews import setanagrams as reviews
from bot.players.reviews.setanagrams import Chance, Feat, Review
from bot.render.setanagrams import draw_missed_word
from bot.screens.blocks import Picture
from bot.screens.markup import lines, marked, small
from bot.screens.presenter import Past, ReviewPage, Scene
from bot.screens.setanagrams import wording
from bot.screens.setanagrams.pictures import words_picture
from bot.text import Message, duration, listed, msg, plural, sentences


def pages(past: Past[View]) -> list[ReviewPage]:
    history = past.history
    review = reviews.review(history)
    end = past.scene(len(history) - 1)
    return [
        _summary_page(end, history.seat, review),
        *(
            _chance_page(end, review, each, history.seconds(each.grid.moment))
            for each in review.chances
        ),
    ]


def _summary_page(end: Scene[View], seat: Seat, review: Review) -> ReviewPage:
    text = lines(
        sentences(_own_score(end.view, seat), _best_rival(end, seat)),
        msg("This review stops where you left the game.") if end.view.scores[seat].left else None,
        marked("👏", _praise(review.feat)) if review.feat else None,
        small(_what_follows(review.chances)),
    )
    return ReviewPage([words_picture(end, seat), text] if end.view.scores[seat].words else [text])


def _own_score(view: View, seat: Seat) -> Message:
    score = view.scores[seat]
    if not score.words:
        return msg("You called no words.")
    total = wording.score_text(view.options, score.points)
    if isinstance(view.options, Ascending):
        return msg("You reached **{rung}**.", rung=total)
    return plural(
        "You called {count} word, for **{points}**.",
        "You called {count} words, for **{points}**.",
        len(score.words),
        points=total,
    )


def _best_rival(end: Scene[View], seat: Seat) -> Message | None:
    view = end.view
    rival = next((each for each in wording.by_score(view) if each != seat), None)
    if rival is None or not view.scores[rival].words:
        return None
    score = wording.score_text(view.options, view.scores[rival].points)
    return msg("{name} reached {score}.", name=end.name(rival), score=score)


def _praise(feat: Feat) -> Message:
    match feat:
        case reviews.Unbeaten(word):
            return msg("No everyday word on its grid was worth more than **{word}**.", word=word)
        case reviews.LongestOfAll(word):
            return msg("Your **{word}** was longer than any rival's word.", word=word)
        case reviews.FirstToRung(word):
            return msg("You were first to rung {rung}, with **{word}**.", rung=len(word), word=word)
        case reviews.QuickCall(word, seconds):
            return msg("You spotted **{word}** in just {time}.", word=word, time=_time(seconds))
        case reviews.OwnLongest(word):
            return msg("Your best find was **{word}**.", word=word)
        case _:
            assert_never(feat)


def _what_follows(chances: Sequence[Chance]) -> Message:
    if not chances:
        return msg("I found no uncalled everyday word that would have done more for you.")
    return plural(
        "Next: {count} grid with an everyday word that nobody called.",
        "Next: {count} grids with everyday words that nobody called.",
        len(chances),
    )


def _chance_page(end: Scene[View], review: Review, chance: Chance, seconds_in: float) -> ReviewPage:
    options, (word, *others) = end.view.options, chance.words
    outcome: Message | None
    if isinstance(options, Ascending):
        worth = msg(
            "Nobody called **{word}**, which would have taken you to rung {rung}.",
            word=word,
            rung=len(word),
        )
        outcome = _time_on_rung(review.seconds_per_word[len(word) - 1])
    else:
        points = wording.score_text(options, options.points(len(word)))
        worth = msg("Nobody called **{word}**, worth **{points}**.", word=word, points=points)
        outcome = _what_was_called(end, chance)
    when = (
        msg("The grid as it was {time} into the game.", time=_time(seconds_in))
        if chance.grid.moment
        else msg("The grid as it was dealt.")
    )
    equals = msg("Just as good: {words}.", words=listed(others)) if others else None
    return ReviewPage([_picture(chance), lines(worth, equals, outcome, small(when))])


def _time_on_rung(seconds: float) -> Message | None:
    if seconds < 1:
        return None
    return msg("You needed a word of that length for {time} in all.", time=_time(seconds))


def _what_was_called(end: Scene[View], chance: Chance) -> Message | None:
    call, time = chance.grid.call, _time(chance.grid.seconds)
    if call is None:
        if chance.grid.seconds < 1:
            return None
        return msg("This grid stood for {time} without a call.", time=time)
    word, gain = call.word, wording.gain(end.view.options, len(call.word))
    if call.seat == end.view.seat:
        return msg("After {time}, you called {word} ({gain}).", time=time, word=word, gain=gain)
    name = end.name(call.seat)
    return msg(
        "After {time}, {name} called {word} ({gain}).", time=time, name=name, word=word, gain=gain
    )


def _time(seconds: float) -> Message:
    return duration(max(seconds, 1))


def _picture(chance: Chance) -> Picture:
    view, word = chance.grid.view, chance.words[0]
    grid = replace(view.grid, fresh=())
    alt = sentences(wording.grid_alt_text(grid), msg("Stars mark the tiles of {word}.", word=word))
    return Picture(draw_missed_word, (view.options, grid, word), alt, wording.grid_in_text(grid))
