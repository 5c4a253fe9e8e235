"""The lists of what a grid claims, the review at Bananas, and the wording of its votes."""

from zlib import crc32

from bot.games.contract import Refusal, Seat
from bot.games.crossword import moves
from bot.games.crossword.claims import SHAPE, Claim, Dispute, Review, claim_name, words_in
from bot.games.crossword.themes import theme_name
from bot.games.crossword.view import BoardView, ClaimView, View
from bot.games.text import as_written
from bot.render.crossword import draw_board
from bot.screens.blocks import MOST_MENU_OPTIONS, Block, Button, Menu, Picture, Row
from bot.screens.controls import BOARD
from bot.screens.crossword import controls, sketch
from bot.screens.markup import bold, countdown, dotted, lines, shortened, small
from bot.screens.paging import Page
from bot.screens.presenter import Ballot, Scene
from bot.text import Message, Text, labelled, listed, markup, msg, sentences

CLAIMS_A_PAGE = 6
_LONGEST_MEANING_SHOWN = 70


def tag(claim: Claim) -> str:
    """A short id for a claim, since two long words wouldn't fit in a button's id."""
    return f"{crc32(claim.encode()):x}"


def tagged(board: BoardView, wanted: str) -> ClaimView:
    for each in board.claims:
        if tag(each.claim) == wanted:
            return each
    raise Refusal(msg("That is no longer on the grid."))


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
    notes = dotted(msg("Most doubtful first") if is_sorted else None, page.caption)
    blocks: list[Block] = [
        lines(*(entry(scene, board, each) for each in shown), small(notes))
        or msg("Nothing to judge yet.")
    ]
    if not scene.is_open:
        return blocks
    if reader == owner or (view.options.is_team and reader is not None):
        blocks.append(explain_menu(scene, owner, shown))
    if reader != owner or view.options.is_team:
        challenges = [
            controls.CHALLENGE.button(claim_name(claim), scene.table_id, owner, tag(claim))
            for claim in (each.claim for each in shown if each.stands is None)
        ]
        blocks.append(Menu(msg("Challenge…"), challenges))
    turns = page.turns(lambda label, to: controls.CLAIMS.button(label, scene.table_id, owner, to))
    return [*blocks, turns]


def explain_menu(scene: Scene[View], seat: Seat, claims: list[ClaimView]) -> Menu:
    """A menu of claims to explain: the challenged ones first, and then the unexplained."""
    disputed = {each.claim for each in scene.view.disputes}
    ordered = sorted(claims, key=lambda c: (c.claim not in disputed, c.explanation is not None))
    options = [
        controls.EXPLAIN.button(
            claim_name(each.claim),
            scene.table_id,
            tag(each.claim),
            detail=each.explanation and as_written(each.explanation),
        )
        for each in ordered
    ]
    if len(options) > MOST_MENU_OPTIONS:
        options[MOST_MENU_OPTIONS - 1 :] = [
            controls.CLAIMS.button(msg("The rest…"), scene.table_id, seat, 0)
        ]
    return Menu(msg("Explain…"), options)


def review(scene: Scene[View], reader: Seat | None) -> list[Block]:
    """The review at Bananas, for a panel or, with no `reader`, for the public table."""
    state = scene.view.review
    assert state is not None
    caller, board = state.caller, scene.view.boards[state.caller]
    alt = sentences(msg("{name}'s crossword.", name=scene.name(caller)), sketch.in_words(board))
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


def _review_headline(scene: Scene[View], state: Review) -> Message:
    disputes, name = scene.view.disputes, scene.name(state.caller)
    closes = countdown(scene.unix_time(state.closes_at))
    call = scene.view.options.call_names.shown.bananas
    if scene.view.options.is_team:
        if disputes:
            return msg(
                "🍌 **{call}!** The team wins after the vote, unless a challenge is upheld.",
                call=call,
            )
        return msg(
            "🍌 **{call}!** The team wins {in_a_while}, unless a challenge is upheld.",
            call=call,
            in_a_while=closes,
        )
    if any(dispute.owner == state.caller for dispute in disputes):
        return msg(
            "🍌 **{call}!** {name} wins after the vote, unless a challenge is upheld.",
            call=call,
            name=name,
        )
    return msg(
        "🍌 **{call}!** {name} wins {in_a_while}, unless a challenge is upheld.",
        call=call,
        name=name,
        in_a_while=closes,
    )


