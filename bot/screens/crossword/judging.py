"""The lists of what a grid claims, the review at Bananas, and the wording of its votes."""

from zlib import crc32

from bot.games.contract import Refusal, Seat
from bot.games.crossword import moves
from bot.games.crossword.claims import SHAPE, Claim, Review, words_in
from bot.games.crossword.view import BoardView, ClaimView, View
from bot.games.text import listed
from bot.render.crossword import draw_board
from bot.screens.blocks import MOST_MENU_OPTIONS, Block, Button, Menu, Picture, Row
from bot.screens.controls import BOARD
from bot.screens.crossword import controls, sketch
from bot.screens.markup import countdown, cut, escape, lines, small
from bot.screens.paging import Page
from bot.screens.presenter import Ballot, Scene

CLAIMS_A_PAGE = 6
_LONGEST_MEANING_SHOWN = 70


def tag(claim: Claim) -> str:
    """A short id for a claim, since two long words wouldn't fit in a button's id."""
    return f"{crc32(claim.encode()):x}"


def tagged(board: BoardView, wanted: str) -> ClaimView:
    for each in board.claims:
        if tag(each.claim) == wanted:
            return each
    raise Refusal("That is no longer on the grid.")


def most_doubtful_first(scene: Scene[View], board: BoardView) -> tuple[list[ClaimView], bool]:
    """The claims, and whether they are sorted. They aren't until the adviser has rated them all."""
    links = [each.link for each in board.claims if each.link]
    if not links or any(link not in scene.closeness for link in links):
        return list(board.claims), False
    return sorted(
        board.claims,
        key=lambda each: (bool(each.stands), scene.closeness[each.link] if each.link else -1),
    ), True


def claims_page(scene: Scene[View], owner: Seat, number: int, reader: Seat | None) -> list[Block]:
    """A page of a grid's claims, with a menu for its owner to explain and others to challenge."""
    view, board = scene.view, scene.view.boards[owner]
    claims, is_sorted = most_doubtful_first(scene, board)
    page = Page(number, len(claims), CLAIMS_A_PAGE)
    shown = claims[page.span]
    notes = ["Most doubtful first" if is_sorted else "", page.caption]
    blocks: list[Block] = [
        lines(
            *(entry(scene, board, each) for each in shown), small(" · ".join(filter(None, notes)))
        )
        or "Nothing to judge yet."
    ]
    if not scene.is_open:
        return blocks
    if reader == owner or (view.options.is_team and reader is not None):
        blocks.append(explain_menu(scene, owner, shown))
    if reader != owner or view.options.is_team:
        open_to_doubt = [each for each in shown if each.stands is None]
        challenges = [
            controls.CHALLENGE.button(each.claim, scene.table_id, owner, tag(each.claim))
            for each in open_to_doubt
        ]
        blocks.append(Menu("Challenge…", challenges))
    return [
        *blocks,
        page.turns(lambda label, to: controls.CLAIMS.button(label, scene.table_id, owner, to)),
    ]


def explain_menu(scene: Scene[View], seat: Seat, claims: list[ClaimView]) -> Menu:
    """A menu of claims to explain: the challenged ones first, and then the unexplained."""
    disputed = {each.claim for each in scene.view.disputes}
    ordered = sorted(claims, key=lambda c: (c.claim not in disputed, c.explanation is not None))
    options = [
        controls.EXPLAIN.button(
            each.claim, scene.table_id, tag(each.claim), detail=each.explanation
        )
        for each in ordered
    ]
    if len(options) > MOST_MENU_OPTIONS:
        options[MOST_MENU_OPTIONS - 1 :] = [
            controls.CLAIMS.button("The rest…", scene.table_id, seat, 0)
        ]
    return Menu("Explain…", options)


def review(scene: Scene[View], reader: Seat | None) -> list[Block]:
    """The review at Bananas, for a panel or, with no `reader`, for the public table."""
    state = scene.view.review
    assert state is not None
    caller, board = state.caller, scene.view.boards[state.caller]
    alt = f"{scene.names[caller]}'s crossword. {sketch.in_words(board)}"
    return [
        lines(_review_headline(scene, state), sketch.constraint_summary(board)),
        Picture(draw_board, (board, scene.drawn_names[caller]), alt, sketch.in_text(board)),
        *claims_page(scene, caller, 0, reader),
        _who_accepted(scene, state),
        Row(_accept_button(scene, state, reader)),
    ]


