"""Text that describes the trees, mats and scores."""

from bot.games.amarillo.mat import COLUMNS, Mat, Term
from bot.games.amarillo.moves import HARVEST
from bot.games.amarillo.scoring import Placement
from bot.games.amarillo.view import View
from bot.games.tiles import spaced
from bot.screens.letter_groups import MARKS
from bot.screens.markup import bold, dotted, lines
from bot.text import Message, Text, joined, labelled, markup, msg, plural


def source_name(source: int) -> Message:
    return msg("Harvest") if source == HARVEST else msg("Tree {tree}", tree=source)


def goal(view: View) -> Message:
    if view.is_last_round:
        return msg("Most points wins. This is the last round.")
    return msg("Most points wins. A full row ends the game.")


def market(view: View) -> Message:
    sources = [
        markup("{source}.", source=labelled(source_name(n), spaced(tiles)))
        for n, tiles in enumerate(view.sources)
        if tiles
    ]
    legend = " ".join(f"{mark} {letters}" for mark, letters in zip(MARKS, view.groups, strict=True))
    minus_one = msg("The –1 tile is in the harvest.") if view.first is None else None
    return lines(*sources, minus_one, msg("Groups: {groups}", groups=legend))


def mat_in_words(mat: Mat) -> Message:
    parts = [
        plural("{count} point", "{count} points", mat.score),
        *(
            msg("line {line} {tiles}", line=n + 1, tiles=spaced(tiles))
            for n, tiles in enumerate(mat.lines)
            if tiles
        ),
        msg("compost {tiles}", tiles=spaced(mat.compost)) if mat.compost else None,
        msg("grid {rows}", rows=" / ".join(mat.rows)),
    ]
    return markup("{parts}.", parts=joined(", ", parts))


def mat_diagram(mat: Mat) -> Message:
    rows = [
        f"{spaced(tiles.ljust(n + 1, '_')):>9}  {n + 1}  {spaced(mat.rows[n])}"
        for n, tiles in enumerate(mat.lines)
    ]
    if mat.compost:
        foot = msg("Compost: {tiles}. Score: {score}", tiles=spaced(mat.compost), score=mat.score)
    else:
        foot = msg("Compost: empty. Score: {score}", score=mat.score)
    return lines(*map(markup, ["```", f"{spaced(COLUMNS):>23}", *rows]), foot, markup("```"))


def composting(letter: str) -> Message:
    return msg("Compost {letter}", letter=letter)


def keeping(letter: str) -> Message:
    return msg("Keep {letter}", letter=letter)


def swapping(letter: str, other: str) -> Message:
    return msg("Keep {letter}, not {other}", letter=letter, other=other)


def moving_to_end(letter: str) -> Message:
    return msg("Move {letter} to the end", letter=letter)


def _term_in_words(term: Term) -> Message:
    return joined(" ", (_reason_for(term), markup(f"{term.points:+}".replace("-", "–"))))


def _reason_for(term: Term) -> Message:
    tiles = term.letters
    match term.kind:
        case "alone":
            return msg("{letter} alone", letter=tiles)
        case "across" if term.is_word:
            return msg("{word} across, a word", word=tiles)
        case "across":
            return msg("{tiles} across", tiles=tiles)
        case "down" if term.is_word:
            return msg("{word} down, a word", word=tiles)
        case "down":
            return msg("{tiles} down", tiles=tiles)
        case "compost" if term.is_word:
            return msg("compost {word}, a word", word=tiles)
        case "compost":
            return msg("compost {tiles}", tiles=tiles)
        case "first":
            return msg("the –1 tile")
        case "floor":
            return msg("never below zero")
        case "bonus":
            return msg("no gibberish")


def cell_of(placement: Placement) -> str:
    return f"{COLUMNS[placement.move.column]}{placement.row + 1}"


def placing(placement: Placement) -> Message:
    letter, cell, points = placement.move.letter, cell_of(placement), placement.points
    return msg("{letter} on {cell}, for {points}", letter=letter, cell=cell, points=points)


def terms_in_words(placement: Placement) -> Message:
    return dotted(*map(_term_in_words, placement.terms))


def placing_in_full(placement: Placement) -> Message:
    return labelled(bold(placing(placement)), terms_in_words(placement))


def sum_of(mat: Mat) -> Text:
    """The latest round's score, term by term. Empty if nothing has been scored in it."""
    if not mat.terms:
        return ""
    before = mat.score - sum(term.points for term in mat.terms)
    terms = dotted(str(before), *map(_term_in_words, mat.terms))
    return markup("{terms} = **{score}**", terms=terms, score=mat.score)
