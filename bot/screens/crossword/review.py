"""The pages of a crossword game's review."""

from dataclasses import replace
from itertools import accumulate

from bot.games.crossword.grid import Grid as Tiles
from bot.games.crossword.view import View
from bot.games.tiles import spaced
from bot.players.hints.crossword import words_made
from bot.players.history import History
from bot.players.reviews.crossword import timeline
from bot.players.reviews.crossword.finding import Findings, Setback, Trouble, is_complete, review
from bot.players.reviews.crossword.suggesting import Suggestion
from bot.races.ghosts import Ghost
from bot.render.crossword_review import Grid, Runner, draw_moment, draw_overview
from bot.render.theme import printable
from bot.screens.blocks import Picture
from bot.screens.crossword import sketch
from bot.screens.crossword.panel import hand_line
from bot.screens.markup import bold, lines, marked, small
from bot.screens.presenter import Past, ReviewPage
from bot.text import Message, Text, abridged, duration, labelled, msg, plural, sentences

_LONG_WORD = 7


def pages(past: Past[View]) -> list[ReviewPage]:
    findings = review(past.history)
    moments = (_moment_page(past, each) for each in findings.setbacks)
    return [_overview(past, findings), *moments]


def _overview(past: Past[View], findings: Findings) -> ReviewPage:
    history, finish = past.history, findings.finish
    view, runners = history.view(findings.last_moment), _runners(past)
    seconds = history.seconds(min(findings.last_moment + 1, len(history) - 1))
    grid = _as_it_was(msg("Your last grid"), view, history.seat)
    if finish:
        grid = _as_suggested(msg("Your last grid, and a way on (yellow)"), finish, history.seat)
    count = len(findings.setbacks)
    text = lines(
        _ending(history, findings),
        marked("👍", praise) if (praise := _praise(past, findings)) else None,
        plural(
            "Next: the moment that cost you most.",
            "Next: the {count} moments that cost you most.",
            count,
        )
        if count
        else msg("I found no long stall, needless dump or slow rebuild."),
        _caveat(view) if finish else None,
    )
    tally = sentences(*(labelled(each.name, each.tiles[-1][1]) for each in runners))
    chart = msg(
        "A chart of tiles laid over {time}. At the end: {tally}.",
        time=duration(seconds),
        tally=tally,
    )
    alt = sentences(chart, labelled(grid.label, sketch.in_words(grid.board)))
    picture = Picture(draw_overview, (runners, seconds, grid), alt, lines(chart, _in_text(grid)))
    return ReviewPage([picture, text])


def _runners(past: Past[View]) -> list[Runner]:
    history, names = past.history, past.scene(0).drawn_names
    rivals = (
        Runner(name, timeline.line_of(history, seat).tiles)
        for seat, name in enumerate(names)
        if seat != history.seat
    )
    ghosts = (Runner(printable(name, msg("A ghost")), _line_of(each)) for name, each in past.ghosts)
    return [Runner(msg("You"), *timeline.line_of(history, history.seat)), *rivals, *ghosts]


def _line_of(ghost: Ghost) -> list[tuple[float, int]]:
    counts = accumulate(len(each.filled) - len(each.emptied) for each in ghost.trace)
    return [(0, 0), *zip((each.second for each in ghost.trace), counts, strict=True)]


def _ending(history: History[View], findings: Findings) -> Text:
    view, seat, finish = history.view(findings.last_moment), history.seat, findings.finish
    assert view.hand is not None
    if view.boards[seat].won:
        return msg("You laid every tile.") if not view.hand.tiles else ""
    if is_complete(history, findings.last_moment):
        return msg("Your crossword was complete when the game ended.")
    held = msg("You ended holding **{tiles}**.", tiles=spaced(view.hand.tiles))
    return sentences(held if view.hand.tiles else None, _advice(view, finish, seat))


def _praise(past: Past[View], findings: Findings) -> Message | None:
    history = past.history
    longest = max(findings.words, key=len, default="")
    if len(longest) >= _LONG_WORD:
        return msg("**{word}** put {count} tiles in one line.", word=longest, count=len(longest))
    seats = range(len(history.view(0).boards))
    peels = [len(timeline.line_of(history, seat).peels) for seat in seats]
    if len(peels) > 1 and 2 * peels[history.seat] > sum(peels) > 2:
        own = peels[history.seat]
        return msg("You set the pace, with {own} of the {all} peels.", own=own, all=sum(peels))
    awkward = history.lexicon.language.tile_set.hardest("".join(findings.words) or "A")
    if findings.words and awkward in "Q" + history.lexicon.language.tile_set.stash:
        word = next(each for each in findings.words if awkward in each)
        return msg("You found the {letter} a home, in **{word}**.", letter=awkward, word=word)
    if letter := findings.wise_dump:
        return msg("Dumping the {letter} was right: I see no easy place for it.", letter=letter)
    return msg("**{word}** was your longest word.", word=longest) if longest else None


