"""A player's private panel."""

from bot.games.contract import Seat
from bot.games.crossword import events, moves
from bot.games.crossword.cells import cell_name, place_name
from bot.games.crossword.constraints import is_judged
from bot.games.crossword.grid import Run, letters, words_of
from bot.games.crossword.view import BoardView, HandView, View
from bot.games.text import listed
from bot.games.tiles import holds, in_order, spaced
from bot.render.crossword import draw_panel
from bot.screens.blocks import Block, Button, Menu, Picture, Row, TypableRow
from bot.screens.controls import AUTO_PEEL
from bot.screens.crossword import controls, grid_menus, judging, rivals, sketch
from bot.screens.crossword.constraints import screens_of
from bot.screens.crossword.news import describe
from bot.screens.markup import dotted, lines, small
from bot.screens.presenter import Scene


def own_hand(scene: Scene[View]) -> HandView:
    assert scene.view.hand is not None
    return scene.view.hand


def own_picture(scene: Scene[View], seat: Seat) -> Picture:
    view, hand, board = scene.view, own_hand(scene), scene.view.boards[seat]
    title = "Our crossword" if view.options.is_team else "Your crossword"
    return Picture(
        draw_panel,
        (board, hand.tiles, hand.fresh, None if view.options.puzzle else view.bunch, title),
        alt=f"{title} and your hand. {sketch.in_words(board)}",
        text=lambda: sketch.in_text(board),
    )


def hand_line(hand: HandView) -> str:
    return f"Hand: {spaced(hand.tiles) or '(empty)'}"


def panel(scene: Scene[View], seat: Seat) -> list[Block]:
    view, hand, board = scene.view, own_hand(scene), scene.view.boards[seat]
    picture, held = own_picture(scene, seat), hand_line(hand)
    if not scene.is_open:
        return [picture, lines(held, rivals.who_is_out(scene, seat))]
    if view.review:
        return [held, *judging.review(scene, seat)]
    if board.out:
        return [lines(held, rivals.who_is_out(scene, seat), "Watch with /board.")]
    new = f"★ New: **{spaced(hand.fresh)}**"
    return [
        picture,
        lines(
            held,
            dotted(new, rivals.who_peeled(scene, hand)) if hand.fresh else None,
            small(_last_placement(hand.spot.run)) if hand.spot else None,
            hand.remark,
            withdrawn_notice(hand) or _advice(view, hand, board),
            sketch.constraint_summary(board),
            rivals.last_stretch(scene, seat),
        ),
        rivals.tiles_left(scene, seat),
        lines(
            rivals.who_is_out(scene, seat),
            small(_news(scene, seat)),
            small(_status_line(view, hand)),
        ),
        *_controls(scene, hand, board),
        *constraint_menus(scene, hand, board),
    ]


def _last_placement(run: Run) -> str:
    if len(run.word) == 1:
        return f"The {run.word} is on {cell_name(run.start)}."
    return f"{run.word} is at {place_name(run.start, run.direction)}."


def withdrawn_notice(hand: HandView) -> str:
    if not hand.withdrawn:
        return ""
    words = listed(f"**{word}**" for word in hand.withdrawn)
    return f"⚠️ This server has stopped allowing {words}. Change that before your next call."


def _advice(view: View, hand: HandView, board: BoardView) -> str | None:
    if hand.can_call_bananas:
        return "**Complete! Call Bananas to win.**"
    if hand.can_peel:
        return f"**Complete! Press {view.options.call_names.peel}.**"
    if faults := sketch.faults(board):
        return f"⚠️ {faults}"
    if hand.hindrance and not hand.tiles:
        return hand.hindrance.reason
    if not board.grid:
        return "Type a word in our DM, or press **Word**. I'll find it a place."
    return "Use every tile. The clock stops as soon as you do." if view.options.puzzle else None


