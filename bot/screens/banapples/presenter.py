"""The table, the panels and the score sheet."""

from collections.abc import Sequence

from bot.games.banapples import events, moves
from bot.games.banapples.options import Options
from bot.games.banapples.view import View
from bot.games.contract import Seat, Standing
from bot.games.text import counted
from bot.render.banapples import PlayerSummary, draw_panel, draw_sheet, draw_table
from bot.screens.banapples import buttons, live, wording
from bot.screens.blocks import Block, Button, Picture, Row
from bot.screens.markup import countdown, escape, lines, small
from bot.screens.options import ON, Choice, Setting
from bot.screens.presenter import LiveBoard, Presenter, Scene


class BanapplesPresenter(Presenter[Options, View, events.Event]):
    blurb = (
        "A card race for 2 to 4, with no turns and no words. Empty your seed pile first, and "
        "score every card that you get into the canopies."
    )
    settings = (
        Setting(
            "target",
            "Target",
            (
                Choice(500, "500", "The full match"),
                Choice(250, "250", "Half a match"),
                Choice(100, "100", "A few rounds: best for a first game"),
            ),
            description="The points that win the match; 100 is best for a first game",
        ),
        Setting(
            "assist",
            "Assist",
            ON,
            rule="Legal plays light up, with no lock-out; unrated",
            description="Light up the legal plays, with no lock-out; the match is unrated",
        ),
    )

    def table(self, scene: Scene[View]) -> Sequence[Block]:
        view = scene.view
        if view.sheet:
            return [_sheet(scene), wording.waiting(scene)]
        subject = (_title(view), _summaries(scene), view.canopies, view.layouts)
        alt = " ".join([f"{_title(view)}.", *wording.canopies(view, scene.names)])
        return [
            Picture(draw_table, subject, alt, escape(alt)),
            _totals(scene),
            wording.waiting(scene),
        ]

    def table_buttons(self, scene: Scene[View]) -> Sequence[Button]:
        return [scene.move("Ready", moves.Ready()).success()] if scene.view.sheet else []

    def panel(self, scene: Scene[View], seat: Seat) -> Sequence[Block]:
        view = scene.view
        if not scene.is_open:
            return [_sheet(scene) if view.sheet else _layout(scene, seat)]
        if view.sheet:
            ready = scene.move("Ready", moves.Ready()).lit_if(seat not in view.ready)
            return [_sheet(scene), wording.waiting(scene), Row(ready)]
        # Text of varying height goes on top. Discord keeps a message's bottom edge still, so the
        # buttons then stay put.
        return [
            lines(self._news(scene), wording.waiting(scene)),
            _layout(scene, seat),
            _lock_out(scene, seat) or small(buttons.advice(view)),
            *buttons.controls(scene),
        ]

    def board(self, scene: Scene[View], seat: Seat) -> Sequence[Block]:
        total = counted(scene.view.totals[seat], "point")
        return [f"**{scene.name(seat)}** has {total}.", _layout(scene, seat)]

    def live_board(self, scene: Scene[View], seat: Seat | None) -> LiveBoard:
        return live.live_board(scene, seat)

    def describe(self, scene: Scene[View], event: events.Event) -> str:
        match event:
            case events.Dealt(number):
                return f"Round {number} is dealt. Go!"
            case events.Played(seat, card, canopy):
                where = "their own canopy" if canopy == seat else f"{scene.name(canopy)}’s canopy"
                return f"{scene.name(seat)} played {wording.short(card)} in {where}."
            case events.ThirdTreeOpened():
                return "🌳 Everyone has been through their draw pile: the third tree is open."
            case events.SaidStuck(seat):
                return f"{scene.name(seat)} is stuck."
            case events.Shifted():
                return "🔄 A jam! Each compost is turned over, and the top draw card goes under."
            case events.RoundEnded(number, out):
                if out is None:
                    return f"Round {number} is scored as it stands, with no bonus."
                return f"{scene.name(out)} emptied their seed pile, and ended round {number}."
            case events.Won():
                return "The match is over."

    def score(self, standing: Standing) -> str:
        return counted(standing.points, "point")

    def _news(self, scene: Scene[View]) -> str:
        """Why the player's own layout has just changed without their moving."""
        for event in scene.recent[-1:]:
            if isinstance(event, events.Dealt | events.ThirdTreeOpened | events.Shifted):
                return self.describe(scene, event)
        return ""


def _title(view: View) -> str:
    return f"Round {view.round} · first to {view.target}"


def _summaries(scene: Scene[View]) -> tuple[PlayerSummary, ...]:
    seeds = (layout.seeds_left for layout in scene.view.layouts)
    return tuple(map(PlayerSummary, scene.drawn_names, scene.view.totals, seeds))


def _totals(scene: Scene[View]) -> str:
    totals = enumerate(scene.view.totals)
    return "Points: " + " · ".join(f"{scene.name(seat)} **{total}**" for seat, total in totals)


def _layout(scene: Scene[View], seat: Seat) -> Picture:
    view, layout = scene.view, scene.view.layouts[seat]
    alt = " ".join([*wording.layout(layout), *wording.canopies(view, scene.names)])
    text = lines(
        f"**{_title(view)}**",
        _totals(scene),
        *wording.canopies(view, list(map(escape, scene.names)), wording.short),
        *wording.layout(layout, wording.short),
    )
    subject = (_title(view), _summaries(scene), view.canopies, layout, seat)
    return Picture(draw_panel, subject, alt, text)


def _sheet(scene: Scene[View]) -> Picture:
    view = scene.view
    alt = " ".join([f"Scores after round {view.round}.", *wording.sheet(view, scene.names)])
    text = lines(f"**{_title(view)}**", *wording.sheet(view, list(map(escape, scene.names))))
    return Picture(
        draw_sheet, (_title(view), _summaries(scene), view.sheet, view.target), alt, text
    )


def _lock_out(scene: Scene[View], seat: Seat) -> str:
    """The lock-out notice. The buttons stay enabled, as an edit to restore them may be late."""
    if (lock_out := scene.view.lock_outs[seat]) is None:
        return ""
    when = countdown(scene.unix_time(lock_out.until))
    return f"🔒 **{wording.short(lock_out.card)} fits nowhere.** Lock-out over {when}."