def _moment_page(past: Past[View], setback: Setback) -> ReviewPage:
    history, suggestion = past.history, setback.suggestion
    view = history.view(setback.moment)
    grids = [_as_it_was(msg("As it was"), view, history.seat)]
    if suggestion:
        grids.append(
            _as_suggested(msg("What would have worked (yellow)"), suggestion, history.seat)
        )
    alt = sentences(*(labelled(each.label, sketch.in_words(each.board)) for each in grids))
    assert view.hand is not None
    text = lines(
        _trouble(view, setback),
        hand_line(view.hand) if view.hand.tiles else None,
        _remedy(history, setback),
        _caveat(view) if suggestion else None,
        small(msg("{time} into the game", time=duration(history.seconds(setback.moment)))),
    )
    picture = Picture(draw_moment, (grids,), alt, lines(*map(_in_text, grids)))
    return ReviewPage([picture, text], setback.puzzle)


def _trouble(view: View, setback: Setback) -> Message:
    time = duration(setback.seconds)
    match setback.trouble:
        case Trouble.STALL:
            return msg("⏳ **A stall:** your crossword didn't grow for {time}.", time=time)
        case Trouble.SLOW_CALL:
            return msg("⏳ **A late call:** your crossword stood complete for {time}.", time=time)
        case Trouble.DUMP:
            return msg(
                "♻️ **A dump that wasn't needed:** the {letter} had a place.", letter=setback.letter
            )
        case Trouble.REBUILD:
            return msg(
                "🧱 **A rebuild:** you took up {count} tiles, and it cost {time}.",
                count=setback.lifted,
                time=time,
            )


def _remedy(history: History[View], setback: Setback) -> Text:
    view, seat = history.view(setback.moment), history.seat
    calls = view.options.call_names.shown
    if setback.trouble is Trouble.SLOW_CALL:
        if view.bunch_is_low:
            return msg("Call **{call}**.", call=calls.bananas)
        return msg("Auto-peel, under More, calls **{call}** for you at once.", call=calls.peel)
    if view.hand and is_complete(history, setback.moment):
        call = calls.peel if view.hand.can_peel else calls.bananas
        return msg("It was complete already, and you could have called **{call}**.", call=call)
    if setback.trouble is Trouble.REBUILD and setback.suggestion is None:
        return msg("I found nothing simpler in everyday words.")
    may_dump = setback.suggestion is None and view.hand and view.hand.can_dump
    dump = msg("That is the time for **{call}**.", call=calls.dump) if may_dump else None
    return sentences(_advice(view, setback.suggestion, seat), dump)


def _advice(view: View, suggestion: Suggestion | None, seat: int) -> Message:
    if suggestion is None:
        return msg("I found nothing that would have worked in everyday words.")
    lifted, laid = suggestion.move.lifted, suggestion.move.laid
    words = _words(suggestion.after.boards[seat].grid, laid)
    if not lifted and suggestion.lays_all:
        return msg("Laying {words} would have used every tile.", words=words)
    if not lifted:
        return msg("You could have laid {words}.", words=words)
    taken_up = plural("{count} tile", "{count} tiles", len(lifted))
    if suggestion.lays_all:
        return msg(
            "Taking up {tiles} and laying {words} would have used them all.",
            tiles=taken_up,
            words=words,
        )
    return msg("You could have taken up {tiles}, and laid {words}.", tiles=taken_up, words=words)


def _words(grid: Tiles, laid: Tiles) -> Message:
    made = [bold(run.word) for run in words_made(grid, laid)]
    return abridged(made or list(laid.values()))


def _caveat(view: View) -> Text:
    if any(each.judges_meanings for each in view.options.constraints):
        return small(msg("I go by the letters alone: the meaning is for you to judge."))
    return ""


def _as_it_was(label: Text, view: View, seat: int) -> Grid:
    board = replace(view.boards[seat], latest=frozenset())
    return Grid(label, board, view.hand.tiles if view.hand else "")


def _as_suggested(label: Text, suggestion: Suggestion, seat: int) -> Grid:
    shown = _as_it_was(label, suggestion.after, seat)
    return shown._replace(board=replace(shown.board, latest=frozenset(suggestion.move.laid)))


def _in_text(grid: Grid) -> Message:
    return lines(bold(grid.label), sketch.in_text(grid.board))
