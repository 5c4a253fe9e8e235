"""The pages of a review: a summary, and the turns where the hard computer differs most."""

from collections.abc import Iterator

from bot.games.amarillo.mat import COLUMNS, NO_GIBBERISH_BONUS, Mat
from bot.games.amarillo.moves import HARVEST
from bot.games.amarillo.view import View
from bot.games.contract import Seat
from bot.games.tiles import spaced
from bot.players.reviews.amarillo import (
    Reason,
    Reasons,
    Review,
    ScoringTurn,
    Taking,
    TakingTurn,
    review,
)
from bot.render.amarillo import Market, PlayerMat, draw_mats, draw_turn
from bot.screens.amarillo import wording
from bot.screens.blocks import Block, Picture
from bot.screens.markup import bold, dotted, lines, small
from bot.screens.presenter import Past, ReviewPage
from bot.text import Message, Text, labelled, listed, msg, plural, sentences
from bot.text.message import Argument

#: A tile that scores less than this is praised only if there is nothing else to praise.
_NOTABLE_POINTS = 6
_WHY = msg("Why")


def pages(past: Past[View]) -> list[ReviewPage]:
    history = past.history
    found, seat = review(history), history.seat
    end = past.scene(len(history) - 1)
    name = end.drawn_names[seat]
    shown = [ReviewPage(_summary(found, end.view, seat, name))]
    for difference in found.differences:
        turn, reasons = difference.turn, difference.reasons
        player = PlayerMat(name, turn.view.mats[seat], turn.view.first == seat, to_move=False)
        if isinstance(turn, TakingTurn):
            blocks = _taking_page(turn, reasons, player)
        else:
            blocks = _scoring_page(turn, reasons, player)
        shown.append(ReviewPage([*blocks, _rare_words(difference.rare_words)]))
    return shown


def _mat_picture(view: View, player: PlayerMat) -> Picture:
    alt = msg("Your mat: {mat}", mat=wording.mat_in_words(player.mat))
    return Picture(draw_mats, (view.groups, (player,)), alt, wording.mat_diagram(player.mat))


def _summary(found: Review, end: View, seat: Seat, name: Text) -> list[Block]:
    mat = end.mats[seat]
    picture = _mat_picture(end, PlayerMat(name, mat, has_minus_one=False, to_move=False))
    if not found.own_moves:
        return [picture, msg("You made no move in this game, so there is nothing to review.")]
    score = plural(
        "Your mat ended on **{count} point**, in round {round}.",
        "Your mat ended on **{count} points**, in round {round}.",
        mat.score,
        round=end.round,
    )
    figures = dotted(
        plural("{count} line completed", "{count} lines completed", found.lines_completed),
        plural("{count} tile composted", "{count} tiles composted", found.tiles_composted),
    )
    praise = _praise(found, mat)
    by_others = plural(
        "This leaves out {count} move in your seat that wasn't yours.",
        "This leaves out {count} moves in your seat that weren't yours.",
        found.moves_by_others,
    )
    return [
        picture,
        lines(
            score,
            figures,
            labelled(bold(msg("Well played")), praise) if praise else None,
            _comparison(found) if found.turns else None,
            small(by_others) if found.moves_by_others else None,
        ),
    ]


def _praise(found: Review, mat: Mat) -> Message | None:
    if not found.moves_by_others and any(term.kind == "bonus" for term in mat.terms):
        return msg(
            "Your grid had no gibberish, which earned {points} points.", points=NO_GIBBERISH_BONUS
        )
    with_words = (each for each in found.placements if each.words)
    best = max(with_words, key=lambda each: each.points, default=None)
    completed = (each.line_tiles for each in found.takings if each.completes)
    longest = max(completed, key=len, default="")
    if best and (best.points >= _NOTABLE_POINTS or len(longest) < 2):
        return msg(
            "Your {letter} on {cell} made {words}, and scored {points} points.",
            letter=best.move.letter,
            cell=wording.cell_of(best),
            words=listed(best.words),
            points=best.points,
        )
    if len(longest) > 1:
        return msg("You completed line {line} with {word}.", line=len(longest), word=longest)
    if clean := sum(not each.arrival.composted for each in found.takings):
        return plural(
            "You took tiles {count} time without composting any.",
            "You took tiles {count} times without composting any.",
            clean,
        )
    return None


