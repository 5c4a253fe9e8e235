"""A player's private panel."""

from bot.games.contract import Seat
from bot.games.crossword import events, moves
from bot.games.crossword.cells import cell_name, place_name
from bot.games.crossword.constraints import is_judged
from bot.games.crossword.grid import Run, letters, words_of
from bot.games.crossword.view import BoardView, HandView, View
from bot.games.tiles import holds, in_order, spaced
from bot.render.crossword import draw_panel
from bot.screens.blocks import Block, Button, Menu, Picture, Row, TypableRow
from bot.screens.controls import AUTO_PEEL
from bot.screens.crossword import (
    controls,
    ghosts,
    grid_menus,
    judging,
    rivals,
    side_effects,
    sketch,
)
from bot.screens.crossword.constraints import screens_of
from bot.screens.crossword.news import describe
from bot.screens.markup import bold, dotted, lines, marked, small
from bot.screens.presenter import Scene
from bot.text import Text, joined, listed, markup, msg, sentences


def own_hand(scene: Scene[View]) -> HandView:
    assert scene.view.hand is not None
    return scene.view.hand


def own_picture(scene: Scene[View], seat: Seat) -> Picture:
    view, hand, board = scene.view, own_hand(scene), scene.view.boards[seat]
    if view.options.is_team:
        title, alt = msg("Our crossword"), msg("Our crossword and your hand.")
    else:
        title, alt = msg("Your crossword"), msg("Your crossword and your hand.")
    return Picture(
        draw_panel,
        (board, hand.tiles, hand.fresh, None if view.options.puzzle else view.bunch, title),
        alt=sentences(alt, sketch.in_words(board)),
        text=lambda: sketch.in_text(board),
    )


def hand_line(hand: HandView) -> Text:
    return msg("Hand: {tiles}", tiles=spaced(hand.tiles)) if hand.tiles else msg("Hand: (empty)")


def panel(scene: Scene[View], seat: Seat) -> list[Block]:
    view, hand, board = scene.view, own_hand(scene), scene.view.boards[seat]
    picture, held = own_picture(scene, seat), hand_line(hand)
    if not scene.is_open:
        return [picture, lines(held, rivals.who_is_out(scene, seat))]
    if view.review:
        return [held, *judging.review(scene, seat)]
    if board.out:
        return [lines(held, rivals.who_is_out(scene, seat), msg("Watch with /board."))]
    new = msg("★ New: **{tiles}**", tiles=spaced(hand.fresh))
    return [
        picture,
        lines(
            held,
            dotted(new, rivals.who_peeled(scene, hand)) if hand.fresh else None,
            small(_last_placement(hand.spot.run)) if hand.spot else None,
            side_effects.describe(hand.side_effect),
            withdrawn_notice(hand) or _advice(view, hand, board, has_dms=scene.has_dms),
            sketch.constraint_summary(board),
            rivals.last_stretch(scene, seat),
        ),
        ghosts.standing(scene) if scene.ghosts else rivals.tiles_left(scene, seat),
        lines(
            rivals.who_is_out(scene, seat),
            small(_news(scene, seat)),
            small(_status_line(view, hand)),
        ),
        *_controls(scene, hand, board),
        *constraint_menus(scene, hand, board),
    ]


def _last_placement(run: Run) -> Text:
    if len(run.word) == 1:
        return msg("The {letter} is on {cell}.", letter=run.word, cell=cell_name(run.start))
    return msg("{word} is at {place}.", word=run.word, place=place_name(run.start, run.direction))


def withdrawn_notice(hand: HandView) -> Text:
    if not hand.withdrawn:
        return ""
    words = listed(map(bold, hand.withdrawn))
    return msg(
        "⚠️ This server has stopped allowing {words}. Change that before your next call.",
        words=words,
    )


def _advice(view: View, hand: HandView, board: BoardView, *, has_dms: bool) -> Text | None:
    bananas = view.options.call_names.shown.bananas
    if hand.can_call_bananas and view.is_race:
        return msg("**Complete! Call {call} to stop the clock.**", call=bananas)
    if hand.can_call_bananas:
        return msg("**Complete! Call {call} to win.**", call=bananas)
    if hand.can_peel:
        return msg("**Complete! Press {call}.**", call=view.options.call_names.shown.peel)
    if faults := sketch.faults(board):
        return marked("⚠️", faults)
    if hand.hindrance and not hand.tiles:
        return hand.hindrance.reason
    if not board.grid and not has_dms:
        return msg("Press **Word**, and type one. I'll find it a place.")
    if not board.grid:
        return msg("Type a word in our DM, or press **Word**. I'll find it a place.")
    return (
        msg("Use every tile. The clock stops as soon as you do.") if view.options.puzzle else None
    )


