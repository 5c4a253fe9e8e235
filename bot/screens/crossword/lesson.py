"""The guided first game. Its step is worked out from the tiles, whatever the order of play."""

from collections.abc import Sequence
from enum import IntEnum, auto
from functools import cache
from itertools import zip_longest
from typing import NamedTuple

from bot.games.contract import Seat
from bot.games.crossword import moves
from bot.games.crossword.call_names import USUAL_CALLS
from bot.games.crossword.grid import words_of
from bot.games.crossword.lesson import AWKWARD_TILE, SCRIPTS, Script
from bot.games.crossword.view import BoardView, HandView, View
from bot.render.lesson import draw_example
from bot.screens.blocks import Block, Button, Picture, Row
from bot.screens.crossword import controls, sketch
from bot.screens.crossword.live import LAY_EVERY_TILE
from bot.screens.crossword.panel import hand_line, own_hand, own_picture
from bot.screens.crossword.presenter import CrosswordPresenter
from bot.screens.markup import bold, dotted, heading, lines, marked, small
from bot.screens.presenter import LiveBoard, Scene
from bot.text import Message, Text, listed, msg

_SHOW_ME = msg("Show me")


class Step(IntEnum):
    WORD = auto()
    CROSS = auto()
    PEEL = auto()
    REBUILD = auto()
    PEEL_AGAIN = auto()
    DUMP = auto()
    FINISH = auto()
    BANANAS = auto()


class _Advice(NamedTuple):
    title: Text
    #: For a player whose grid has the words that the step before gave them.
    text: Message
    #: The words on the grid once it is done.
    words: tuple[str, ...]
    #: Rows of tiles, for its picture. See `draw_example`.
    example: tuple[str, ...] = ()
    #: For a player who has gone their own way.
    otherwise: Text = ""
    #: What the live table says in place of `text` and `otherwise`, where those are for chat.
    by_touch: Text = ""
    otherwise_by_touch: Text = ""


class LessonPresenter(CrosswordPresenter):
    def panel(self, scene: Scene[View], seat: Seat) -> Sequence[Block]:
        shown: list[Block] = [own_picture(scene, seat), hand_line(own_hand(scene))]
        return [*shown, *_instructions(scene, seat)] if scene.is_open else shown

    def live_board(self, scene: Scene[View], seat: Seat | None) -> LiveBoard:
        board = super().live_board(scene, seat)
        if seat is None or not scene.is_open:
            return board
        step, advice, is_astray = _progress(scene, seat)
        if is_astray:
            text = advice.otherwise_by_touch or advice.otherwise
        else:
            text = advice.by_touch or advice.text
        # The board has its own buttons for everything else.
        show_me = scene.move(_SHOW_ME, moves.Arrange(advice.words))
        has_words_to_lay = step in (Step.WORD, Step.CROSS, Step.REBUILD, Step.FINISH)
        return board._replace(
            notices=[dotted(bold(_title(step, advice)), text)],
            tools=[Row(show_me if has_words_to_lay else None)],
        )

    def live_goal(self, view: View) -> Text:
        return LAY_EVERY_TILE

    def extras(self, scene: Scene[View], seat: Seat) -> Sequence[Button]:
        return ()

    def typing_tip(self, scene: Scene[View]) -> Text:
        return msg("Here I read only moves. Type what the step asks for, or press its button.")


@cache
def _advice(script: Script) -> dict[Step, _Advice]:
    """The words are the table's, and the sentences the reader's. What to type is in lower case."""
    first, cross, rebuilt, fruit, shared = script
    unmoved = rebuilt.index(script.bunch[0])
    before, after = cross[1:], rebuilt[1:unmoved] + rebuilt[unmoved:].lower()
    return {
        Step.WORD: _Advice(
            msg("Lay a word"),
            msg(
                "Fit all your tiles into one crossword. Start with **{word}**: just type it in "
                "our DM, or press **Word**. I find it a place.",
                word=first.lower(),
            ),
            (first,),
            (first.lower(),),
            by_touch=msg(
                "Fit every tile into one crossword. Tap a cell, and then tiles, to spell "
                "**{word}**.",
                word=first,
            ),
        ),
        Step.CROSS: _Advice(
            msg("Cross it"),
            msg(
                "Words cross where they share a tile. Type **{word}**, and it will use the "
                "{letter} of {first}.",
                word=cross.lower(),
                letter=cross[0],
                first=first,
            ),
            (first, cross),
            (first, *before.lower()),
            msg("Your own words are fine. Use the rest of your tiles in words that cross them."),
            by_touch=msg(
                "Words cross where they share a tile. Drag {tiles} under the {letter}, to spell "
                "**{word}**.",
                tiles=listed(before),
                letter=cross[0],
                word=cross,
            ),
        ),
        Step.PEEL: _Advice(
            USUAL_CALLS.peel,
            msg(
                "Every tile is used! Type **peel**, or press it, and every player draws a new tile."
            ),
            (first, cross),
            by_touch=msg("Every tile is used! Press **Peel!** and every player draws a new tile."),
        ),
        Step.REBUILD: _Advice(
            msg("Rebuild"),
            msg(
                "A new tile often means rebuilding. Type **{word}**: I borrow the {one} and the "
                "{other} from your grid.",
                word=rebuilt.lower(),
                one=cross[1],
                other=cross[2],
            ),
            (first, rebuilt),
            _side_by_side([first, *before], [first, *after]),
            msg(
                "Fit in your new tile. Type a word that uses it, and I borrow what your grid "
                "can spare."
            ),
            by_touch=msg(
                "A new tile often means rebuilding. Drag the {tiles} of {old_word} down, to spell "
                "**{word}**.",
                tiles=listed(reversed(cross[unmoved:])),
                old_word=cross,
                word=rebuilt,
            ),
            otherwise_by_touch=msg("Fit in your new tile. You may move any of the others."),
        ),
        Step.PEEL_AGAIN: _Advice(
            msg("Peel again"),
            msg("Complete again. In a race, **peel** as soon as you can."),
            (first, rebuilt),
        ),
        Step.DUMP: _Advice(
            USUAL_CALLS.dump,
            msg(
                "That {letter} fits nowhere. Type **dump {typed}**, or press it, to swap it for "
                "three new tiles.",
                letter=AWKWARD_TILE,
                typed=AWKWARD_TILE.lower(),
            ),
            (first, rebuilt),
            (f"{AWKWARD_TILE} > {script.last_tiles.lower()}",),
            by_touch=msg(
                "That {letter} fits nowhere. Drag it from your hand to **Dump**, for three new "
                "tiles.",
                letter=AWKWARD_TILE,
            ),
        ),
        Step.FINISH: _Advice(
            msg("Finish"),
            msg(
                "Those were the last tiles. With an {letter} from {first} they spell a fruit. "
                "Can you see it?",
                letter=shared,
                first=first,
            ),
            (first, rebuilt, fruit),
            otherwise=msg("Those were the last tiles. Fit them all into your crossword."),
        ),
        Step.BANANAS: _Advice(
            msg("Bananas!"),
            msg(
                "The bunch is empty, and your crossword is complete. Type **bananas**, or press "
                "it, to win."
            ),
            (first, rebuilt, fruit),
            by_touch=msg(
                "The bunch is empty, and your crossword is complete. Press **Bananas!** to win."
            ),
        ),
    }


