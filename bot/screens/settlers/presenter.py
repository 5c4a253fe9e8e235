"""The table and the panels."""

from collections.abc import Sequence

from bot.games.contract import Seat, Standing, Tagged
from bot.games.fields import allowed_numbers
from bot.games.settlers import events, moves
from bot.games.settlers.moves import Options
from bot.games.settlers.pieces import Stage
from bot.games.settlers.view import View
from bot.render.settlers.colours import PLAYER_COLOURS
from bot.screens.blocks import Block, Button
from bot.screens.controls import APPEAL, DEFINE
from bot.screens.letter_groups import groups_setting
from bot.screens.markup import dotted, lines, small
from bot.screens.options import Choice, Setting
from bot.screens.presenter import LiveBoard, Past, Presenter, ReviewPage, Scene
from bot.screens.settlers import live, pictures, review, wording
from bot.screens.settlers.controls import ROLL, controls
from bot.screens.settlers.offers import offers
from bot.screens.turns import PACE
from bot.text import Text, in_context, msg
from bot.words.language import Language


class SettlersPresenter(Presenter[Options, View, events.Event]):
    blurb = msg(
        "Catan, with letter tiles for resources. Every road, settlement and city costs a word."
    )

    def settings_in(self, language: Language) -> Sequence[Setting]:
        return (
            PACE,
            Setting(
                "target",
                msg("Points to win"),
                tuple(Choice(n, str(n)) for n in allowed_numbers(Options, "target")[::-1]),
                description="Points to win",
            ),
            groups_setting(language),
            Setting(
                "shuffled",
                msg("Resources"),
                (
                    Choice(
                        False,
                        in_context("resources", "in order"),
                        msg("Groups 1 to 5 are brick, lumber, wool, grain and ore"),
                    ),
                    Choice(
                        True,
                        in_context("resources", "shuffled"),
                        msg("The groups are dealt to the resources at random"),
                    ),
                ),
                description="Deal the letter groups to the resources at random",
            ),
        )

    def language_note(self, language: Language) -> Text | None:
        if "verbs" not in language.missing_lists:
            return None
        return msg("I have no list of its verbs, so any word of five letters buys a card.")

    def table(self, scene: Scene[View]) -> Sequence[Block]:
        view = scene.view
        drawn = [pictures.board(scene), pictures.piles(view), *pictures.ledgers(scene)]
        if not scene.is_open:
            return [*drawn, _final_points(scene)]
        return [*drawn, lines(wording.warning(view), wording.awaited(scene)), *offers(scene)]

    def table_buttons(self, scene: Scene[View]) -> Sequence[Button]:
        if scene.view.stage is Stage.ROLL:
            return [scene.move(ROLL, moves.Roll()).success()]
        return []

    def panel(self, scene: Scene[View], seat: Seat) -> Sequence[Block]:
        view = scene.view
        own, piles = wording.hand_and_cards(view), pictures.piles(view, view.own.hand)
        if not scene.is_open:
            return [pictures.board(scene), piles, own, _final_points(scene)]
        blocks, spots = controls(scene, seat)
        news = [wording.describe(scene, e) for e in scene.recent if isinstance(e, events.Event)]
        rivals = [s for s in range(len(scene.names)) if s != seat]
        colour = msg("You are {colour}", colour=PLAYER_COLOURS[seat].name)
        status = lines(
            own,
            small(dotted(colour, wording.own_points(view))),
            *(small(wording.settler(scene, s)) for s in rivals),
            wording.changes(scene),
            *map(small, news[-2:]),
            wording.warning(view),
            wording.awaited(scene),
        )
        return [pictures.board(scene, spots), piles, status, *offers(scene), *blocks]

    def ends_choice(self, move: Tagged) -> bool:
        return not isinstance(move, moves.MakeOffer | moves.AcceptOffer | moves.DeclineOffer)

    def form_text(self, scene: Scene[View], seat: Seat) -> Text:
        return wording.own_hand(scene.view)

    def extras(self, scene: Scene[View], seat: Seat) -> Sequence[Button]:
        return [
            DEFINE.button(msg("Look up a word"), scene.table_id),
            APPEAL.button(msg("Appeal a word"), scene.table_id),
        ]

    def board(self, scene: Scene[View], seat: Seat) -> Sequence[Block]:
        return [pictures.board(scene), pictures.piles(scene.view), pictures.ledger(scene, [seat])]

    def live_board(self, scene: Scene[View], seat: Seat | None) -> LiveBoard:
        menu = () if seat is None else self.extras(scene, seat)
        return LiveBoard("settlers", live.game(scene), menu=menu)

    def review(self, past: Past[View]) -> Sequence[ReviewPage]:
        return review.pages(past)

    def replay_step(self, scene: Scene[View], seat: Seat) -> Sequence[Block]:
        view = scene.view
        return [
            pictures.board(scene),
            pictures.piles(view, view.own.hand),
            *pictures.ledgers(scene),
            wording.hand_and_cards(view),
        ]

    def describe(self, scene: Scene[View], event: events.Event) -> Text | None:
        return wording.describe(scene, event)

    def score(self, standing: Standing) -> Text:
        return dotted(wording.points(standing.points), standing.longest_word)


def _final_points(scene: Scene[View]) -> Text:
    """Where everyone's points came from, once the secret cards are shown."""
    view = scene.view
    if view.stage is not Stage.OVER:
        return ""
    seats = sorted(range(len(scene.names)), key=lambda seat: -view.settlers[seat].points)
    sums = (
        msg("{name} has {points}.", name=scene.name(seat), points=wording.sum_of_points(view, seat))
        for seat in seats
    )
    return lines(msg("Two piles ran out.") if view.piles_ran_out else None, *map(small, sums))