def _comparison(found: Review) -> Message:
    if found.unbettered == len(found.turns):
        return msg("The hard computer would have played as you did, or no better.")
    matched = plural(
        "You did as well as the hard computer in {count} move out of {moves}.",
        "You did as well as the hard computer in {count} moves out of {moves}.",
        found.unbettered,
        moves=len(found.turns),
    )
    if found.differences:
        where = msg("Next is the turn where the hard computer would have differed most.")
    else:
        where = msg("Where the hard computer differs, there is no clear gain to show.")
    return lines(matched if found.unbettered else None, where)


def _taking_page(turn: TakingTurn, reasons: Reasons, player: PlayerMat) -> list[Block]:
    view, move = turn.view, turn.computers.move
    market = Market(
        view.groups, view.round, view.sources, view.first is None, (move.source, move.group)
    )
    offered = wording.market(view)
    alt = lines(offered, msg("Your mat: {mat}", mat=wording.mat_in_words(player.mat)))
    why = (_taking_reason(turn, reason, words) for reason, words in reasons.items())
    return [
        bold(msg("Round {round}: taking tiles", round=view.round)),
        Picture(draw_turn, (market, player), alt, lines(offered, wording.mat_diagram(player.mat))),
        lines(
            _you_took(turn.own),
            _computer_takes(turn),
            labelled(bold(_WHY), sentences(*why)),
            small(sentences(*_drawbacks(turn))),
        ),
    ]


def _destinations(taking: Taking) -> dict[str, Argument]:
    """The values for a sentence about a move. A spoiled line's fate is left to its reason."""
    composted, places = taking.arrival.composted[len(taking.arrival.spoiled) :], []
    if taking.line is not None:
        places.append(
            msg("{tiles} to line {line}", tiles=spaced(taking.kept), line=taking.line + 1)
        )
    if composted:
        places.append(msg("{tiles} to the compost", tiles=spaced(composted)))
    return {"tiles": spaced(taking.tiles), "tree": taking.move.source, "places": listed(places)}


def _you_took(own: Taking) -> Message:
    if own.move.source == HARVEST:
        return msg("You took **{tiles}** from the harvest: {places}.", **_destinations(own))
    return msg("You took **{tiles}** from tree {tree}: {places}.", **_destinations(own))


def _computer_takes(turn: TakingTurn) -> Message:
    own, move, values = turn.own.move, turn.computers.move, _destinations(turn.computers)
    if (own.source, own.group) == (move.source, move.group):
        return msg("The hard computer would have taken the same: {places}.", **values)
    if move.source == HARVEST:
        return msg(
            "The hard computer would have taken **{tiles}** from the harvest: {places}.", **values
        )
    return msg(
        "The hard computer would have taken **{tiles}** from tree {tree}: {places}.", **values
    )


def _line_number(taking: Taking) -> int:
    assert taking.line is not None
    return taking.line + 1