def _side_by_side(before: Sequence[str], after: Sequence[str]) -> tuple[str, ...]:
    """Two examples, with an arrow between them."""
    rows = enumerate(zip_longest(before, after, fillvalue=""))
    width = len(before[0])
    return tuple(f"{old:{width}} {'>' if row == 1 else ' '} {new}" for row, (old, new) in rows)


def _current_step(script: Script, view: View, hand: HandView, board: BoardView) -> Step:
    drawn = len(script.bunch) - view.bunch
    if view.bunch_is_low:
        return Step.BANANAS if hand.can_call_bananas else Step.FINISH
    if drawn == 0:
        return Step.PEEL if hand.can_peel else Step.CROSS if board.grid else Step.WORD
    if drawn == 1:
        return Step.PEEL_AGAIN if hand.can_peel else Step.REBUILD
    return Step.DUMP


def _progress(scene: Scene[View], seat: Seat) -> tuple[Step, _Advice, bool]:
    """The step, its advice, and whether that depends on words that the player hasn't laid."""
    script, board = SCRIPTS[scene.language.code], scene.view.boards[seat]
    step, advice = _current_step(script, scene.view, own_hand(scene), board), _advice(script)
    if not advice[step].otherwise:
        return step, advice[step], False
    expected = advice[Step(step - 1)].words
    return step, advice[step], sorted(words_of(board.grid)) != sorted(expected) or bool(board.loose)


def _instructions(scene: Scene[View], seat: Seat) -> list[Block]:
    step, advice, is_astray = _progress(scene, seat)
    title, board = heading(_title(step, advice)), scene.view.boards[seat]
    buttons = _buttons(scene, step, advice, board)
    if not is_astray:
        return [lines(title, advice.text), _example(advice), buttons]
    faults = sketch.faults(board)
    way_out = small(msg("Stuck? **Show me** lays {words}.", words=listed(advice.words)))
    return [lines(title, advice.otherwise, faults and marked("⚠️", faults), way_out), buttons]


def _title(step: Step, advice: _Advice) -> Message:
    return msg(
        "{number} of {steps}: {title}", number=step.value, steps=len(Step), title=advice.title
    )


def _example(advice: _Advice) -> Block:
    if not advice.example:
        return ""
    # The step's own text says all that the picture does.
    alt = msg("An example: {step}", step=advice.title)
    return Picture(draw_example, (advice.example,), alt, lambda: "")


def _buttons(scene: Scene[View], step: Step, advice: _Advice, board: BoardView) -> Row:
    hand = own_hand(scene)
    if step in (Step.PEEL, Step.PEEL_AGAIN):
        return Row(scene.move(msg("Peel!"), moves.Peel()).success())
    if step is Step.BANANAS:
        return Row(scene.move(msg("Bananas!"), moves.Bananas()).success())
    if step is Step.DUMP and AWKWARD_TILE not in hand.tiles:
        cells = tuple(cell for cell, letter in board.grid.items() if letter == AWKWARD_TILE)
        label = msg("Take the {letter} back", letter=AWKWARD_TILE)
        return Row(scene.move(label, moves.LiftTiles(cells)).primary())
    if step is Step.DUMP:
        label = msg("Dump {letter}", letter=AWKWARD_TILE)
        return Row(scene.move(label, moves.Dump(AWKWARD_TILE, seen=hand.edition)).success())
    return Row(
        controls.WORD.button(msg("Word"), scene.table_id).primary(),
        scene.move(msg("Undo"), moves.Undo(seen=hand.edition)) if hand.can_undo else None,
        scene.move(_SHOW_ME, moves.Arrange(advice.words)),
    )
