"""The text of Setanagrams: events, missed calls, scores, and descriptions of the pictures."""

from typing import assert_never

from bot.games.contract import Seat
from bot.games.setanagrams import events, misses
from bot.games.setanagrams.dealing import SECONDS_PER_GRID
from bot.games.setanagrams.events import Cause
from bot.games.setanagrams.grid import GAP, Grid
from bot.games.setanagrams.options import Ascending, Options
from bot.games.setanagrams.view import View
from bot.games.text import FORBIDDEN, why_unknown
from bot.games.tiles import in_words, short_of, spaced
from bot.screens.markup import countdown, lines, marked, small
from bot.screens.presenter import Scene
from bot.text import Message, Text, in_context, joined, listed, markup, msg, plural, sentences

_GREW = {
    Cause.PASSES: msg("The table passed, so the grid grew"),
    Cause.TIME: msg(
        "{seconds} seconds went by without a word, so the grid grew", seconds=SECONDS_PER_GRID
    ),
    Cause.NO_WORD: msg("There was no word to call, so the grid grew"),
}
_REDEALT = {
    Cause.PASSES: msg("The table passed, so the grid was dealt afresh"),
    Cause.TIME: msg(
        "{seconds} seconds went by without a word, so the grid was dealt afresh",
        seconds=SECONDS_PER_GRID,
    ),
    Cause.NO_WORD: msg("There was no word to call, so the grid was dealt afresh"),
}
_ENDED = {
    Cause.PASSES: msg("The table passed, and the game is over"),
    Cause.TIME: msg(
        "{seconds} seconds went by without a word, and the game is over", seconds=SECONDS_PER_GRID
    ),
    Cause.NO_WORD: msg("There was no word to call, and the game is over"),
    Cause.TOP_RUNG: msg("That was the top rung, and the game is over"),
    Cause.VOTE: msg("Play was stopped, and the game is over"),
}


def news(scene: Scene[View], event: events.Event) -> Message:
    match event:
        case events.Called(seat, word):
            earned = gain(scene.view.options, len(word))
            return msg(
                "{name} called **{word}** ({gain})", name=scene.name(seat), word=word, gain=earned
            )
        case events.Grew(cause):
            return _GREW[cause]
        case events.Redealt(cause):
            return _REDEALT[cause]
        case events.Ended(cause):
            return _ENDED[cause]
        case _:
            assert_never(event)


def gain(options: Options, length: int) -> Message:
    """What a word of this length earns."""
    if isinstance(options, Ascending):
        return msg("rung {rung}", rung=length)
    return markup("+{points}", points=options.points(length))


def miss_note(scene: Scene[View], miss: misses.Miss) -> Message:
    match miss:
        case misses.Beaten():
            return marked("⏱️", _too_late(scene, miss))
        case misses.Unspellable(word, missing, tiles):
            reason = short_of(word, missing, tiles)
            if had := "".join(letter for letter in tiles if letter in missing):
                only = msg("The grid had only {tiles}.", tiles=listed(in_words(had)))
                reason = sentences(reason, only)
        case misses.Unknown(word) if word in scene.allowed_words:
            return marked("✅", msg("{word} counts now.", word=word))
        case misses.Unknown(word) if len(word) == 1:
            words = listed(scene.language.one_letter_words)
            reason = msg("The one-letter words are {words}.", words=words)
        case misses.Unknown(word):
            reason = why_unknown([word], scene.lexicon)
        case _:
            reason = FORBIDDEN
    penalty = msg("That locked you out for {seconds} seconds.", seconds=misses.LOCK_OUT_SECONDS)
    return marked("🚫", sentences(reason, penalty))


def _too_late(scene: Scene[View], miss: misses.Beaten) -> Message:
    if miss.taker is None:
        return msg("Too late for {word}: the grid was dealt afresh. No penalty.", word=miss.word)
    if miss.taker == scene.view.seat:
        return msg(
            "Too late for {word}: you took its tiles for {other}. No penalty.",
            word=miss.word,
            other=miss.taken_for,
        )
    return msg(
        "Too late for {word}: {name} took its tiles for {other}. No penalty.",
        word=miss.word,
        name=scene.name(miss.taker),
        other=miss.taken_for,
    )


