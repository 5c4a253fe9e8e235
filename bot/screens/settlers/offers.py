"""The open offers. Everyone sees them all, with buttons for those that they can answer."""

from bot.games.contract import Seat
from bot.games.settlers import moves
from bot.games.settlers.pieces import Offer, Stage
from bot.games.settlers.view import View
from bot.games.tiles import holds, spaced, without
from bot.screens.blocks import Block, Button, Menu, Row
from bot.screens.markup import lines, small
from bot.screens.presenter import Scene
from bot.screens.settlers.kinds import FORM, FormName


def offers(scene: Scene[View]) -> list[Block]:
    view = scene.view
    blocks = list[Block]()
    for offer in view.offers:
        if offer.by == view.current:
            blocks += [_described(scene, offer), _answers(scene, offer)]
    replies = [offer for offer in view.offers if offer.by != view.current]
    blocks += [_described(scene, offer) for offer in replies]
    if view.seat in (None, view.current):
        return blocks + _answers_to_rivals(scene, replies)
    return blocks + [_answers(scene, offer) for offer in replies]


def _answers(scene: Scene[View], offer: Offer) -> Row:
    if offer.by == scene.view.seat:
        return Row(scene.move("Withdraw", moves.DeclineOffer(offer.number)))
    if scene.view.seat not in (None, *offer.to):
        return Row()
    return Row(_accept(scene, offer, "Accept"), *_decline_and_counter(scene, offer, ""))


def _answers_to_rivals(scene: Scene[View], made: list[Offer]) -> list[Block]:
    """One row and one menu for up to three offers, as a message has no room for a row each."""
    accepts, others = [], []
    for offer in made:
        whose = f" {scene.names[offer.by]}'s offer"
        accepts.append(_accept(scene, offer, f"Accept{whose}"))
        others += _decline_and_counter(scene, offer, whose)
    return [Row(*accepts), Menu("Decline or counter…", others)] if made else []


def _accept(scene: Scene[View], offer: Offer, label: str) -> Button | None:
    if why_not_acceptable(scene, offer):
        return None
    return scene.move(label, moves.AcceptOffer(offer.number)).success()


def _decline_and_counter(scene: Scene[View], offer: Offer, whose: str) -> list[Button]:
    return [
        scene.move(f"Decline{whose}", moves.DeclineOffer(offer.number)),
        FORM.button(f"Counter{whose}", scene.table_id, FormName.OFFER, offer.number),
    ]


def _described(scene: Scene[View], offer: Offer) -> str:
    reader = scene.view.seat
    maker = "You offer" if offer.by == reader else f"{scene.name(offer.by)} offers"
    to = " or ".join("you" if seat == reader else scene.name(seat) for seat in offer.to)
    obstacle = why_not_acceptable(scene, offer)
    return lines(
        f"🤝 {maker} {to} **{spaced(offer.give)}** for **{spaced(offer.want)}**.",
        small(f"It can't be accepted now: {obstacle}.") if obstacle else None,
    )


def why_not_acceptable(scene: Scene[View], offer: Offer) -> str | None:
    """Why the reader can't accept the offer, or if it is made to others, why none of them can."""
    view = scene.view
    if not holds(view.settlers[offer.by].hand, offer.give):
        return _lack(scene, offer.by, offer.give)
    takers = [seat for seat in offer.to if seat == view.seat] or offer.to
    if not any(holds(view.settlers[seat].hand, offer.want) for seat in takers):
        return ", and ".join(_lack(scene, seat, offer.want) for seat in takers)
    if view.stage is Stage.ROB:
        return "the robber must be moved first"
    return None if view.stage is Stage.ACT else "the free roads must be placed first"


def _lack(scene: Scene[View], seat: Seat, tiles: str) -> str:
    who = "you are" if seat == scene.view.seat else f"{scene.name(seat)} is"
    return f"{who} short of {spaced(without(tiles, scene.view.settlers[seat].hand))}"
