"""The open offers. Everyone sees them all, with buttons for those that they can answer."""

from bot.games.contract import Seat
from bot.games.settlers import moves
from bot.games.settlers.pieces import Offer, Stage
from bot.games.settlers.view import View
from bot.games.tiles import holds, spaced, without
from bot.screens.blocks import Block, Button, Menu, Row
from bot.screens.markup import lines, marked, small
from bot.screens.presenter import Scene
from bot.screens.settlers.kinds import FORM, FormName
from bot.text import Message, Text, in_context, listed, msg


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
        return Row(scene.move(in_context("an offer", "Withdraw"), moves.DeclineOffer(offer.number)))
    if scene.view.seat not in (None, *offer.to):
        return Row()
    return Row(
        _accept(scene, offer, msg("Accept")),
        _decline(scene, offer, msg("Decline")),
        _counter(scene, offer, in_context("an offer", "Counter")),
    )


def _answers_to_rivals(scene: Scene[View], made: list[Offer]) -> list[Block]:
    """One row and one menu for up to three offers, as a message has no room for a row each."""
    accepts, others = [], []
    for offer in made:
        name = scene.name(offer.by)
        accepts.append(_accept(scene, offer, msg("Accept {name}'s offer", name=name)))
        others.append(_decline(scene, offer, msg("Decline {name}'s offer", name=name)))
        others.append(_counter(scene, offer, msg("Counter {name}'s offer", name=name)))
    return [Row(*accepts), Menu(msg("Decline or counter…"), others)] if made else []


def _accept(scene: Scene[View], offer: Offer, label: Text) -> Button | None:
    if why_not_acceptable(scene, offer):
        return None
    return scene.move(label, moves.AcceptOffer(offer.number)).success()


def _decline(scene: Scene[View], offer: Offer, label: Text) -> Button:
    return scene.move(label, moves.DeclineOffer(offer.number))


def _counter(scene: Scene[View], offer: Offer, label: Text) -> Button:
    return FORM.button(label, scene.table_id, FormName.OFFER, offer.number)


def _described(scene: Scene[View], offer: Offer) -> Message:
    obstacle = why_not_acceptable(scene, offer)
    return lines(
        marked("🤝", _terms(scene, offer)),
        small(msg("It can't be accepted now: {reason}.", reason=obstacle)) if obstacle else None,
    )


def _terms(scene: Scene[View], offer: Offer) -> Message:
    reader = scene.view.seat
    terms = {
        "name": scene.name(offer.by),
        "others": listed((scene.name(seat) for seat in offer.to if seat != reader), "or"),
        "give": spaced(offer.give),
        "want": spaced(offer.want),
    }
    if offer.by == reader:
        return msg("You offer {others} **{give}** for **{want}**.", **terms)
    if offer.to == (reader,):
        return msg("{name} offers you **{give}** for **{want}**.", **terms)
    if reader in offer.to:
        return msg("{name} offers you or {others} **{give}** for **{want}**.", **terms)
    return msg("{name} offers {others} **{give}** for **{want}**.", **terms)


def why_not_acceptable(scene: Scene[View], offer: Offer) -> Message | None:
    """Why the reader can't accept the offer, or if it is made to others, why none of them can."""
    view = scene.view
    if not holds(view.settlers[offer.by].hand, offer.give):
        return _lack(scene, offer.by, offer.give)
    takers = [seat for seat in offer.to if seat == view.seat] or offer.to
    if not any(holds(view.settlers[seat].hand, offer.want) for seat in takers):
        return listed(_lack(scene, seat, offer.want) for seat in takers)
    if view.stage is Stage.ROB:
        return msg("the robber must be moved first")
    return None if view.stage is Stage.ACT else msg("the free roads must be placed first")


def _lack(scene: Scene[View], seat: Seat, tiles: str) -> Message:
    missing = spaced(without(tiles, scene.view.settlers[seat].hand))
    if seat == scene.view.seat:
        return msg("you are short of {tiles}", tiles=missing)
    return msg("{name} is short of {tiles}", name=scene.name(seat), tiles=missing)