def review_question(scene: Scene[View], state: Review, reader: Seat | None) -> list[Block]:
    """The review on the live table, whose board shows the claims. Spectators get no button."""
    return [
        lines(_review_headline(scene, state), _who_accepted(scene, state)),
        Row(None if reader is None else _accept_button(scene, state, reader)),
    ]


def _review_headline(scene: Scene[View], state: Review) -> str:
    is_team = scene.view.options.is_team
    voting = any(is_team or dispute.owner == state.caller for dispute in scene.view.disputes)
    closes = "after the vote" if voting else countdown(scene.unix_time(state.closes_at))
    winner = "The team" if is_team else scene.name(state.caller)
    return f"🍌 **Bananas!** {winner} wins {closes}, unless a challenge is upheld."


def _who_accepted(scene: Scene[View], state: Review) -> str:
    names = listed(map(scene.name, state.accepted)) if state.accepted else ""
    return small(names and f"Accepted by {names}.")


def _accept_button(scene: Scene[View], state: Review, reader: Seat | None) -> Button | None:
    if reader in (state.caller, *state.accepted):
        return None
    return scene.move("Accept it all", moves.Accept(state.number)).success()


def ballot(scene: Scene[View], number: int) -> Ballot:
    [dispute] = [each for each in scene.view.disputes if each.number == number]
    owner, board = scene.name(dispute.owner), scene.view.boards[dispute.owner]
    look = BOARD.button("See the grid", scene.table_id, dispute.owner)
    if dispute.appeal:
        shape = escape(scene.view.options.shape_name)
        return Ballot(f"{owner} asks: is this {shape} good enough?", "Allow it", "No", look)
    claim = next((each for each in board.claims if each.claim == dispute.claim), None)
    whose = "the team's" if scene.view.options.is_team else f"{owner}'s"
    question = _question(scene, board, dispute.claim)
    text = lines(
        f"{scene.name(dispute.raised_by)} challenges {whose} {question}",
        _reasons(board, claim) if claim else None,
        None if claim and claim.explanation else small("No explanation yet"),
        small(f"It counts as {scene.name(dispute.raised_by)}'s vote, unless they change it."),
    )
    explain = controls.EXPLAIN.button("Explain", scene.table_id, tag(dispute.claim)).primary()
    return Ballot(text, "Vote it down", "Let it stand", look, explain, passing_is_bad=True)


def _question(scene: Scene[View], board: BoardView, claim: Claim) -> str:
    """A challenge's question, worded so that a yes, as in `/vote`, upholds it."""
    if claim == SHAPE:
        return (
            f"**{escape(scene.view.options.shape_name)}**, as not looking like one. Vote it down?"
        )
    if len(words_in(claim)) == 1:
        return f"**{claim}**, as not fitting “{escape(board.theme)}”. Vote it down?"
    return f"**{claim}**, as unrelated. Vote it down?"


def entry(scene: Scene[View], board: BoardView, each: ClaimView) -> str:
    name = (
        f"The shape: {escape(scene.view.options.shape_name)}" if each.claim == SHAPE else each.claim
    )
    verdict = {None: "", True: " ✅ stands", False: " ❌ voted down"}[each.stands]
    return lines(f"**{name}**{verdict}", _reasons(board, each))


def _reasons(board: BoardView, each: ClaimView) -> str:
    meanings = [
        f"{word}: {escape(cut(board.meanings[word], _LONGEST_MEANING_SHOWN))}"
        for word in dict.fromkeys(words_in(each.claim))
        if word in board.meanings
    ]
    explanation = f"> {escape(each.explanation)}" if each.explanation else None
    return lines(small(" · ".join(meanings)), explanation)


def challenge_button(scene: Scene[View], seat: Seat) -> Button | None:
    others = [s for s, board in enumerate(scene.view.boards) if s != seat and not board.out]
    return controls.CLAIMS.button("Challenge", scene.table_id, others[0], 0) if others else None
