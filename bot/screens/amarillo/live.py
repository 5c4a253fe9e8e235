"""Amarillo as the live table shows it."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from bot.games.amarillo.conga import receive
from bot.games.amarillo.mat import COMPOST_SLOTS, EMPTY, SIZE, Mat, anagram_of, compost_cost
from bot.games.amarillo.moves import Event, Place, Take
from bot.games.amarillo.scoring import placements
from bot.games.amarillo.view import View
from bot.games.contract import Seat
from bot.games.groups import Group, Groups
from bot.games.tiles import without
from bot.screens.amarillo import drafts, wording
from bot.screens.amarillo.drafts import Draft
from bot.screens.markup import lines
from bot.screens.presenter import Scene
from bot.text import Text, as_markdown, msg
from bot.words import Lexicon


class _Source(Struct):
    name: Text
    #: The tiles that can be taken together, by group.
    offers: dict[Group, str]


class _Mat(Struct, rename="camel"):
    lines: Sequence[str]
    rows: list[list[str | None]]
    compost: str
    score: int
    #: How many tiles the fullest row of the grid holds.
    fullest_row: int
    has_minus_one: bool
    #: In Markdown: the latest round's score, term by term.
    sum: Text


class _Adjustment(Struct):
    """One of the taken tiles, and what a tap on it does."""

    letter: str
    label: Text
    #: What is composted after the tap.
    compost: str


class _Preview(Struct, rename="camel"):
    move: Take
    mat: _Mat
    #: Points lost to the compost and the -1 tile. Negative if the compost becomes a word.
    cost: int
    is_spoiled: bool
    #: In Markdown.
    text: Text
    kept: list[_Adjustment]
    composted: list[_Adjustment]
    #: The composted tiles again, for when a tap is to change their order.
    reorderings: list[_Adjustment]


class _Taking(Struct):
    """A turn to take tiles. The page sends each pick with `CHOOSE`: see `drafts.read_draft`."""

    decision: str
    destinations: list[str]
    #: What has been chosen so far: nothing, a source and a group, or those and a destination.
    picked: list[str]
    #: By destination, once a group is chosen.
    previews: dict[str, _Preview]


class _Placement(Struct):
    move: Place
    points: int
    #: In Markdown.
    text: Text


class _Scoring(Struct):
    decision: str
    line: int
    placements: list[_Placement]


class _Game(Struct, rename="camel"):
    round: int
    scored_round: int
    #: What wins, and when the game ends.
    goal: Text
    is_last_round: bool
    groups: Groups
    compost_slots: Sequence[int]
    #: The harvest, and then each tree. Empty while everyone scores, and at the end.
    sources: list[_Source]
    harvest_has_minus_one: bool
    #: By seat.
    mats: list[_Mat]
    movers: Sequence[Seat]
    #: None unless the reader is to take tiles.
    taking: _Taking | None
    #: None unless the reader has a line to score.
    scoring: _Scoring | None


PAGE_TYPES = {"Game": _Game, "GameEvent": Event}


def game(scene: Scene[View], seat: Seat | None) -> _Game:
    view = scene.view
    is_drafting = scene.is_open and view.to_take is not None
    return _Game(
        view.round,
        view.scored_round,
        wording.goal(view),
        view.is_last_round,
        view.groups,
        COMPOST_SLOTS,
        _sources(view) if is_drafting else [],
        view.first is None,
        [_mat(mat, view.first == number) for number, mat in enumerate(view.mats)],
        view.movers if scene.is_open else (),
        _taking(scene, seat) if seat is not None and is_drafting and view.to_take == seat else None,
        _scoring(view) if scene.is_open and view.placements else None,
    )


def _sources(view: View) -> list[_Source]:
    sources = [_Source(wording.source_name(number), {}) for number in range(len(view.sources))]
    for (source, group), tiles in view.offers.items():
        sources[source].offers[group] = tiles
    return sources


def _mat(mat: Mat, has_minus_one: bool) -> _Mat:
    rows = [[None if letter == EMPTY else letter for letter in row] for row in mat.rows]
    sum_of = as_markdown(wording.sum_of(mat))
    return _Mat(mat.lines, rows, mat.compost, mat.score, mat.fullest_row, has_minus_one, sum_of)


def _taking(scene: Scene[View], seat: Seat) -> _Taking:
    view, mat = scene.view, scene.view.mats[seat]
    destinations = drafts.destinations(mat)
    taking = _Taking(drafts.decision_id(view), list(destinations), [], {})
    if (draft := drafts.read_draft(view, mat, scene.choice, scene.lexicon)) is None:
        return taking
    taking.picked = [str(draft.source), str(draft.group)]
    for name, line in destinations.items():
        if draft.take and draft.take.line == line:
            take = draft.take
            taking.picked.append(name)
        else:
            take = draft.into(mat, line, scene.lexicon)
        taking.previews[name] = _preview(scene, seat, draft, take)
    return taking


def _preview(scene: Scene[View], seat: Seat, draft: Draft, take: Take) -> _Preview:
    view, mat, lexicon, compost = scene.view, scene.view.mats[seat], scene.lexicon, take.compost
    arrival = receive(mat, draft.tiles, take.line, compost, lexicon)
    kept = without(draft.tiles, compost)
    takes_minus_one = view.gives_minus_one(take.source)
    cost = compost_cost(arrival.mat.compost, lexicon) - compost_cost(mat.compost, lexicon)
    consequences = drafts.consequences(view, mat, take, arrival, lexicon)
    removals = [(letter, compost[:at] + compost[at + 1 :]) for at, letter in enumerate(compost)]
    return _Preview(
        take,
        _mat(arrival.mat, view.first == seat or takes_minus_one),
        cost + 1 if takes_minus_one else cost,
        bool(arrival.spoiled),
        as_markdown(lines(consequences, _best_score_text(arrival.mat, take.line, lexicon))),
        [_Adjustment(letter, wording.composting(letter), compost + letter) for letter in kept],
        [_keeping(mat, take.line, kept, letter, rest, lexicon) for letter, rest in removals],
        [_moving_to_end(letter, rest) for letter, rest in removals],
    )


def _keeping(
    mat: Mat, line: int | None, kept: str, letter: str, rest: str, lexicon: Lexicon
) -> _Adjustment:
    """Move a composted tile to the line. A full line swaps one out, to make a word if possible."""
    if line is not None and len(kept) < mat.room(line):
        return _Adjustment(letter, wording.keeping(letter), rest)
    others = [each for each in kept if each != letter]
    if line is None or not others:
        return _moving_to_end(letter, rest)
    overfull = mat.lines[line] + kept + letter
    out = next((each for each in others if anagram_of(without(overfull, each), lexicon)), others[0])
    return _Adjustment(letter, wording.swapping(letter, out), rest + out)


def _moving_to_end(letter: str, rest: str) -> _Adjustment:
    return _Adjustment(letter, wording.moving_to_end(letter), rest + letter)


def _best_score_text(mat: Mat, line: int | None, lexicon: Lexicon) -> Text:
    """A sentence on the most that a full line would score, ignoring the other lines."""
    if line is None or mat.room(line):
        return ""
    alone = replace(mat, lines=tuple(mat.lines[n] if n == line else "" for n in range(SIZE)))
    best = max(each.points for each in placements(alone, lexicon))
    return msg("On your grid as it is, the line scores up to **{points}**.", points=best)


def _scoring(view: View) -> _Scoring:
    offered = [
        _Placement(each.move, each.points, as_markdown(wording.placing_in_full(each)))
        for each in view.placements
    ]
    return _Scoring(drafts.decision_id(view), view.placements[0].row, offered)
