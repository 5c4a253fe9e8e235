"""The pictures of a game, each with its alt text and its text form."""

from bot.games.banapples.plays import Play
from bot.games.banapples.view import View
from bot.games.contract import Seat
from bot.render.banapples import PlayerSummary, draw_panel, draw_sheet, draw_table
from bot.screens.banapples import wording
from bot.screens.blocks import Picture
from bot.screens.markup import bold, dotted, lines
from bot.screens.presenter import Scene
from bot.text import Message, joined, labelled, markup, msg, sentences


def table(scene: Scene[View]) -> Picture:
    view = scene.view
    subject = (_title(view), _summaries(scene), view.canopies, view.layouts)
    alt = sentences(
        markup("{title}.", title=_title(view)), *wording.canopies(scene, wording.in_full)
    )
    return Picture(draw_table, subject, alt)


def totals(scene: Scene[View]) -> Message:
    totals = enumerate(scene.view.totals)
    each = (joined(" ", (scene.name(seat), bold(total))) for seat, total in totals)
    return labelled(msg("Points"), dotted(*each))


def layout(scene: Scene[View], seat: Seat, marked: Play | None = None) -> Picture:
    view, cards = scene.view, scene.view.layouts[seat]
    alt = sentences(
        *wording.layout(cards, wording.in_full), *wording.canopies(scene, wording.in_full)
    )

    def in_text() -> Message:
        return lines(
            bold(_title(view)),
            totals(scene),
            *wording.canopies(scene, wording.short),
            *wording.layout(cards, wording.short),
        )

    subject = (_title(view), _summaries(scene), view.canopies, cards, seat, marked)
    return Picture(draw_panel, subject, alt, in_text)


def sheet(scene: Scene[View]) -> Picture:
    view, scores = scene.view, wording.sheet(scene)
    alt = sentences(msg("Scores after round {round}.", round=view.round), *scores)
    subject = (_title(view), _summaries(scene), view.sheet, view.target)
    return Picture(draw_sheet, subject, alt, lines(bold(_title(view)), *scores))


def _title(view: View) -> Message:
    return msg("Round {round} · first to {target}", round=view.round, target=view.target)


def _summaries(scene: Scene[View]) -> tuple[PlayerSummary, ...]:
    seeds = (layout.seeds_left for layout in scene.view.layouts)
    return tuple(map(PlayerSummary, scene.drawn_names, scene.view.totals, seeds))
