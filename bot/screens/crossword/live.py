"""A crossword game as the live table shows it."""

from collections.abc import Sequence
from math import ceil
from typing import Literal

from msgspec import Struct

from bot.games.contract import Seat
from bot.games.crossword import events
from bot.games.crossword.call_names import Calls
from bot.games.crossword.claims import claim_name
from bot.games.crossword.constraints import is_judged
from bot.games.crossword.grid import Cell, Grid
from bot.games.crossword.view import BoardView, HandView, View
from bot.games.text import as_written
from bot.races.ghosts import GhostAt
from bot.screens.blocks import Block, Button, Row
from bot.screens.crossword import controls, ghosts, judging, news, rivals, sketch
from bot.screens.crossword.constraints import screens_of
from bot.screens.crossword.panel import constraint_menus, withdrawn_notice
from bot.screens.markup import bold, dotted, marked
from bot.screens.presenter import LiveBoard, Scene
from bot.text import Text, as_markdown, labelled, msg, plural, sentences


class _Note(Struct, rename="camel"):
    """A claim or a definition, for whoever looks at that grid."""

    #: In Markdown.
    text: Text
    #: For a claim: its name, its id in a press, and whether the table has yet to rule on it.
    claim: Text = ""
    tag: str = ""
    is_open: bool = False


class _Crossword(Struct, rename="camel"):
    grid: Grid
    hand_size: int
    #: Tiles that spell nothing or were voted down, and tiles that aren't joined to the rest.
    bad: list[Cell]
    loose: list[Cell]
    outline: list[Cell]
    #: How the grid stands against the constraints, in Markdown.
    summary: Text
    notes: list[_Note]
    out: Literal["rotten", "left"] | None
    won: bool


class _Edit(Struct):
    laid: Grid
    lifted: Grid


class _Hand(Struct, rename="camel"):
    tiles: str
    fresh: str
    #: The last few edits that Undo would reverse, oldest first.
    edits: list[_Edit]
    can_dump: bool
    can_call: bool
    #: Why the player can't call, once their hand is empty.
    hindrance: Text | None


class _Game(Struct, rename="camel"):
    #: By seat.
    boards: list[_Crossword]
    #: None for a spectator, and for a player who is out.
    hand: _Hand | None
    #: None in a puzzle.
    bunch: int | None
    #: The next call is Bananas.
    is_last_stretch: bool
    is_shared: bool
    peel_name: Text
    dump_name: Text
    bananas_name: Text
    #: The seat whose crossword is under review.
    under_review: Seat | None
    #: What wins, and how far off that is.
    goal: Text
    #: The seats whose claims the reader may challenge, and those whose claims they may explain.
    may_challenge: list[Seat]
    may_explain: list[Seat]


class _Ghost(Struct, rename="camel"):
    """It has a part of the page to itself, so that the runner's own moves don't send it again."""

    name: Text
    cells: list[Cell]
    status: Text
    has_finished: bool


PAGE_TYPES = {"Game": _Game, "Ghost": _Ghost}
LAY_EVERY_TILE = msg("Lay every tile in one crossword")


def live_board(
    scene: Scene[View], seat: Seat | None, extras: Sequence[Button], goal: Text
) -> LiveBoard:
    view, options = scene.view, scene.view.options
    hand = None if seat is None or view.boards[seat].out else view.hand
    may_judge = scene.is_open and seat is not None and view.boards[seat].out != "left"
    judged = range(len(view.boards) if may_judge and is_judged(options) else 0)
    game = _Game(
        [public_board(scene, board) for board in view.boards],
        _hand(hand) if hand else None,
        None if options.puzzle else view.bunch,
        view.bunch_is_low,
        options.is_team,
        options.call_names.shown.peel,
        options.call_names.shown.dump,
        options.call_names.shown.bananas,
        view.review.caller if view.review else None,
        goal if scene.is_open else "",
        [owner for owner in judged if owner != seat or options.is_team],
        [owner for owner in judged if owner == seat or options.is_team],
    )
    ruling = _latest_ruling(scene)
    if not scene.is_open:
        return LiveBoard("crossword", game, notices=[ruling])
    if view.review:
        question = judging.review_question(scene, view.review, seat)
        return LiveBoard("crossword", game, notices=[ruling], question=question)
    if hand is None:
        why_out = "" if seat is None else rivals.who_is_out(scene, seat)
        return LiveBoard("crossword", game, notices=[ruling, why_out])
    # Typing is the way to play with a screen reader on a phone, which can't drag.
    typed = [
        controls.WORD.button(msg("Type a word"), scene.table_id),
        controls.LIFT.button(msg("Take back a word"), scene.table_id),
    ]
    notices = [ruling, withdrawn_notice(hand)]
    return LiveBoard("crossword", game, _tools(scene, hand), notices, [*typed, *extras])


