"""Text that describes the trees, mats and scores."""

from bot.games.amarillo.mat import COLUMNS, Mat, Term
from bot.games.amarillo.moves import HARVEST
from bot.games.amarillo.view import Placement, View
from bot.games.tiles import spaced
from bot.screens.letter_groups import MARKS
from bot.screens.markup import lines


def source_name(source: int) -> str:
    return "Harvest" if source == HARVEST else f"Tree {source}"


def goal(view: View) -> str:
    ending = "This is the last round." if view.is_last_round else "A full row ends the game."
    return f"Most points wins. {ending}"


def market(view: View) -> str:
    sources = [
        f"{source_name(n)}: {spaced(tiles)}." for n, tiles in enumerate(view.sources) if tiles
    ]
    legend = " ".join(f"{mark} {letters}" for mark, letters in zip(MARKS, view.groups, strict=True))
    minus_one = "The –1 tile is in the harvest." if view.first is None else ""
    return lines(*sources, minus_one, f"Groups: {legend}")


def mat_in_words(mat: Mat) -> str:
    held = [f"line {n + 1} {spaced(tiles)}" for n, tiles in enumerate(mat.lines) if tiles]
    compost = [f"compost {spaced(mat.compost)}"] if mat.compost else []
    return ", ".join([f"{mat.score} points", *held, *compost, f"grid {' / '.join(mat.rows)}"]) + "."


def mat_diagram(mat: Mat) -> str:
    rows = [
        f"{spaced(tiles.ljust(n + 1, '_')):>9}  {n + 1}  {spaced(mat.rows[n])}"
        for n, tiles in enumerate(mat.lines)
    ]
    foot = f"Compost: {spaced(mat.compost) or 'empty'}. Score: {mat.score}"
    return lines("```", f"{spaced(COLUMNS):>23}", *rows, foot, "```")


def _term_in_words(term: Term) -> str:
    kind, letters, points, is_word = term
    if_a_word = ", a word" if is_word else ""
    what = {
        "alone": f"{letters} alone",
        "across": f"{letters} across{if_a_word}",
        "down": f"{letters} down{if_a_word}",
        "compost": f"compost {letters}{if_a_word}",
        "first": "the –1 tile",
        "floor": "never below zero",
        "bonus": "no gibberish",
    }[kind]
    return f"{what} {points:+}".replace("-", "–")


def placing(placement: Placement) -> str:
    move, row, points = placement.move, placement.row, placement.points
    return f"{move.letter} on {COLUMNS[move.column]}{row + 1}, for {points}"


def placing_in_full(placement: Placement) -> str:
    return f"**{placing(placement)}**: {' · '.join(map(_term_in_words, placement.terms))}"


def sum_of(mat: Mat) -> str:
    """The latest round's score, term by term. Empty if nothing has been scored in it."""
    if not mat.terms:
        return ""
    before = mat.score - sum(term.points for term in mat.terms)
    return " · ".join([str(before), *map(_term_in_words, mat.terms)]) + f" = **{mat.score}**"
