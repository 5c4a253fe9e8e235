"""Scoring a round, and ending the game."""

from dataclasses import dataclass
from itertools import product

from msgspec.structs import replace

from bot.games.amarillo import drafting
from bot.games.amarillo.mat import (
    EMPTY,
    NO_GIBBERISH_BONUS,
    SIZE,
    Mat,
    Term,
    compost_cost,
    runs_in,
    terms_for,
    with_tile,
)
from bot.games.amarillo.moves import Place, Placed
from bot.games.amarillo.state import Amarillo, Outcome
from bot.games.contract import Refusal, Seat, Standing, ranks
from bot.games.text import longest_listed
from bot.games.tiles import spaced, without
from bot.text import msg
from bot.words import Lexicon


@dataclass(frozen=True)
class Placement:
    """One way to score a full line, and what it would earn."""

    move: Place
    row: int
    #: The grid with the tile on it.
    rows: tuple[str, ...]
    terms: tuple[Term, ...]

    @property
    def points(self) -> int:
        return sum(term.points for term in self.terms)

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(term.letters for term in self.terms if term.is_word)


def begin(game: Amarillo, lexicon: Lexicon) -> Outcome:
    game = replace(game, mats=tuple(replace(mat, terms=()) for mat in game.mats))
    for seat, mat in enumerate(game.mats):
        if mat.line_to_score is None:
            game = _charge_penalties(game, seat, lexicon)
    return _end_round_if_all_scored(game, lexicon)


def placements(mat: Mat, lexicon: Lexicon) -> list[Placement]:
    """Each way to score the top full line. A filtered word is allowed only if unavoidable."""
    if (row := mat.line_to_score) is None:
        return []
    every = []
    for letter, column in product(sorted(set(mat.lines[row])), range(SIZE)):
        if mat.rows[row][column] == EMPTY:
            rows = with_tile(mat.rows, row, column, letter)
            terms = terms_for(rows, row, column, lexicon)
            every.append(Placement(Place(letter, column), row, rows, terms))
    allowed = [each for each in every if lexicon.filtered.isdisjoint(t.letters for t in each.terms)]
    return allowed or every


def place(game: Amarillo, seat: Seat, move: Place, lexicon: Lexicon) -> Outcome:
    mat = game.mats[seat]
    if game.to_take is not None or (row := mat.line_to_score) is None:
        raise Refusal(msg("You have no line to score now."))
    if move.letter not in list(mat.lines[row]):
        raise Refusal(
            msg(
                "Line {line} scores next, and it holds {tiles}.",
                line=row + 1,
                tiles=spaced(mat.lines[row]),
            )
        )
    if move.column not in range(SIZE) or mat.rows[row][move.column] != EMPTY:
        raise Refusal(msg("That cell of row {row} isn't free.", row=row + 1))
    placement = next((each for each in placements(mat, lexicon) if each.move == move), None)
    if placement is None:
        raise Refusal(
            msg("That would spell a word that isn't allowed here. Pick another cell or letter.")
        )
    lines = (*mat.lines[:row], "", *mat.lines[row + 1 :])
    scored = replace(_with_terms(mat, *placement.terms), rows=placement.rows, lines=lines)
    game = replace(game.with_mat(seat, scored), box=game.box + without(mat.lines[row], move.letter))
    if scored.line_to_score is None:
        game = _charge_penalties(game, seat, lexicon)
    placed = Placed(seat, move.letter, row, move.column, placement.points)
    return Outcome(game, (placed,)).then(_end_round_if_all_scored(game, lexicon))


def _charge_penalties(game: Amarillo, seat: Seat, lexicon: Lexicon) -> Amarillo:
    mat = game.mats[seat]
    if mat.compost:
        cost = compost_cost(mat.compost, lexicon)
        mat = _with_terms(mat, Term("compost", mat.compost, -cost, is_word=not cost))
    if game.first == seat:
        mat = _with_terms(mat, Term("first", "", -1))
    if mat.score < 0:
        mat = _with_terms(mat, Term("floor", "", -mat.score))
    return replace(game.with_mat(seat, replace(mat, compost="")), box=game.box + mat.compost)


def _with_terms(mat: Mat, *terms: Term) -> Mat:
    return replace(mat, score=mat.score + sum(t.points for t in terms), terms=mat.terms + terms)


def _end_round_if_all_scored(game: Amarillo, lexicon: Lexicon) -> Outcome:
    if any(mat.line_to_score is not None for mat in game.mats):
        return Outcome(game)
    if any(mat.full_rows for mat in game.mats):
        mats = tuple(_with_bonus(mat, lexicon, game.withdrawn) for mat in game.mats)
        return Outcome(finish(replace(game, mats=mats), lexicon))
    return drafting.begin_round(game)


def _with_bonus(mat: Mat, lexicon: Lexicon, withdrawn: tuple[str, ...]) -> Mat:
    runs = runs_in(mat.rows)
    if runs and all(run in lexicon or run in withdrawn for run in runs):
        return _with_terms(mat, Term("bonus", "", NO_GIBBERISH_BONUS))
    return mat


def record_withdrawn_words(game: Amarillo, before: Lexicon, after: Lexicon) -> Amarillo:
    laid = {run for mat in game.mats for run in runs_in(mat.rows)}
    lost = {word for word in laid if word in before and word not in after}
    return replace(game, withdrawn=tuple(sorted(lost.union(game.withdrawn))))


def finish(game: Amarillo, lexicon: Lexicon) -> Amarillo:
    mats = game.mats
    result = tuple(
        Standing(
            rank,
            won=rank == 1,
            points=mat.score,
            longest_word=longest_listed((r for r in runs_in(mat.rows) if r in lexicon), lexicon),
        )
        for mat, rank in zip(mats, ranks([(mat.score, mat.full_rows) for mat in mats]), strict=True)
    )
    return replace(game, result=result, to_take=None)
