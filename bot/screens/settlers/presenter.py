"""The table and the panels."""

from collections.abc import Sequence

from bot.games.contract import Seat, Standing, Tagged
from bot.games.fields import allowed_numbers
from bot.games.settlers import events, moves, names
from bot.games.settlers.moves import Options
from bot.games.settlers.pieces import Stage
from bot.games.settlers.view import View
from bot.games.tiles import spaced
from bot.render.settlers.board import Spots, draw_board
from bot.render.settlers.colours import PLAYER_COLOURS
from bot.render.settlers.ledger import Entry, draw_ledger
from bot.render.settlers.piles import draw_piles
from bot.screens.blocks import Block, Button, Picture
from bot.screens.controls import APPEAL, DEFINE
from bot.screens.letter_groups import groups_setting
from bot.screens.markup import dotted, lines, small
from bot.screens.options import Choice, Setting
from bot.screens.presenter import LiveBoard, Presenter, Scene
from bot.screens.settlers import live, wording
from bot.screens.settlers.controls import ROLL, controls
from bot.screens.settlers.offers import offers
from bot.screens.turns import PACE
from bot.text import Text, in_context, listed, markup, msg, sentences
from bot.words.language import Language

#: With more players in one picture, Discord on a desktop would shrink it too far.
_LEDGER_SEATS = 2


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
        view, seats = scene.view, range(len(scene.names))
        pairs = [seats[start : start + _LEDGER_SEATS] for start in seats[::_LEDGER_SEATS]]
        pictures = [_board(scene), _piles(view), *(_ledger(scene, pair) for pair in pairs)]
        if not scene.is_open:
            return [*pictures, _final_points(scene)]
        return [*pictures, lines(wording.warning(view), wording.awaited(scene)), *offers(scene)]

    def table_buttons(self, scene: Scene[View]) -> Sequence[Button]:
        if scene.view.stage is Stage.ROLL:
            return [scene.move(ROLL, moves.Roll()).success()]
        return []

    def panel(self, scene: Scene[View], seat: Seat) -> Sequence[Block]:
        view = scene.view
        cards = [names.CARDS[card] for card in view.own_cards]
        own = lines(
            msg("Hand: {tiles}", tiles=wording.grouped(view, view.own.hand)),
            msg("Your secret cards: **{cards}**", cards=listed(cards)) if cards else None,
        )
        if not scene.is_open:
            return [_board(scene), _piles(view, view.own.hand), own, _final_points(scene)]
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
        return [_board(scene, spots), _piles(view, view.own.hand), status, *offers(scene), *blocks]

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
        return [_board(scene), _piles(scene.view), _ledger(scene, [seat])]

    def live_board(self, scene: Scene[View], seat: Seat | None) -> LiveBoard:
        menu = () if seat is None else self.extras(scene, seat)
        return LiveBoard("settlers", live.game(scene), menu=menu)

    def describe(self, scene: Scene[View], event: events.Event) -> Text | None:
        return wording.describe(scene, event)

    def score(self, standing: Standing) -> Text:
        return dotted(wording.points(standing.points), standing.longest_word)


def _board(scene: Scene[View], spots: Spots | None = None) -> Picture:
    view = scene.view
    return Picture(draw_board, (view.board, spots), wording.board(view, scene.names))


def _piles(view: View, hand: str = "") -> Picture:
    text = wording.piles(view)
    alt = sentences(text, msg("Your hand: {tiles}.", tiles=spaced(hand))) if hand else text
    return Picture(draw_piles, (view.board.island.groups, view.piles, hand), alt, text)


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


def _ledger(scene: Scene[View], seats: Sequence[Seat]) -> Picture:
    view = scene.view
    entries = tuple(
        Entry(
            seat,
            scene.drawn_names[seat],
            view.settlers[seat],
            tuple(each for each in view.board.buildings.values() if each.owner == seat),
            to_move=scene.is_open and seat == view.current,
        )
        for seat in seats
    )
    said = [wording.settler(scene, seat) for seat in seats]
    return Picture(
        draw_ledger,
        (view.board.island.groups, entries),
        alt=sentences(*(markup("{facts}.", facts=each) for each in said)),
        text=lines(*said),
    )