def word_needed(view: View, seat: Seat) -> Message:
    length = view.lengths(seat)[0]
    if isinstance(view.options, Ascending):
        return plural(
            "A word of exactly {count} letter", "A word of exactly {count} letters", length
        )
    return msg("A word of {least} letters or more", least=length)


def prompt(scene: Scene[View], seat: Seat) -> Message:
    length = scene.view.lengths(seat)[0]
    if not isinstance(scene.view.options, Ascending):
        return msg("Call **a word of {least} letters or more**.", least=length)
    if length == 1:
        words = listed(scene.language.one_letter_words, "or")
        return msg("Call **a word of exactly 1 letter**: {words}.", words=words)
    return msg("Call **a word of exactly {length} letters**.", length=length)


def pass_label(view: View) -> Message:
    return msg("More tiles") if view.can_draw else msg("Pass")


def score_text(options: Options, points: int) -> Message:
    if isinstance(options, Ascending):
        return msg("rung {rung} of {rungs}", rung=points, rungs=options.winning_length)
    return plural("{count} point", "{count} points", points)


def what_wins(options: Options) -> Message:
    if isinstance(options, Ascending):
        return msg("The first word of **{length} letters** wins.", length=options.winning_length)
    return msg("**Most points** wins, after the bag runs out.")


def standing(scene: Scene[View], seat: Seat | None) -> Text:
    """How a player stands against their best rival, or for a spectator, who leads."""
    view, scores = scene.view, scene.view.scores
    rivals = [each for each in by_score(view) if each != seat and not scores[each].left]
    if not rivals:
        return ""
    if not any(score.points for score in scores):
        return msg("Nobody has called a word yet.")
    best = scores[rivals[0]].points
    if seat is None:
        leaders = [scene.name(each) for each in rivals if scores[each].points == best]
        return msg("In the lead: {names}.", names=listed(leaders))
    lead, rival = scores[seat].points - best, scene.name(rivals[0])
    if lead == 0:
        return msg("You are level with {name}.", name=rival)
    if isinstance(view.options, Ascending):
        gap = plural("{count} word", "{count} words", abs(lead))
    else:
        gap = plural("{count} point", "{count} points", abs(lead))
    if lead > 0:
        return msg("You are {gap} ahead of {name}.", gap=gap, name=rival)
    return msg("You are {gap} behind {name}.", gap=gap, name=rival)


def deadline_note(scene: Scene[View]) -> Text:
    """What happens if nobody finds a word."""
    view = scene.view
    when = countdown(scene.unix_time(view.deadline))
    if not view.can_draw:
        outlook = msg("The bag is empty. The game ends {when}, unless a word is called.", when=when)
    elif not view.grid.can_grow:
        outlook = msg("The grid is dealt afresh {when}, unless a word is called.", when=when)
    else:
        outlook = msg("The grid grows {when}, unless a word is called.", when=when)
    passes = msg(
        "Passed: {passed} of the {needed} needed.",
        passed=len(view.passed),
        needed=view.passes_needed,
    )
    return small(sentences(outlook, passes if view.passed else None))


def recap(scene: Scene[View]) -> Message:
    called = (
        msg("**{name}:** {words}", name=scene.name(seat), words=", ".join(words))
        for seat in by_score(scene.view)
        if (words := scene.view.scores[seat].words)
    )
    return lines(*called, best_missed(scene.view))


def best_missed(view: View) -> Text:
    if not view.best_missed:
        return ""
    return msg("The best word that everyone missed: **{word}**", word=view.best_missed)


def by_score(view: View) -> list[Seat]:
    scores = view.scores
    return sorted(range(len(scores)), key=lambda seat: (scores[seat].left, -scores[seat].points))


def grid_alt_text(grid: Grid) -> Message:
    empty = in_context("row of tiles", "empty")
    rows = joined("; ", (spaced(line.replace(GAP, "")) or empty for line in grid.lines))
    return sentences(msg("The grid, row by row: {rows}.", rows=rows), _new_tiles(grid))


def grid_in_text(grid: Grid) -> Message:
    rows = "\n".join(map(spaced, grid.lines))
    return lines(markup(f"```\n{rows}\n```"), _new_tiles(grid))


def _new_tiles(grid: Grid) -> Message | None:
    if not grid.fresh:
        return None
    return msg("New: {tiles}.", tiles=spaced(grid.cells[cell] for cell in grid.fresh))