def _taking_reason(turn: TakingTurn, reason: Reason, words: tuple[str, ...]) -> Message:
    own, computers = turn.own, turn.computers
    match reason:
        case Reason.SPOILED_LINE:
            return msg(
                "{tiles} makes no word, so all of line {line} was composted.",
                tiles=spaced(own.arrival.spoiled),
                line=_line_number(own),
            )
        case Reason.DEAD_LINE:
            return msg(
                "No {line}-letter word has {tiles}, so your line {line} was a dead end.",
                tiles=spaced(own.line_tiles),
                line=_line_number(own),
            )
        case Reason.COMPLETES_LINE:
            return msg(
                "Its move completes line {line} with {word}, and yours completed none.",
                line=_line_number(computers),
                word=words[0],
            )
        case Reason.NEARER_A_WORD:
            return plural(
                "After its move, line {line} needs {count} more tile for a word, such as {word}.",
                "After its move, line {line} needs {count} more tiles for a word, such as {word}.",
                computers.room,
                line=_line_number(computers),
                word=words[0],
            )
        case Reason.COMPOST_WORD:
            return plural(
                "With its move, your compost spells {word} and is free. Yours left it costing "
                "{count} point.",
                "With its move, your compost spells {word} and is free. Yours left it costing "
                "{count} points.",
                own.compost_cost,
                word=words[0],
            )
        case Reason.CHEAPER_COMPOST:
            return plural(
                "You raised your compost's cost to {count} point, against {other} with its move.",
                "You raised your compost's cost to {count} points, against {other} with its move.",
                own.compost_cost,
                other=computers.compost_cost,
            )
    return msg("It avoids the –1 tile, which you took.")


def _drawbacks(turn: TakingTurn) -> Iterator[Message]:
    own, computers = turn.own, turn.computers
    if own.completes and not computers.completes:
        yield msg("Your move did complete line {line}.", line=_line_number(own))
    if (extra := computers.compost_cost - own.compost_cost) > 0:
        yield plural(
            "Its move adds {count} point more to the compost's cost.",
            "Its move adds {count} points more to the compost's cost.",
            extra,
        )
    if computers.takes_minus_one and not own.takes_minus_one:
        yield msg("It would have taken the –1 tile too.")
    is_ending = turn.view.is_last_round or own.arrival.mat.ends_the_game
    if computers.arrival.mat.ends_the_game and not is_ending:
        yield msg("Its move would fill a row, and so end the game with this round.")


def _scoring_page(turn: ScoringTurn, reasons: Reasons, player: PlayerMat) -> list[Block]:
    own, computers = turn.own, turn.computers
    why = (_scoring_reason(turn, reason, words) for reason, words in reasons.items())
    return [
        bold(msg("Round {round}: scoring line {line}", round=turn.view.round, line=own.row + 1)),
        _mat_picture(turn.view, player._replace(marked=(own.row, computers.move.column))),
        lines(
            msg("You put {placing}.", placing=bold(wording.placing(own))),
            msg(
                "The hard computer would have put {placing}.",
                placing=bold(wording.placing(computers)),
            ),
            labelled(bold(_WHY), sentences(*why)),
        ),
    ]


def _scoring_reason(turn: ScoringTurn, reason: Reason, words: tuple[str, ...]) -> Message:
    own, computers = turn.own, turn.computers
    match reason:
        case Reason.OPEN_ROW:
            return msg(
                "Row {row} could then still become a word, such as {word}. After your move, it "
                "couldn't.",
                row=own.row + 1,
                word=words[0],
            )
        case Reason.OPEN_COLUMN if own.move.column == computers.move.column:
            return msg(
                "Column {column} could then still become a word, such as {word}. After your move, "
                "it couldn't.",
                column=COLUMNS[own.move.column],
                word=words[0],
            )
        case Reason.OPEN_COLUMN:
            return msg(
                "Column {column} could then still become a word, such as {word}. After your move, "
                "column {yours} couldn't.",
                column=COLUMNS[computers.move.column],
                yours=COLUMNS[own.move.column],
                word=words[0],
            )
    return plural(
        "Its tile scores {count} point more: {terms}.",
        "Its tile scores {count} points more: {terms}.",
        computers.points - own.points,
        terms=wording.terms_in_words(computers),
    )


def _rare_words(words: tuple[str, ...]) -> Text:
    note = plural(
        "Yes, {words} counts as a word here.",
        "Yes, {words} count as words here.",
        len(words),
        words=listed(words),
    )
    return small(note) if words else ""
