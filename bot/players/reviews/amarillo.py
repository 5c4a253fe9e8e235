"""Where the hard computer would have played a game of Amarillo differently, and why."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import takewhile
from math import isclose
from random import Random

from bot.games.amarillo.conga import Arrival, receive
from bot.games.amarillo.mat import SIZE, Mat, column_of, compost_cost, runs_in
from bot.games.amarillo.moves import Move, Place, Placed, Take, Took
from bot.games.amarillo.scoring import Placement
from bot.games.amarillo.view import View
from bot.games.tiles import holds, without
from bot.players.amarillo import COST_OF_MINUS_ONE, LEVELS, WORTH_OF_A_LINE, Skill, worth_of_line
from bot.players.contract import Level
from bot.players.history import History
from bot.words import Lexicon
from bot.words.lexicon import load_basic, load_everyday

MOST_DIFFERENCES = 3
#: A smaller gap than this is a matter of taste.
_LEAST_GAP = 0.5
#: The gap that any difference but the greatest needs, to be shown.
_GAP_THAT_MATTERS = 2.0
_HARD, _MEDIUM = LEVELS[Level.HARD], LEVELS[Level.MEDIUM]


@dataclass(frozen=True)
class Taking:
    """A `Take`, and what it does to the mat."""

    move: Take
    tiles: str
    #: The tiles that go into the line.
    kept: str
    arrival: Arrival
    #: What the whole compost costs afterwards.
    compost_cost: int
    takes_minus_one: bool

    @property
    def line(self) -> int | None:
        return self.move.line if self.kept else None

    @property
    def line_tiles(self) -> str:
        """What the line holds afterwards."""
        return "" if self.line is None else self.arrival.mat.lines[self.line]

    @property
    def room(self) -> int:
        """How many tiles the line still needs. With no line, more than any line could."""
        return SIZE if self.line is None else self.arrival.mat.room(self.line)

    @property
    def completes(self) -> bool:
        return not self.room

    @property
    def compost_word(self) -> str:
        return "" if self.compost_cost else self.arrival.mat.compost


@dataclass(frozen=True)
class TakingTurn:
    #: The moment before the move, and the view then.
    moment: int
    view: View
    own: Taking
    computers: Taking
    #: How much better the computer's move is, roughly in points. It only ranks the turns.
    gap: float


@dataclass(frozen=True)
class ScoringTurn:
    """The choice of a letter and a cell. Its fields are as in `TakingTurn`."""

    moment: int
    view: View
    own: Placement
    computers: Placement
    gap: float


Turn = TakingTurn | ScoringTurn


class Reason(Enum):
    """A way in which the computer's move is better."""

    SPOILED_LINE = auto()
    DEAD_LINE = auto()
    COMPLETES_LINE = auto()
    NEARER_A_WORD = auto()
    CHEAPER_COMPOST = auto()
    COMPOST_WORD = auto()
    AVOIDS_MINUS_ONE = auto()
    MORE_POINTS = auto()
    OPEN_ROW = auto()
    OPEN_COLUMN = auto()


#: Each reason, with any words that the computer's move makes, or one that it leaves possible.
Reasons = dict[Reason, tuple[str, ...]]


@dataclass(frozen=True)
class Difference:
    turn: Turn
    reasons: Reasons
    #: The words that those reasons name, and that most people wouldn't know.
    rare_words: tuple[str, ...]


@dataclass(frozen=True)
class Review:
    own_moves: int
    lines_completed: int
    tiles_composted: int
    #: How many of the seat's moves were the computer's, or an earlier player's.
    moves_by_others: int
    #: The player's own turns, in order, less any that a later change of dictionary would alter.
    turns: tuple[Turn, ...]
    #: The greatest first.
    differences: tuple[Difference, ...]

    @property
    def takings(self) -> list[Taking]:
        return [turn.own for turn in self.turns if isinstance(turn, TakingTurn)]

    @property
    def placements(self) -> list[Placement]:
        return [turn.own for turn in self.turns if isinstance(turn, ScoringTurn)]

    @property
    def unbettered(self) -> int:
        """In how many turns the computer's move was the same, or no better."""
        return sum(turn.gap < _LEAST_GAP for turn in self.turns)


