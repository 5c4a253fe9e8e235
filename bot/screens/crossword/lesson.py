"""The guided first game. Its step is worked out from the tiles, whatever the order of play."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.games.contract import Seat
from bot.games.crossword import moves
from bot.games.crossword.grid import words_of
from bot.games.crossword.lesson import AWKWARD_TILE, BUNCH
from bot.games.crossword.view import BoardView, HandView, View
from bot.games.text import listed
from bot.render.lesson import draw_example
from bot.screens.blocks import Block, Button, Picture, Row
from bot.screens.crossword import controls, sketch
from bot.screens.crossword.panel import hand_line, own_hand, own_picture
from bot.screens.crossword.presenter import CrosswordPresenter
from bot.screens.markup import lines, small
from bot.screens.presenter import LiveBoard, Scene


class Step(NamedTuple):
    title: str
    #: For a player whose grid has the words that the step before gave them.
    text: str
    #: The words on the grid once it is done.
    words: tuple[str, ...]
    #: Rows of tiles, for its picture. See `draw_example`.
    example: tuple[str, ...]
    #: For a player who has gone their own way.
    otherwise: str = ""


WORD = Step(
    "Lay a word",
    "Fit all your tiles into one crossword. Start with **banana**: just type it in our DM, or "
    "press **Word**. I find it a place.",
    ("BANANA",),
    ("banana",),
)
CROSS = Step(
    "Cross it",
    "Words cross where they share a tile. Type **bed**, and it will use the B of BANANA.",
    ("BANANA", "BED"),
    ("BANANA", "e", "d"),
    "Your own words are fine. Use the rest of your tiles in words that cross them.",
)
PEEL = Step(
    "Peel",
    "Every tile is used! Type **peel**, or press it, and every player draws a new tile.",
    CROSS.words,
    (),
)
REBUILD = Step(
    "Rebuild",
    "A new tile often means rebuilding. Type **bred**: I borrow the E and the D from your grid.",
    ("BANANA", "BRED"),
    ("BANANA   BANANA", "E      > r", "D        e", "         d"),
    "Fit in your new tile. Type a word that uses it, and I borrow what your grid can spare.",
)
PEEL_AGAIN = Step(
    "Peel again", "Complete again. In a race, **peel** as soon as you can.", REBUILD.words, ()
)
DUMP = Step(
    "Dump",
    "That Q fits nowhere. Type **dump q**, or press it, to swap it for three new tiles.",
    REBUILD.words,
    ("Q > per",),
)
FINISH = Step(
    "Finish",
    "Those were the last tiles. With an A from BANANA they spell a fruit. Can you see it?",
    ("BANANA", "BRED", "PEAR"),
    (),
    "Those were the last tiles. Fit them all into your crossword.",
)
BANANAS = Step(
    "Bananas!",
    "The bunch is empty, and your crossword is complete. Type **bananas**, or press it, to win.",
    FINISH.words,
    (),
)
STEPS = (WORD, CROSS, PEEL, REBUILD, PEEL_AGAIN, DUMP, FINISH, BANANAS)

#: What the live table says in place of a step's `text` and `otherwise`, where those are for chat.
_BY_TOUCH = {
    WORD: "Fit every tile into one crossword. Tap a cell, and then tiles, to spell **BANANA**.",
    CROSS: "Words cross where they share a tile. Drag E and D under the B, to spell **BED**.",
    PEEL: "Every tile is used! Press **Peel!** and every player draws a new tile.",
    REBUILD: "A new tile often means rebuilding. Drag the D and the E down, to spell **BRED**.",
    DUMP: "That Q fits nowhere. Drag it from your hand to **Dump**, for three new tiles.",
    BANANAS: "The bunch is empty, and your crossword is complete. Press **Bananas!** to win.",
}
_BY_TOUCH_OTHERWISE = {REBUILD: "Fit in your new tile. You may move any of the others."}


class LessonPresenter(CrosswordPresenter):
    def panel(self, scene: Scene[View], seat: Seat) -> Sequence[Block]:
        shown: list[Block] = [own_picture(scene, seat), hand_line(own_hand(scene))]
        return [*shown, *_instructions(scene, seat)] if scene.is_open else shown

    def live_board(self, scene: Scene[View], seat: Seat | None) -> LiveBoard:
        board = super().live_board(scene, seat)
        if seat is None or not scene.is_open:
            return board
        hand, own = own_hand(scene), scene.view.boards[seat]
        step = current_step(scene.view, hand, own)
        is_astray = step.otherwise and not _is_following(step, own)
        by_touch = _BY_TOUCH_OTHERWISE if is_astray else _BY_TOUCH
        text = by_touch.get(step, step.otherwise if is_astray else step.text)
        # The board has its own buttons for everything else.
        show_me = scene.move("Show me", moves.Arrange(step.words))
        has_words_to_lay = step in (WORD, CROSS, REBUILD, FINISH)
        return board._replace(
            notices=[f"**{_heading(step)}** · {text}"],
            tools=[Row(show_me if has_words_to_lay else None)],
        )

    def extras(self, scene: Scene[View], seat: Seat) -> Sequence[Button]:
        return ()

    def typing_tip(self, scene: Scene[View]) -> str:
        return "Here I read only moves. Type what the step asks for, or press its button."


def current_step(view: View, hand: HandView, board: BoardView) -> Step:
    drawn = len(BUNCH) - view.bunch
    if view.bunch_is_low:
        return BANANAS if hand.can_call_bananas else FINISH
    if drawn == 0:
        return PEEL if hand.can_peel else CROSS if board.grid else WORD
    if drawn == 1:
        return PEEL_AGAIN if hand.can_peel else REBUILD
    return DUMP


def _instructions(scene: Scene[View], seat: Seat) -> list[Block]:
    hand, board = own_hand(scene), scene.view.boards[seat]
    step = current_step(scene.view, hand, board)
    heading = f"### {_heading(step)}"
    controls = _controls(scene, step, hand, board)
    if not step.otherwise or _is_following(step, board):
        return [lines(heading, step.text), _example(step), controls]
    faults = sketch.faults(board)
    way_out = small(f"Stuck? **Show me** lays {listed(step.words)}.")
    return [lines(heading, step.otherwise, faults and f"⚠️ {faults}", way_out), controls]


def _heading(step: Step) -> str:
    return f"{STEPS.index(step) + 1} of {len(STEPS)}: {step.title}"


def _is_following(step: Step, board: BoardView) -> bool:
    before = STEPS[STEPS.index(step) - 1]
    return sorted(words_of(board.grid)) == sorted(before.words) and not board.loose


def _example(step: Step) -> Block:
    if not step.example:
        return ""
    # The step's own text says all that the picture does.
    return Picture(draw_example, (step.example,), f"An example: {step.title.lower()}", lambda: "")


def _controls(scene: Scene[View], step: Step, hand: HandView, board: BoardView) -> Row:
    seen = hand.edition
    if step in (PEEL, PEEL_AGAIN):
        return Row(scene.move("Peel!", moves.Peel()).success())
    if step is BANANAS:
        return Row(scene.move("Bananas!", moves.Bananas()).success())
    if step is DUMP and AWKWARD_TILE not in hand.tiles:
        cells = tuple(cell for cell, letter in board.grid.items() if letter == AWKWARD_TILE)
        return Row(scene.move(f"Take the {AWKWARD_TILE} back", moves.LiftTiles(cells)).primary())
    if step is DUMP:
        dump = scene.move(f"Dump {AWKWARD_TILE}", moves.Dump(AWKWARD_TILE, seen=seen))
        return Row(dump.success())
    return Row(
        controls.WORD.button("Word", scene.table_id).primary(),
        scene.move("Undo", moves.Undo(seen=seen)) if hand.can_undo else None,
        scene.move("Show me", moves.Arrange(step.words)),
    )
