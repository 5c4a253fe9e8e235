"""The deal, the score sheet, the ready check and the end of the match."""

from msgspec.structs import replace

from bot.games.banapples.cards import DECK, Pile
from bot.games.banapples.events import Dealt, RoundEnded, Won
from bot.games.banapples.score import BONUS, Score
from bot.games.banapples.state import Layout, Match, Outcome
from bot.games.contract import Refusal, Seat, Standing, ranks
from bot.text import msg

#: The next round is dealt after this long, whoever is ready.
READY_SECONDS = 45


def deal(match: Match) -> Outcome:
    chance, layouts = match.chance, []
    for flips in [layout.flips for layout in match.layouts] or [0] * len(match.totals):
        deck, chance = chance.shuffled(DECK)
        # A deal counts as a flip, so that the last round's Flip button is out of date.
        layouts.append(_lay_out(tuple(deck), flips + 1))
    dealt = Match(match.options, chance, match.totals, match.round + 1, tuple(layouts))
    return Outcome(dealt, (Dealt(dealt.round),))


def end(match: Match, out: Seat | None, now: float) -> Outcome:
    scored = _score(match, out)
    match, best = scored.state, max(scored.state.totals)
    if best >= match.options.target and match.totals.count(best) == 1:
        return scored.then(_finish(match))
    return Outcome(replace(match, deadline=now + READY_SECONDS), scored.events)


def ready(match: Match, seat: Seat) -> Outcome:
    if not match.sheet:
        raise Refusal(msg("The round is under way. Play a card, or flip."))
    if seat in match.ready:
        raise Refusal(msg("You are ready already. The deal comes when the others are."))
    match = replace(match, ready=match.ready | {seat})
    return deal(match) if match.ready == match.seats else Outcome(match)


def conclude(match: Match) -> Outcome:
    scored = Outcome(match) if match.sheet else _score(match, None)
    return scored.then(_finish(scored.state))


def _lay_out(deck: Pile, flips: int) -> Layout:
    trees = (deck[10:11], deck[11:12])
    return Layout(seeds=deck[:10], trees=trees, compost=deck[12:15], draw=deck[15:], flips=flips)


def _score(match: Match, out: Seat | None) -> Outcome:
    gains = [0] * len(match.layouts)
    for pile in match.canopies:
        for number, owner in enumerate(pile.owners, start=1):
            gains[owner] += number
    sheet = tuple(
        Score(gains[seat], sum(card.number for card in layout.seeds), BONUS if seat == out else 0)
        for seat, layout in enumerate(match.layouts)
    )
    totals = tuple(total + score.points for total, score in zip(match.totals, sheet, strict=True))
    scored = replace(match, sheet=sheet, totals=totals, stuck=frozenset(), deadline=None)
    return Outcome(scored, (RoundEnded(match.round, out),))


def _finish(match: Match) -> Outcome:
    places = ranks([(total,) for total in match.totals])
    result = tuple(
        Standing(rank, rank == 1, total) for rank, total in zip(places, match.totals, strict=True)
    )
    winners = tuple(seat for seat, standing in enumerate(result) if standing.won)
    return Outcome(replace(match, result=result, deadline=None), (Won(winners, max(match.totals)),))