def review(history: History[View]) -> Review:
    seat = history.seat
    moves = [
        (number, history.own_move(number), event)
        for number in range(1, len(history))
        for event in history.events(number)
        if isinstance(event, Took | Placed) and event.seat == seat
    ]
    own = [(number, move, event) for number, move, event in moves if move is not None]
    took = [(number, event) for number, _, event in own if isinstance(event, Took)]
    turns = [turn for number, *played in own if (turn := _turn(history, number - 1, *played))]
    return Review(
        own_moves=len(own),
        lines_completed=sum(
            event.line is not None and not history.view(number).mats[seat].room(event.line)
            for number, event in took
        ),
        tiles_composted=sum(len(event.composted) for _, event in took),
        moves_by_others=len(moves) - len(own),
        turns=tuple(turns),
        differences=_greatest_differences(turns, history.lexicon),
    )


def _turn(history: History[View], moment: int, move: object, event: object) -> Turn | None:
    """None if the move wouldn't now do what it did, because the dictionary has changed since."""
    view, lexicon = history.view(moment), history.lexicon
    mat, offers = view.mats[history.seat], view.offers
    match move, event:
        case Take(source, group) as played, Took(composted=composted) if (source, group) in offers:
            own = _taking(view, mat, played, lexicon)
            if own.arrival.composted == composted:
                computers = _computers_taking(view, mat, lexicon)
                gap = _taking_gap(view, mat, own, computers, _HARD.words(lexicon))
                return TakingTurn(moment, view, own, computers, gap)
        case Place() as placed, Placed(points=points):
            ways: dict[Move, Placement] = {each.move: each for each in view.placements}
            if placed in ways and ways[placed].points == points:
                advised = ways[_move_of(_HARD, view, lexicon)]
                gap = _scoring_gap(view, ways[placed], advised, lexicon)
                return ScoringTurn(moment, view, ways[placed], advised, gap)
    return None


def _move_of(skill: Skill, view: View, lexicon: Lexicon) -> Move:
    [step] = skill.decide(view, Random(0), lexicon)
    return step.move


def _computers_taking(view: View, mat: Mat, lexicon: Lexicon) -> Taking:
    """The hard computer breaks a tie at random. Here, it goes to a move with everyday words."""

    def chosen_by(skill: Skill) -> Taking:
        move = _move_of(skill, view, lexicon)
        assert isinstance(move, Take)
        return _taking(view, mat, move, lexicon)

    def worth(taking: Taking) -> float:
        return _gain(mat, taking, _HARD.words(lexicon)) - _cost(taking)

    best, everyday = chosen_by(_HARD), chosen_by(_MEDIUM)
    return everyday if isclose(worth(everyday), worth(best)) else best


def _taking(view: View, mat: Mat, move: Take, lexicon: Lexicon) -> Taking:
    tiles = view.offers[move.source, move.group]
    arrival = receive(mat, tiles, move.line, move.compost, lexicon)
    kept = "" if move.line is None else without(tiles, move.compost)[: mat.room(move.line)]
    cost = compost_cost(arrival.mat.compost, lexicon)
    return Taking(move, tiles, kept, arrival, cost, view.gives_minus_one(move.source))


def _gain(mat: Mat, taking: Taking, words: Lexicon) -> float:
    if (line := taking.line) is None:
        return 0
    return worth_of_line(taking.arrival.mat, line, words) - worth_of_line(mat, line, words)


def _cost(taking: Taking) -> float:
    return taking.compost_cost + (COST_OF_MINUS_ONE if taking.takes_minus_one else 0)


def _taking_gap(view: View, mat: Mat, own: Taking, computers: Taking, words: Lexicon) -> float:
    """The computer's own measure, corrected for how lines score.

    Any full line puts one tile on the grid, and after the last round no other line counts.
    """

    def gain(taking: Taking) -> float:
        if not view.is_last_round:
            return _gain(mat, taking, words)
        return WORTH_OF_A_LINE if taking.completes else 0

    lines = 0 if own.completes and computers.completes else gain(computers) - gain(own)
    return lines + _cost(own) - _cost(computers)


def _scoring_gap(view: View, own: Placement, computers: Placement, lexicon: Lexicon) -> float:
    """The computer's own measure, but for the bonus and the end, which it doesn't plan for."""
    if _has_gibberish(computers, lexicon) and not _has_gibberish(own, lexicon):
        return 0
    if view.is_last_round:
        return computers.points - own.points
    words = _HARD.words(lexicon)
    return _HARD.worth_of_placement(computers, words) - _HARD.worth_of_placement(own, words)


