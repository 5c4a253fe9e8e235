"""A player's review: how their game went, and the plays that they missed."""

from bot.games.banapples.plays import Play, Source
from bot.games.banapples.score import BONUS
from bot.games.banapples.view import View
from bot.players.hints.banapples import describe
from bot.players.reviews.banapples import Ending, Findings, Miss, find, frees_a_seed
from bot.screens.banapples import pictures
from bot.screens.blocks import Block
from bot.screens.markup import bold, dotted, lines, small
from bot.screens.presenter import Past, ReviewPage, Scene
from bot.text import Message, Text, duration, labelled, msg, plural, sentences

_MOST_MISSES = 3


def pages(past: Past[View]) -> list[ReviewPage]:
    found = find(past.history)
    return [_summary(past, found), *(_missed(past, miss) for miss in found.misses[:_MOST_MISSES])]


def _summary(past: Past[View], found: Findings) -> ReviewPage:
    seat, last = past.history.seat, past.history.view(len(past.history) - 1)
    total = plural(
        "You finished on **{count} point**.",
        "You finished on **{count} points**.",
        last.totals[seat],
    )
    counts = dotted(
        labelled(msg("Rounds"), last.round),
        labelled(msg("Cards to the canopies"), len(found.to_canopies)),
        labelled(msg("Seeds played"), found.seeds_played),
    )
    stood_in = msg("The computer played your seat for a time. Its plays aren't counted here.")
    blocks: list[Block] = [
        lines(
            total,
            small(counts),
            _praise(found),
            _count_of(found.misses),
            small(stood_in) if found.computer_stood_in else None,
        )
    ]
    if found.best_round is not None and last.round > 1:
        best = past.scene(found.best_round)
        caption = msg("Your best round was round {round}.", round=best.view.round)
        blocks += [small(caption), pictures.sheet(best)]
    elif last.sheet:
        blocks.append(pictures.sheet(past.scene(len(past.history) - 1)))
    return ReviewPage(blocks)


def _praise(found: Findings) -> Text:
    if found.rounds_out:
        return plural(
            "👏 You emptied your seed pile first in {count} round.",
            "👏 You emptied your seed pile first in {count} rounds.",
            len(found.rounds_out),
        )
    if found.races_won:
        return plural(
            "👏 You beat a rival to a canopy pile once, when they had the same card.",
            "👏 You beat a rival to a canopy pile {count} times, when they had the same card.",
            found.races_won,
        )
    if found.to_canopies:
        return plural(
            "👏 Your cards in the canopies earned {count} point.",
            "👏 Your cards in the canopies earned {count} points.",
            sum(card.number for card in found.to_canopies),
        )
    if found.seeds_played:
        return msg("👏 You made your seed pile smaller, which is how a round is won.")
    return ""


def _count_of(misses: list[Miss]) -> Message:
    if not misses:
        return msg("I found no play that you missed.")
    if len(misses) > _MOST_MISSES:
        return msg(
            "I found {count} plays that you missed. The {shown} that cost most are next.",
            count=len(misses),
            shown=_MOST_MISSES,
        )
    return plural(
        "I found {count} play that you missed. It is next.",
        "I found {count} plays that you missed. They are next.",
        len(misses),
    )


def _missed(past: Past[View], miss: Miss) -> ReviewPage:
    scene = past.scene(miss.moment)
    when = msg(
        "Round {round}, {time} into the game",
        round=scene.view.round,
        time=duration(past.history.seconds(miss.moment)),
    )
    return ReviewPage(
        [
            lines(
                dotted(bold(_title(miss.play)), when),
                sentences(describe(scene.view, miss.play), _purpose(scene.view, miss.play)),
                sentences(_how_it_ended(scene, miss), _flips(miss)),
                _cost(miss),
            ),
            pictures.layout(scene, past.history.seat, miss.play),
        ]
    )


def _title(play: Play) -> Message:
    if play.off is not None:
        return msg("A play from tree {number}", number=play.off + 1)
    if play.source is Source.SEED:
        return msg("A play from your seed pile")
    return msg("A play from your compost")


def _purpose(view: View, play: Play) -> Text:
    if play.onto is None or play.off is None:
        return ""
    return msg("That frees a tree for your seed, {card}.", card=view.own.seed[-1].name)


def _how_it_ended(scene: Scene[View], miss: Miss) -> Message:
    time = duration(miss.seconds)
    if miss.rival is not None:
        return msg("{name} took that place {time} later.", name=scene.name(miss.rival), time=time)
    if miss.ending is Ending.ROUND_ENDED:
        return msg("That play was still open when the round ended, {time} later.", time=time)
    if miss.ending is Ending.PLAYED_LATE:
        return msg("You made that play {time} later.", time=time)
    return msg("That play was still open {time} later.", time=time)


def _flips(miss: Miss) -> Text:
    if not miss.flips:
        return ""
    if miss.play.source is Source.COMPOST:
        return msg("Then you flipped past it.")
    return plural("Meanwhile you flipped once.", "Meanwhile you flipped {count} times.", miss.flips)


def _cost(miss: Miss) -> Text:
    number = miss.play.card.number
    if miss.lost_bonus:
        return msg(
            "Playing your last seed would have won the bonus of {bonus}.",
            bonus=BONUS,
        )
    if miss.left_in_seeds:
        return plural(
            "The card stayed in your seed pile, which cost you {count} point.",
            "The card stayed in your seed pile, which cost you {count} points.",
            number,
        )
    if miss.never_scored:
        return plural(
            "The card never reached a canopy, where it was worth {count} point.",
            "The card never reached a canopy, where it was worth {count} points.",
            number,
        )
    if frees_a_seed(miss.play) and not miss.ends_round:
        return msg("The wait kept your next seed face down.")
    return ""
