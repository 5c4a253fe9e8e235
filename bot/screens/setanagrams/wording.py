"""The text of Setanagrams: events, missed calls, scores, and descriptions of the pictures."""

from typing import assert_never

from bot.games.contract import Seat
from bot.games.setanagrams import events, misses
from bot.games.setanagrams.dealing import SECONDS_PER_GRID
from bot.games.setanagrams.events import Cause
from bot.games.setanagrams.grid import GAP, Grid
from bot.games.setanagrams.options import Ascending, Options
from bot.games.setanagrams.view import View
from bot.games.text import FORBIDDEN, counted, listed, why_unknown
from bot.games.tiles import in_words, short_of, spaced
from bot.screens.markup import countdown, lines, small
from bot.screens.presenter import Scene

_CAUSES = {
    Cause.PASSES: "The table passed",
    Cause.TIME: f"{SECONDS_PER_GRID} seconds went by without a word",
    Cause.NO_WORD: "There was no word to call",
    Cause.TOP_RUNG: "That was the top rung",
    Cause.VOTE: "Play was stopped",
}


def news(scene: Scene[View], event: events.Event) -> str:
    match event:
        case events.Called(seat, word):
            return f"{scene.name(seat)} called **{word}** ({gain(scene.view.options, len(word))})"
        case events.Grew(cause):
            return f"{_CAUSES[cause]}, so the grid grew"
        case events.Redealt(cause):
            return f"{_CAUSES[cause]}, so the grid was dealt afresh"
        case events.Ended(cause):
            return f"{_CAUSES[cause]}, and the game is over"
        case _:
            assert_never(event)


def gain(options: Options, length: int) -> str:
    """What a word of this length earns."""
    if isinstance(options, Ascending):
        return f"rung {length}"
    return f"+{options.points(length)}"


def miss_note(scene: Scene[View], miss: misses.Miss) -> str:
    match miss:
        case misses.Beaten(word, None):
            return f"⏱️ Too late for {word}: the grid was dealt afresh. No penalty."
        case misses.Beaten(word, int(taker), taken_for):
            who = "you" if taker == scene.view.seat else scene.name(taker)
            return f"⏱️ Too late for {word}: {who} took its tiles for {taken_for}. No penalty."
        case misses.Unspellable(word, missing, tiles):
            had = [letter for letter in tiles if letter in missing]
            reason = short_of(word, missing, tiles)
            if had:
                reason += f" The grid had only {listed(in_words(''.join(had)))}."
        case misses.Unknown(word) if word in scene.allowed_words:
            return f"✅ {word} counts now."
        case misses.Unknown(word) if len(word) == 1:
            reason = f"The one-letter words are {listed(scene.language.one_letter_words)}."
        case misses.Unknown(word):
            reason = why_unknown([word], scene.lexicon)
        case _:
            reason = FORBIDDEN
    return f"🚫 {reason} That locked you out for {misses.LOCK_OUT_SECONDS} seconds."


def word_needed(view: View, seat: Seat) -> str:
    letters = counted(view.lengths(seat)[0], "letter")
    if isinstance(view.options, Ascending):
        return f"a word of exactly {letters}"
    return f"a word of {letters} or more"


def prompt(scene: Scene[View], seat: Seat) -> str:
    needed = word_needed(scene.view, seat)
    if 1 in scene.view.lengths(seat):
        return f"Call **{needed}**: {listed(scene.language.one_letter_words, 'or')}."
    return f"Call **{needed}**."


def pass_label(view: View) -> str:
    return "More tiles" if view.can_draw else "Pass"


def score_text(options: Options, points: int) -> str:
    if isinstance(options, Ascending):
        return f"rung {points} of {options.winning_length}"
    return counted(points, "point")


def what_wins(options: Options) -> str:
    if isinstance(options, Ascending):
        return f"The first word of **{options.winning_length} letters** wins."
    return "**Most points** wins, after the bag runs out."


def standing(scene: Scene[View], seat: Seat | None) -> str:
    """How a player stands against their best rival, or for a spectator, who leads."""
    view, scores = scene.view, scene.view.scores
    rivals = [each for each in by_score(view) if each != seat and not scores[each].left]
    if not rivals:
        return ""
    if not any(score.points for score in scores):
        return "Nobody has called a word yet."
    best = scores[rivals[0]].points
    if seat is None:
        leaders = [scene.name(each) for each in rivals if scores[each].points == best]
        return f"In the lead: {listed(leaders)}."
    lead, rival = scores[seat].points - best, scene.name(rivals[0])
    if lead == 0:
        return f"You are level with {rival}."
    gap = counted(abs(lead), "word" if isinstance(view.options, Ascending) else "point")
    return f"You are {gap} ahead of {rival}." if lead > 0 else f"You are {gap} behind {rival}."


def deadline_note(scene: Scene[View]) -> str:
    """What happens if nobody finds a word."""
    view = scene.view
    if not view.can_draw:
        consequence = "The bag is empty. The game ends"
    elif not view.grid.can_grow:
        consequence = "The grid is dealt afresh"
    else:
        consequence = "The grid grows"
    passes = ""
    if view.passed:
        passes = f" Passed: {len(view.passed)} of the {view.passes_needed} needed."
    when = countdown(scene.unix_time(view.deadline))
    return small(f"{consequence} {when}, unless a word is called.{passes}")


def recap(scene: Scene[View]) -> str:
    view = scene.view
    return lines(
        *(
            f"**{scene.name(seat)}:** {', '.join(view.scores[seat].words)}"
            for seat in by_score(view)
            if view.scores[seat].words
        ),
        best_missed(view),
    )


def best_missed(view: View) -> str:
    return f"The best word that everyone missed: **{view.best_missed}**" if view.best_missed else ""


def by_score(view: View) -> list[Seat]:
    scores = view.scores
    return sorted(range(len(scores)), key=lambda seat: (scores[seat].left, -scores[seat].points))


def grid_alt_text(grid: Grid) -> str:
    rows = "; ".join(spaced(line.replace(GAP, "")) or "empty" for line in grid.lines)
    return f"The grid, row by row: {rows}. {_new_tiles(grid)}".strip()


def grid_in_text(grid: Grid) -> str:
    return lines("```", *map(spaced, grid.lines), "```", _new_tiles(grid))


def _new_tiles(grid: Grid) -> str:
    return f"New: {spaced(grid.cells[cell] for cell in grid.fresh)}." if grid.fresh else ""