def _has_gibberish(placement: Placement, lexicon: Lexicon) -> bool:
    return any(run not in lexicon for run in runs_in(placement.rows))


class _ShortWords:
    """The table's words that fit in a line."""

    def __init__(self, lexicon: Lexicon) -> None:
        basic, everyday = load_basic(lexicon.language), load_everyday(lexicon.language)
        self._words = sorted(
            lexicon.up_to(SIZE),
            key=lambda word: (word not in basic.listed, word not in everyday.listed, word),
        )

    def for_line(self, taking: Taking) -> str:
        """A word that the line could become, an everyday one if possible. Blank if none."""
        tiles = taking.line_tiles
        length = len(tiles) + taking.room
        return self._first(lambda word: len(word) == length and holds(word, tiles))

    def for_cells(self, cells: str) -> str:
        """The same for a row or a column, whose empty cells are dots."""
        return self._first(re.compile(cells).fullmatch)

    def _first(self, fits: Callable[[str], object]) -> str:
        return next(filter(fits, self._words), "")


def _greatest_differences(turns: list[Turn], lexicon: Lexicon) -> tuple[Difference, ...]:
    """The greatest, and then others that matter. Those that need no rare word teach the most."""
    differences = _differences(sorted(turns, key=lambda turn: -turn.gap), lexicon)
    if (greatest := next(differences, None)) is None:
        return ()
    others = takewhile(lambda each: each.turn.gap >= _GAP_THAT_MATTERS, differences)
    return (greatest, *sorted(others, key=lambda each: bool(each.rare_words)))[:MOST_DIFFERENCES]


def _differences(turns: list[Turn], lexicon: Lexicon) -> Iterator[Difference]:
    """Only those with a reason that can be put in words, and each missed move once a round."""
    words, everyday = _ShortWords(lexicon), load_everyday(lexicon.language)
    seen: set[tuple[int, Move]] = set()
    for turn in turns:
        if turn.gap < _LEAST_GAP or (missed := (turn.view.round, turn.computers.move)) in seen:
            continue
        if isinstance(turn, TakingTurn):
            reasons = _taking_reasons(turn, words)
        else:
            reasons = _scoring_reasons(turn, words)
        if reasons:
            seen.add(missed)
            named = dict.fromkeys(word for each in reasons.values() for word in each)
            rare = tuple(word for word in named if len(word) > 1 and word not in everyday)
            yield Difference(turn, reasons, rare)


def _taking_reasons(turn: TakingTurn, words: _ShortWords) -> Reasons:
    own, computers, has_future = turn.own, turn.computers, not turn.view.is_last_round
    reasons: Reasons = {}
    if own.arrival.spoiled:
        reasons[Reason.SPOILED_LINE] = ()
    elif has_future and own.line_tiles and not own.completes and not words.for_line(own):
        reasons[Reason.DEAD_LINE] = ()
    if computers.completes:
        if not own.completes:
            reasons[Reason.COMPLETES_LINE] = (computers.line_tiles,)
    elif has_future and computers.room < own.room and (word := words.for_line(computers)):
        reasons[Reason.NEARER_A_WORD] = (word,)
    if computers.compost_cost < own.compost_cost:
        if computers.compost_word:
            reasons[Reason.COMPOST_WORD] = (computers.compost_word,)
        else:
            reasons[Reason.CHEAPER_COMPOST] = ()
    if own.takes_minus_one and not computers.takes_minus_one:
        reasons[Reason.AVOIDS_MINUS_ONE] = ()
    return reasons


def _scoring_reasons(turn: ScoringTurn, words: _ShortWords) -> Reasons:
    own, computers = turn.own, turn.computers
    if computers.points > own.points:
        return {Reason.MORE_POINTS: computers.words}
    return {
        reason: (word,)
        for reason, cells in ((Reason.OPEN_ROW, _row), (Reason.OPEN_COLUMN, _column))
        if not words.for_cells(cells(own)) and (word := words.for_cells(cells(computers)))
    }


def _row(placement: Placement) -> str:
    return placement.rows[placement.row]


def _column(placement: Placement) -> str:
    return column_of(placement.rows, placement.move.column)