def _news(scene: Scene[View], seat: Seat) -> str | None:
    """The latest ruling or passed tile. A player in a DM doesn't see the table's list of events."""
    for event in reversed(scene.recent):
        match event:
            case events.Judged():
                return describe(scene, event)
            case events.Passed(to=to) if to == seat:
                return describe(scene, event)
    return None


def _status_line(view: View, hand: HandView) -> str:
    facts = [] if view.options.puzzle else [f"Bunch: {view.bunch}"]
    facts += [screen.status(view) for screen in screens_of(view.options)]
    if hand.auto_peel and not view.options.puzzle:
        facts.append("Auto-peel is on")
    return dotted(*facts)


def _controls(scene: Scene[View], hand: HandView, board: BoardView) -> list[Block]:
    seen, spot, calls = hand.edition, hand.spot, scene.view.options.call_names
    has_other_spot = spot is not None and spot.of > 1
    other_spot = (
        f"Other spot ({spot.number}/{spot.of})" if spot and has_other_spot else "Other spot"
    )
    is_puzzle = bool(scene.view.options.puzzle)
    if scene.view.bunch_is_low:
        call = scene.move("Bananas!", moves.Bananas()).lit_if(hand.can_call_bananas)
    else:
        call = scene.move(f"{calls.peel}!", moves.Peel()).lit_if(hand.can_peel)
    dumps = [
        scene.move(f"{calls.dump} {letter}", moves.Dump(letter, seen=seen), "and draw three tiles")
        for letter in grid_menus.menu_letters(hand, scene.language)
    ]
    # A call that can be made stays in sight, even for someone who is typing.
    call_row = Row if call.enabled else TypableRow
    remedy = hand.hindrance.remedy if hand.hindrance else None
    return [
        TypableRow(
            controls.WORD.button("Word", scene.table_id).primary(),
            scene.move(other_spot, moves.OtherSpot(seen=seen)).only_if(has_other_spot),
            scene.move("Undo", moves.Undo(seen=seen)).only_if(hand.can_undo),
        ),
        call_row(
            None if is_puzzle else call,
            scene.move("Shuffle", moves.ShuffleHand()).only_if(len(hand.tiles) > 1),
            scene.move("Sort", moves.SortHand()).only_if(hand.tiles != in_order(hand.tiles)),
        ),
        Row(
            grid_menus.join_up_button(scene, board),
            scene.move(*remedy) if remedy else _allowed_word_button(scene, hand, board),
            _auto_peel_offer(scene, hand, board),
            judging.challenge_button(scene, hand.seat) if is_judged(scene.view.options) else None,
        ),
        *grid_menus.move_and_lift(scene, board, seen),
        "" if is_puzzle else Menu(f"{calls.dump}…", dumps if hand.can_dump else ()),
    ]


def _auto_peel_offer(scene: Scene[View], hand: HandView, board: BoardView) -> Button | None:
    """A button for auto-peel, from when a player can first peel until their second peel."""
    is_caught_up = board.grid and hand.tiles == hand.fresh
    if hand.auto_peel or board.peels > 1 or not is_caught_up or scene.view.bunch_is_low:
        return None
    label = f"{scene.view.options.call_names.peel} for me from now on"
    return AUTO_PEEL.button(label, scene.table_id)


def _allowed_word_button(scene: Scene[View], hand: HandView, board: BoardView) -> Button | None:
    """A button that lays a word which the table has allowed, so it needn't be typed again."""
    laid = words_of(board.grid)
    for word in reversed(scene.allowed_words):
        if word not in laid and hand.tiles and holds(hand.tiles + letters(board.grid), word):
            return scene.move(f"Lay {word}", moves.Lay((word,))).success()
    return None


def constraint_menus(scene: Scene[View], hand: HandView, board: BoardView) -> list[Block]:
    screens = screens_of(scene.view.options)
    menus = [menu for screen in screens for menu in screen.word_menus(scene, board)]
    if is_judged(scene.view.options):
        menus.append(judging.explain_menu(scene, hand.seat, list(board.claims)))
    return menus + [menu for screen in screens for menu in screen.tile_menus(scene, hand)]