def _who_accepted(scene: Scene[View], state: Review) -> Text:
    if not state.accepted:
        return ""
    return small(msg("Accepted by {names}.", names=listed(map(scene.name, state.accepted))))


def _accept_button(scene: Scene[View], state: Review, reader: Seat | None) -> Button | None:
    if reader in (state.caller, *state.accepted):
        return None
    return scene.move(msg("Accept it all"), moves.Accept(state.number)).success()


def ballot(scene: Scene[View], number: int) -> Ballot:
    [dispute] = [each for each in scene.view.disputes if each.number == number]
    name, board = scene.name(dispute.raised_by), scene.view.boards[dispute.owner]
    look = BOARD.button(msg("See the grid"), scene.table_id, dispute.owner)
    if dispute.appeal:
        shape = scene.view.options.shape_name
        appeal = msg("{name} asks: is this {shape} good enough?", name=name, shape=shape)
        return Ballot(appeal, msg("Allow it"), msg("No"), look)
    claim = next((each for each in board.claims if each.claim == dispute.claim), None)
    text = lines(
        _question(scene, dispute),
        _reasons(board, claim) if claim else None,
        None if claim and claim.explanation else small(msg("No explanation yet")),
        small(msg("It counts as {name}'s vote, unless they change it.", name=name)),
    )
    explain = controls.EXPLAIN.button(msg("Explain"), scene.table_id, tag(dispute.claim)).primary()
    return Ballot(
        text, msg("Vote it down"), msg("Let it stand"), look, explain, passing_is_bad=True
    )


def _question(scene: Scene[View], dispute: Dispute) -> Message:
    """A challenge's question, worded so that a yes, as in `/vote`, upholds it."""
    options, claim = scene.view.options, dispute.claim
    name, owner = scene.name(dispute.raised_by), scene.name(dispute.owner)
    theme = theme_name(scene.view.boards[dispute.owner].theme)
    match len(words_in(claim)), options.is_team:
        case 0, True:
            return msg(
                "{name} challenges the team's **{shape}**, as not looking like one. Vote it down?",
                name=name,
                shape=options.shape_name,
            )
        case 0, False:
            return msg(
                "{name} challenges {owner}'s **{shape}**, as not looking like one. Vote it down?",
                name=name,
                owner=owner,
                shape=options.shape_name,
            )
        case 1, True:
            return msg(
                "{name} challenges the team's **{word}**, as not fitting “{theme}”. Vote it down?",
                name=name,
                word=claim,
                theme=theme,
            )
        case 1, False:
            return msg(
                "{name} challenges {owner}'s **{word}**, as not fitting “{theme}”. Vote it down?",
                name=name,
                owner=owner,
                word=claim,
                theme=theme,
            )
        case _, True:
            return msg(
                "{name} challenges the team's **{crossing}**, as unrelated. Vote it down?",
                name=name,
                crossing=claim,
            )
        case _:
            return msg(
                "{name} challenges {owner}'s **{crossing}**, as unrelated. Vote it down?",
                name=name,
                owner=owner,
                crossing=claim,
            )


def entry(scene: Scene[View], board: BoardView, each: ClaimView) -> Message:
    shape = msg("The shape: {shape}", shape=scene.view.options.shape_name)
    name = bold(shape if each.claim == SHAPE else each.claim)
    if each.stands:
        name = msg("{claim} ✅ stands", claim=name)
    elif each.stands is False:
        name = msg("{claim} ❌ voted down", claim=name)
    return lines(name, _reasons(board, each))


def _reasons(board: BoardView, each: ClaimView) -> Message:
    meanings = [
        labelled(word, shortened(as_written(board.meanings[word]), _LONGEST_MEANING_SHOWN))
        for word in dict.fromkeys(words_in(each.claim))
        if word in board.meanings
    ]
    explanation = each.explanation and markup("> {text}", text=as_written(each.explanation))
    return lines(small(dotted(*meanings)), explanation)


def challenge_button(scene: Scene[View], seat: Seat) -> Button | None:
    others = [s for s, board in enumerate(scene.view.boards) if s != seat and not board.out]
    return (
        controls.CLAIMS.button(msg("Challenge"), scene.table_id, others[0], 0) if others else None
    )