def live_ghost(ghost: GhostAt) -> _Ghost:
    status = dotted(ghosts.progress(ghost), ghosts.peels(ghost))
    return _Ghost(ghost.name, sorted(ghost.shape.cells), status, ghost.seconds is not None)


def goal_of(view: View) -> Text:
    if view.options.puzzle:
        return LAY_EVERY_TILE
    bananas = view.options.call_names.shown.bananas
    if view.is_race and view.bunch_is_low:
        return msg("Last tiles: lay them, and call {call}", call=bananas)
    if view.is_race:
        return plural(
            "{count} more tile, then {call}",
            "{count} more tiles, then {call}",
            view.bunch,
            call=bananas,
        )
    is_team = view.options.is_team
    if view.bunch_is_low and is_team:
        return msg("Last tiles: empty every hand to win")
    if view.bunch_is_low:
        return msg("Last tiles: first to finish wins")
    playing = max(sum(not board.out for board in view.boards), 1)
    # A team's last tiles go round as far as they can.
    peels = ceil(view.bunch / playing) if is_team else view.bunch // playing
    if (call := view.options.call_names.peel) != Calls().peel:
        return _goal_with_own_call(call.lower(), peels, is_team)
    if is_team:
        return plural(
            "{count} peel, then empty every hand to win",
            "{count} peels, then empty every hand to win",
            peels,
        )
    return plural(
        "{count} peel, then first to finish wins", "{count} peels, then first to finish wins", peels
    )


def _goal_with_own_call(call: str, peels: int, is_team: bool) -> Text:
    if is_team:
        return plural(
            "{count} {call}, then empty every hand to win",
            "{count} {call}s, then empty every hand to win",
            peels,
            call=call,
        )
    return plural(
        "{count} {call}, then first to finish wins",
        "{count} {call}s, then first to finish wins",
        peels,
        call=call,
    )


def _latest_ruling(scene: Scene[View]) -> Text:
    """The outcome of a vote, until there is other news."""
    match scene.recent:
        case [*_, events.Judged() as ruling] | [*_, events.Judged() as ruling, events.Won()]:
            return marked("🗳️", news.describe(scene, ruling))
        case [*_, events.Judged() as ruling, events.PlayResumed() as resumed]:
            told = sentences(news.describe(scene, ruling), news.describe(scene, resumed))
            return marked("🗳️", told)
    return ""


def _tools(scene: Scene[View], hand: HandView) -> list[Block]:
    remedy = hand.hindrance.remedy if hand.hindrance else None
    judged = is_judged(scene.view.options)
    buttons = Row(
        scene.move(*remedy) if remedy else None,
        judging.challenge_button(scene, hand.seat) if judged else None,
    )
    return [buttons, *constraint_menus(scene, hand, scene.view.boards[hand.seat])]


def public_board(scene: Scene[View], board: BoardView) -> _Crossword:
    bad = board.voted_down.union(board.hidden, *(run.cells for run in board.non_words))
    summary: Text = sketch.constraint_summary(board)
    for screen in screens_of(scene.view.options):
        summary = screen.live_summary(summary)
    return _Crossword(
        board.grid,
        board.hand_size,
        sorted(bad),
        sorted(board.loose),
        sorted(board.outline.cells) if board.outline else [],
        as_markdown(summary),
        _notes(scene, board),
        board.out,
        board.won,
    )


def _notes(scene: Scene[View], board: BoardView) -> list[_Note]:
    claims, _ = judging.most_doubtful_first(scene, board)
    notes = [
        _Note(
            as_markdown(judging.entry(scene, board, each)),
            claim_name(each.claim),
            judging.tag(each.claim),
            is_open=each.stands is None,
        )
        for each in claims
    ]
    meanings = (labelled(bold(word), as_written(text)) for word, text in board.meanings.items())
    return notes + [_Note(as_markdown(each)) for each in meanings]


def _hand(hand: HandView) -> _Hand:
    return _Hand(
        hand.tiles,
        hand.fresh,
        [_Edit(edit.laid, edit.lifted) for edit in hand.edits],
        hand.can_dump,
        hand.can_peel or hand.can_call_bananas,
        hand.hindrance.reason if hand.hindrance and not hand.tiles else None,
    )
