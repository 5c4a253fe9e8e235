"""Explanations, challenges, and the review at Bananas. People decide; the table holds the votes."""

from msgspec.structs import replace

from bot.games.contract import Context, Refusal, Seat
from bot.games.crossword import ending, events, moves
from bot.games.crossword.claims import (
    SHAPE,
    Case,
    Claim,
    Dispute,
    Review,
    claim_name,
    with_note,
    words_in,
)
from bot.games.crossword.constraints import is_judged
from bot.games.crossword.state import Crossword, Outcome
from bot.games.roles import Question
from bot.games.text import require_polite
from bot.text import Message, abridged, listed, msg, sentences

#: A review with no challenge closes after a minute, and a little more for each thing to read.
REVIEW_SECONDS = 60
SECONDS_PER_CLAIM = 3
#: After a vote, there is at least this long to raise another challenge.
_SECONDS_AFTER_A_VOTE = 20


def cases(game: Crossword, seat: Seat) -> dict[Claim, Case]:
    """Everything in a player's grid that could be challenged."""
    board, found = game.board(seat), dict[Claim, Case]()
    for constraint in game.options.constraints:
        for case in constraint.cases(board.grid, board.notes):
            twin = found.get(case.claim)
            found[case.claim] = case._replace(cells=twin.cells + case.cells) if twin else case
    return found


def judges(game: Crossword, caller: Seat) -> list[Seat]:
    return [s for s, board in enumerate(game.boards) if s != caller and board.out != "left"]


def voted_down(game: Crossword, seat: Seat) -> Refusal | None:
    board = game.board(seat)
    if all(board.notes.rulings.values()):
        return None
    if struck := [c for c in cases(game, seat) if board.notes.ruling(c, board.grid) is False]:
        claims = abridged([claim_name(claim) for claim in struck])
        return Refusal(msg("The table voted down {claims}. Rebuild that first.", claims=claims))
    return None


def judge(game: Crossword, seat: Seat, move: moves.JudgingMove, context: Context) -> Outcome:
    if not is_judged(game.options):
        raise Refusal(msg("That is for Themed, Relations, and shapes that the table judges."))
    match move:
        case moves.Explain(claim, text):
            return _explain(game, seat, claim, require_polite(text, context.lexicon))
        case moves.Challenge(owner, claim):
            return _challenge(game, seat, owner, claim)
        case moves.Accept(number):
            return _accept(game, seat, number)


def _explain(game: Crossword, seat: Seat, claim: Claim, text: str) -> Outcome:
    if claim not in cases(game, seat):
        raise _not_found(game, msg("I can't find {claim} in your grid.", claim=claim_name(claim)))
    explanations = with_note(game.board(seat).notes.explanations, claim, text)
    explainers = game.shared.notes.explainers | {claim: seat} if game.shared else {}
    explainers = {each: author for each, author in explainers.items() if each in explanations}
    game = game.with_notes(seat, explanations=explanations, explainers=explainers)
    for dispute in _disputes_of(game, seat):
        if dispute.claim == claim and not dispute.answered:
            again = replace(dispute, number=game.disputed + 1, answered=True)
            disputes = tuple(again if each is dispute else each for each in game.disputes)
            game = replace(game, disputes=disputes, disputed=again.number)
    return Outcome(game, (events.Explained(seat, claim, text),))


def _challenge(game: Crossword, seat: Seat, owner: Seat | None, claim: Claim) -> Outcome:
    if game.shared:
        owner = seat
    elif owner is None:
        owner = _only_owner(game, seat, claim)
    elif owner == seat or owner not in game.playing:
        raise Refusal(msg("You can challenge only a rival who is still playing."))
    if not judges(game, owner):
        raise Refusal(msg("There is nobody to vote. This game is on your honour."))
    name = claim_name(claim)
    if claim not in cases(game, owner):
        raise _not_found(game, msg("I can't find {claim} in that grid.", claim=name))
    board = game.board(owner)
    if (stood := board.notes.ruling(claim, board.grid)) is not None:
        raise Refusal(
            msg("The table has accepted {claim} already.", claim=name)
            if stood
            else msg("The table has voted down {claim} already.", claim=name)
        )
    return Outcome(game.disputing(seat, owner, claim), (events.Disputed(seat, owner, claim),))


