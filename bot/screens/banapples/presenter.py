"""The table, the panels and the score sheet."""

from collections.abc import Sequence

from bot.games.banapples import events, moves
from bot.games.banapples.options import Options
from bot.games.banapples.view import View
from bot.games.contract import Seat, Standing
from bot.screens.banapples import buttons, live, pictures, review, wording
from bot.screens.blocks import Block, Button, Row
from bot.screens.markup import countdown, lines, small
from bot.screens.options import ON, Choice, Setting
from bot.screens.presenter import LiveBoard, Past, Presenter, ReviewPage, Scene
from bot.text import Message, Text, in_context, msg, plural


class BanapplesPresenter(Presenter[Options, View, events.Event]):
    blurb = msg(
        "A card race for 2 to 4, with no turns and no words. Empty your seed pile first, and "
        "score every card that you get into the canopies."
    )
    settings = (
        Setting(
            "target",
            msg("Target"),
            (
                Choice(500, "500", msg("The full match")),
                Choice(250, "250", msg("Half a match")),
                Choice(100, "100", msg("A few rounds: best for a first game")),
            ),
            description="The points that win the match; 100 is best for a first game",
        ),
        Setting(
            "assist",
            msg("Assist"),
            ON,
            rule=msg("Legal plays light up, with no lock-out; unrated"),
            description="Light up the legal plays, with no lock-out; the match is unrated",
        ),
    )

    def table(self, scene: Scene[View]) -> Sequence[Block]:
        view = scene.view
        if view.sheet:
            return [pictures.sheet(scene), wording.waiting(scene)]
        return [pictures.table(scene), pictures.totals(scene), wording.waiting(scene)]

    def table_buttons(self, scene: Scene[View]) -> Sequence[Button]:
        return [scene.move(wording.READY, moves.Ready()).success()] if scene.view.sheet else []

    def panel(self, scene: Scene[View], seat: Seat) -> Sequence[Block]:
        view = scene.view
        if not scene.is_open:
            return [pictures.sheet(scene) if view.sheet else pictures.layout(scene, seat)]
        if view.sheet:
            ready = scene.move(wording.READY, moves.Ready()).lit_if(seat not in view.ready)
            return [pictures.sheet(scene), wording.waiting(scene), Row(ready)]
        # Text of varying height goes on top. Discord keeps a message's bottom edge still, so the
        # buttons then stay put.
        return [
            lines(self._news(scene), wording.waiting(scene)),
            pictures.layout(scene, seat),
            _lock_out(scene, seat) or small(buttons.advice(view)),
            *buttons.controls(scene),
        ]

    def board(self, scene: Scene[View], seat: Seat) -> Sequence[Block]:
        total = plural(
            "**{name}** has {count} point.",
            "**{name}** has {count} points.",
            scene.view.totals[seat],
            name=scene.name(seat),
        )
        return [total, pictures.layout(scene, seat)]

    def live_board(self, scene: Scene[View], seat: Seat | None) -> LiveBoard:
        return live.live_board(scene, seat)

    def review(self, past: Past[View]) -> Sequence[ReviewPage]:
        return review.pages(past)

    def replay_step(self, scene: Scene[View], seat: Seat) -> Sequence[Block]:
        return [pictures.sheet(scene) if scene.view.sheet else pictures.layout(scene, seat)]

    def describe(self, scene: Scene[View], event: events.Event) -> Message:
        match event:
            case events.Dealt(number):
                return msg("Round {round} is dealt. Go!", round=number)
            case events.Played(seat, card, canopy) if canopy == seat:
                return msg(
                    "{name} played {card} in their own canopy.",
                    name=scene.name(seat),
                    card=wording.short(card),
                )
            case events.Played(seat, card, canopy):
                return msg(
                    "{name} played {card} in {owner}’s canopy.",
                    name=scene.name(seat),
                    card=wording.short(card),
                    owner=scene.name(canopy),
                )
            case events.ThirdTreeOpened():
                return msg("🌳 Everyone has been through their draw pile: the third tree is open.")
            case events.SaidStuck(seat):
                return in_context("Banapples", "{name} is stuck.", name=scene.name(seat))
            case events.Shifted():
                return msg(
                    "🔄 A jam! Each compost is turned over, and the top draw card goes under."
                )
            case events.RoundEnded(number, out):
                if out is None:
                    return msg("Round {round} is scored as it stands, with no bonus.", round=number)
                return msg(
                    "{name} emptied their seed pile, and ended round {round}.",
                    name=scene.name(out),
                    round=number,
                )
            case events.Won():
                return msg("The match is over.")

    def score(self, standing: Standing) -> Message:
        return plural("{count} point", "{count} points", standing.points)

    def _news(self, scene: Scene[View]) -> Text:
        """Why the player's own layout has just changed without their moving."""
        for event in scene.recent[-1:]:
            if isinstance(event, events.Dealt | events.ThirdTreeOpened | events.Shifted):
                return self.describe(scene, event)
        return ""


def _lock_out(scene: Scene[View], seat: Seat) -> Text:
    """The lock-out notice. The buttons stay enabled, as an edit to restore them may be late."""
    if (lock_out := scene.view.lock_outs[seat]) is None:
        return ""
    return msg(
        "🔒 **{card} fits nowhere.** Lock-out over {when}.",
        card=wording.short(lock_out.card),
        when=countdown(scene.unix_time(lock_out.until)),
    )
