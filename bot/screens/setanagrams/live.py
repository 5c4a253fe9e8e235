"""Both kinds of Setanagrams, as the live table shows them."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from bot.games.contract import Seat
from bot.games.setanagrams.dealing import SECONDS_PER_GRID
from bot.games.setanagrams.events import Event
from bot.games.setanagrams.grid import GAP
from bot.games.setanagrams.misses import LOCK_OUT_SECONDS, Beaten
from bot.games.setanagrams.options import Ascending
from bot.games.setanagrams.view import View
from bot.screens.blocks import Button
from bot.screens.markup import lines
from bot.screens.presenter import Scene
from bot.screens.setanagrams import wording
from bot.text import Text, as_markdown


class _Grid(Struct):
    #: Goes up whenever the grid changes.
    number: int
    rows: int
    #: Column by column, with None for a gap.
    cells: list[str | None]
    fresh: Sequence[int]


_Status = Literal["won", "left", "passed", ""]


class _Score(Struct):
    seat: Seat
    points: int
    words: Sequence[str]
    status: _Status


class _MissButton(Struct):
    label: Text
    control: str
    argument: str


class _Miss(Struct, rename="camel"):
    #: In Markdown.
    text: Text
    lock_out_seconds: float
    remedy: _MissButton | None = None


class _Caller(Struct, rename="camel"):
    #: In Markdown.
    prompt: Text
    shortest: int
    #: What a word would earn, for each length that the player may call.
    gains: dict[int, Text]
    pass_label: Text
    has_passed: bool
    miss: _Miss | None


class _Game(Struct, rename="camel"):
    grid: _Grid
    #: None in Ascending, where the bag never runs out.
    bag: int | None
    #: In Markdown: what wins, and how the reader stands. Blank once the game is over.
    goal: Text
    #: Highest first.
    scores: list[_Score]
    #: The winning length in Ascending, and otherwise None.
    rungs: int | None
    #: None for a spectator, and once the game is over.
    caller: _Caller | None
    #: In Markdown: what happens at the deadline, or at the end, the best word that was missed.
    outlook: Text
    deadline: float | None
    #: How long the bar takes to run down.
    quiet_seconds: float


PAGE_TYPES = {"Game": _Game, "GameEvent": Event}


def page_game(scene: Scene[View], seat: Seat | None, miss_button: Button | None) -> _Game:
    view, options = scene.view, scene.view.options
    goal = lines(wording.what_wins(options), wording.standing(scene, seat))
    return _Game(
        _grid(view),
        None if isinstance(options, Ascending) else view.bag,
        as_markdown(goal) if scene.is_open else "",
        [_score(scene, each) for each in wording.by_score(view)],
        options.winning_length if isinstance(options, Ascending) else None,
        _caller(scene, seat, miss_button) if scene.is_open and seat is not None else None,
        as_markdown(wording.deadline_note(scene) if scene.is_open else wording.best_missed(view)),
        view.deadline if scene.is_open else None,
        SECONDS_PER_GRID,
    )


def _grid(view: View) -> _Grid:
    grid = view.grid
    cells = grid.cells.ljust(max(grid.columns * grid.rows, view.options.grid.tiles), GAP)
    letters = [None if letter == GAP else letter for letter in cells]
    return _Grid(view.grid_number, grid.rows, letters, grid.fresh)


def _score(scene: Scene[View], seat: Seat) -> _Score:
    score = scene.view.scores[seat]
    status: _Status = ""
    if score.won:
        status = "won"
    elif score.left:
        status = "left"
    elif scene.is_open and seat in scene.view.passed:
        status = "passed"
    return _Score(seat, score.points, score.words, status)


def _caller(scene: Scene[View], seat: Seat, miss_button: Button | None) -> _Caller:
    view, lengths = scene.view, scene.view.lengths(seat)
    return _Caller(
        as_markdown(wording.prompt(scene, seat)),
        lengths[0],
        {length: wording.gain(view.options, length) for length in lengths},
        wording.pass_label(view),
        seat in view.passed,
        _miss(scene, miss_button),
    )


def _miss(scene: Scene[View], button: Button | None) -> _Miss | None:
    if (miss := scene.view.miss) is None:
        return None
    text = as_markdown(wording.miss_note(scene, miss))
    seconds = 0 if isinstance(miss, Beaten) else LOCK_OUT_SECONDS
    if button is None:
        return _Miss(text, seconds)
    control = button.control
    return _Miss(text, seconds, _MissButton(button.label, control.name, control.argument))