def _only_owner(game: Crossword, seat: Seat, claim: Claim) -> Seat:
    owners = [rival for rival in game.playing if rival != seat and claim in cases(game, rival)]
    if game.review and game.review.caller in owners:
        return game.review.caller
    name = claim_name(claim)
    if not owners:
        raise _not_found(game, msg("I can't find {claim} in a rival's grid.", claim=name))
    if len(owners) > 1:
        raise Refusal(msg("Several rivals have {claim}. Name the player too.", claim=name))
    return owners[0]


def _not_found(game: Crossword, reason: Message) -> Refusal:
    """A refusal that also says which kinds of claim this game has."""
    sizes = {len(words_in(claim)) for seat in game.playing for claim in cases(game, seat)}
    kinds = {1: msg("a word"), 2: msg("two words that cross"), 0: claim_name(SHAPE)}
    ways = [kind for size, kind in kinds.items() if size in sizes]
    advice = msg("Name {kinds_of_claim}.", kinds_of_claim=listed(ways, "or")) if ways else None
    return Refusal(sentences(reason, advice))


def questions(game: Crossword) -> tuple[Question, ...]:
    return tuple(_question(game, dispute) for dispute in game.disputes)


def _question(game: Crossword, dispute: Dispute) -> Question:
    """A dispute's vote. The owner may explain first, and abstains unless a team is challenged."""
    if dispute.appeal:
        return Question(dispute.number, abstainer=dispute.owner)
    if game.shared:
        return Question(dispute.number, abstainer=None, backer=dispute.raised_by)
    explained = dispute.claim in game.board(dispute.owner).notes.explanations
    return Question(dispute.number, dispute.owner, dispute.raised_by, may_pass_early=explained)


def rule(game: Crossword, number: int, passed: bool | None, now: float) -> Outcome:
    """Record a vote. If a challenge passes, its claim falls. If an appeal passes, it stands."""
    [dispute] = [each for each in game.disputes if each.number == number]
    review = game.review and replace(
        game.review, closes_at=max(game.review.closes_at, now + _SECONDS_AFTER_A_VOTE)
    )
    game = replace(
        game, disputes=tuple(d for d in game.disputes if d is not dispute), review=review
    )
    if passed is None:
        return Outcome(game)
    owner, claim, stands = dispute.owner, dispute.claim, passed == dispute.appeal
    board = game.board(owner)
    game = game.with_notes(owner, rulings=board.notes.rulings | {claim: stands})
    if claim == SHAPE:
        game = game.with_notes(owner, shape_seen=dispute.cells or tuple(board.grid))
    return Outcome(game, (events.Judged(owner, claim, stands),))


def open_review(game: Crossword, caller: Seat, now: float) -> Outcome:
    seconds = REVIEW_SECONDS + SECONDS_PER_CLAIM * len(cases(game, caller))
    review = Review(game.disputed + 1, caller, now + seconds)
    return Outcome(
        replace(game, review=review, disputed=review.number), (events.ReviewOpened(caller),)
    )


def _accept(game: Crossword, seat: Seat, number: int | None) -> Outcome:
    if game.review is None:
        raise Refusal(msg("There is no review to accept. One opens when somebody calls Bananas."))
    if number not in (None, game.review.number):
        raise Refusal(msg("That review is over, and this is a new one. Look it over first."))
    if seat == game.review.caller:
        raise Refusal(msg("The others decide whether your crossword stands."))
    accepted = tuple(sorted({*game.review.accepted, seat}))
    return Outcome(replace(game, review=replace(game.review, accepted=accepted)))


def review_deadline(game: Crossword) -> float | None:
    """When the review closes. None while a challenge to the caller's grid is still open."""
    if game.review is None or _disputes_of(game, game.review.caller):
        return None
    return game.review.closes_at


def settle_review(game: Crossword, context: Context) -> Outcome:
    """End the review if it is decided: the caller wins, or play resumes."""
    if (review := game.review) is None:
        return Outcome(game)
    if voted_down(game, review.caller):
        return Outcome(replace(game, review=None), (events.PlayResumed(),))
    all_accepted = set(judges(game, review.caller)) <= set(review.accepted)
    if review_deadline(game) is not None and (all_accepted or context.now >= review.closes_at):
        return ending.win(game, review.caller, context.lexicon)
    return Outcome(game)


def _disputes_of(game: Crossword, seat: Seat) -> list[Dispute]:
    return [each for each in game.disputes if game.shared or each.owner == seat]