def _news(scene: Scene[View], seat: Seat) -> Text | None:
    """The latest ruling or passed tile. A player in a DM doesn't see the table's list of events."""
    for event in reversed(scene.recent):
        match event:
            case events.Judged():
                return describe(scene, event)
            case events.Passed(to=to) if to == seat:
                return describe(scene, event)
    return None


def _status_line(view: View, hand: HandView) -> Text:
    has_bunch = not view.options.puzzle
    return dotted(
        msg("Bunch: {count}", count=view.bunch) if has_bunch else None,
        *(screen.status(view) for screen in screens_of(view.options)),
        msg("Auto-peel is on") if hand.auto_peel and has_bunch else None,
    )


def _controls(scene: Scene[View], hand: HandView, board: BoardView) -> list[Block]:
    seen, calls = hand.edition, scene.view.options.call_names.shown
    number, spots = (hand.spot.number, hand.spot.of) if hand.spot else (0, 0)
    other_spot = msg("Other spot")
    if spots > 1:
        other_spot = msg("Other spot ({number}/{count})", number=number, count=spots)
    is_puzzle = bool(scene.view.options.puzzle)
    if scene.view.bunch_is_low:
        call = scene.move(msg("{call}!", call=calls.bananas), moves.Bananas()).lit_if(
            hand.can_call_bananas
        )
    else:
        call = scene.move(msg("{call}!", call=calls.peel), moves.Peel()).lit_if(hand.can_peel)
    dumps = [
        scene.move(
            joined(" ", (calls.dump, letter)),
            moves.Dump(letter, seen=seen),
            msg("and draw three tiles"),
        )
        for letter in grid_menus.menu_letters(hand, scene.language)
    ]
    # A call that can be made stays in sight, even for someone who is typing.
    call_row = Row if call.enabled else TypableRow
    remedy = hand.hindrance.remedy if hand.hindrance else None
    return [
        TypableRow(
            controls.WORD.button(msg("Word"), scene.table_id).primary(),
            scene.move(other_spot, moves.OtherSpot(seen=seen)).only_if(spots > 1),
            scene.move(msg("Undo"), moves.Undo(seen=seen)).only_if(hand.can_undo),
        ),
        call_row(
            None if is_puzzle else call,
            scene.move(msg("Shuffle"), moves.ShuffleHand()).only_if(len(hand.tiles) > 1),
            scene.move(msg("Sort"), moves.SortHand()).only_if(hand.tiles != in_order(hand.tiles)),
        ),
        Row(
            grid_menus.join_up_button(scene, board),
            scene.move(*remedy) if remedy else _allowed_word_button(scene, hand, board),
            _auto_peel_offer(scene, hand, board),
            judging.challenge_button(scene, hand.seat) if is_judged(scene.view.options) else None,
        ),
        *grid_menus.move_and_lift(scene, board, seen),
        ""
        if is_puzzle
        else Menu(markup("{call}…", call=calls.dump), dumps if hand.can_dump else ()),
    ]


def _auto_peel_offer(scene: Scene[View], hand: HandView, board: BoardView) -> Button | None:
    """A button for auto-peel, from when a player can first peel until their second peel."""
    is_caught_up = board.grid and hand.tiles == hand.fresh
    if hand.auto_peel or board.peels > 1 or not is_caught_up or scene.view.bunch_is_low:
        return None
    label = msg("{call} for me from now on", call=scene.view.options.call_names.shown.peel)
    return AUTO_PEEL.button(label, scene.table_id)


def _allowed_word_button(scene: Scene[View], hand: HandView, board: BoardView) -> Button | None:
    """A button that lays a word which the table has allowed, so it needn't be typed again."""
    laid = words_of(board.grid)
    for word in reversed(scene.allowed_words):
        if word not in laid and hand.tiles and holds(hand.tiles + letters(board.grid), word):
            return scene.move(msg("Lay {word}", word=word), moves.Lay((word,))).success()
    return None


def constraint_menus(scene: Scene[View], hand: HandView, board: BoardView) -> list[Block]:
    screens = screens_of(scene.view.options)
    menus = [menu for screen in screens for menu in screen.word_menus(scene, board)]
    if is_judged(scene.view.options):
        menus.append(judging.explain_menu(scene, hand.seat, list(board.claims)))
    return menus + [menu for screen in screens for menu in screen.tile_menus(scene, hand)]
