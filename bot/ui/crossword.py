"""How crossword games look in Discord."""

from collections.abc import Sequence

from bot.games.contract import Seat, Standing
from bot.games.crossword import events, moves
from bot.games.crossword.cells import COLUMNS, ROWS, cell_name, place_name
from bot.games.crossword.grid import Grid, as_text, box_around, letters, own_cells, runs
from bot.games.crossword.options import Checks, Length, Options
from bot.games.crossword.view import BoardView, HandView, View
from bot.games.text import counted, listed
from bot.games.tiles import holds, in_order, spaced
from bot.render.crossword import draw_board, draw_panel, draw_table
from bot.ui.markup import lines, small
from bot.ui.presenter import Choice, Presenter, Scene, Setting
from bot.ui.screen import MOST_MENU_OPTIONS, Block, Button, Menu, Picture, Row

CHECKS = Setting(
    "checks",
    "Checks",
    (
        Choice(Checks.STRICT, "strict", "Only real words can be laid"),
        Choice(Checks.HONOUR, "honour", "Lay anything, but a bad word at Bananas puts you out"),
    ),
)
LENGTH = Setting(
    "length",
    "Length",
    (
        Choice(Length.FULL, "full", "The whole bunch: long, with few players"),
        Choice(Length.HALF, "half", "Half the bunch"),
        Choice(Length.QUICK, "quick", "Five peels: best for a first game"),
    ),
)

_LARGEST_TEXT_GRID = 1800


class CrosswordPresenter(Presenter[Options, View, events.Event]):
    def blurb(self, options: Options) -> str:
        return "Race to build a crossword from all your tiles. Finish, and everyone draws another."

    def settings(self, options: Options) -> Sequence[Setting]:
        return CHECKS, LENGTH

    def table(self, scene: Scene[View]) -> Sequence[Block]:
        view = scene.view
        hands = ", ".join(
            f"{name} holds {board.hand_size} and has laid {len(board.grid)}"
            for name, board in zip(scene.names, view.boards, strict=True)
        )
        alt = f"Everyone's crossword. {hands}. The bunch has {counted(view.bunch, 'tile')}."
        last_lap = scene.live and view.bunch_is_low
        return [
            Picture(draw_table, (view.boards, scene.names, view.bunch), alt),
            "🍌 **No more peels.** The first to finish calls Bananas and wins." if last_lap else "",
        ]

    def panel(self, scene: Scene[View], seat: Seat) -> Sequence[Block]:
        view, hand, board = scene.view, _own_hand(scene), scene.view.boards[seat]
        picture = Picture(
            draw_panel,
            (board, hand.tiles, hand.fresh, view.bunch),
            alt=f"Your crossword and your hand. {_in_words(board)}",
            text=_in_text(board),
        )
        status = [
            f"Hand: {spaced(hand.tiles) or '(empty)'}",
            f"★ New: **{spaced(hand.fresh)}**" if hand.fresh else None,
        ]
        if not scene.live:
            return [picture, status[0] or ""]
        if board.out:
            return [lines(status[0], "You are a rotten banana, and out. Watch with /board.")]
        if hand.spot:
            run = hand.spot.run
            status.append(small(f"{run.word} is at {place_name(run.start, run.direction)}."))
        status += [_advice(view, hand, board), small(_tally(view, hand))]
        return [picture, lines(*status), *_controls(scene, hand, board)]

    def extras(self, scene: Scene[View], seat: Seat) -> Sequence[Button]:
        hand = _own_hand(scene)
        if scene.view.boards[seat].out:
            return ()
        switch = "Turn auto-peel off" if hand.auto_peel else "Turn auto-peel on"
        return [
            scene.move(switch, moves.SetAutoPeel(not hand.auto_peel), "Peel as soon as you can"),
            scene.button("Arrange a list of words afresh", "arrange"),
            scene.button("Look up a word", "define"),
            scene.button("Appeal a word", "appeal"),
        ]

    def board(self, scene: Scene[View], seat: Seat) -> Sequence[Block]:
        board, name = scene.view.boards[seat], scene.names[seat]
        return [
            f"**{scene.name(seat)}** holds {counted(board.hand_size, 'tile')}.",
            Picture(
                draw_board,
                (board, name),
                f"{name}'s crossword. {_in_words(board)}",
                _in_text(board),
            ),
        ]

    def describe(self, scene: Scene[View], event: events.Event) -> str | None:
        match event:
            case events.Split(tiles_each):
                return f"**Split!** Everyone has {tiles_each} tiles, by DM or under My hand."
            case events.Built(seat, laid, lifted, words):
                if laid and (lifted or len(words) > 3):
                    return f"{scene.name(seat)} {'rearranged' if lifted else 'laid several words'}."
                if laid:
                    return f"{scene.name(seat)} laid {listed(words or ['a tile'])}."
                return f"{scene.name(seat)} lifted {counted(len(lifted), 'tile')}."
            case events.Peeled(seat):
                return f"**Peel!** {scene.name(seat)} made everyone draw."
            case events.Dumped(seat):
                return f"**Dump!** {scene.name(seat)} swapped one tile for three."
            case events.WentRotten(seat, non_words):
                return f"**Rotten banana!** {scene.name(seat)} is out, for {listed(non_words[:3])}."
            case events.Won(seat, called):
                return (
                    f"🍌 **{'Bananas!' if called else 'Last one left!'}** {scene.name(seat)} wins."
                )

    def score(self, standing: Standing) -> str:
        longest = f" · {standing.longest_word}" if standing.longest_word else ""
        return counted(standing.points, "tile") + longest


def _own_hand(scene: Scene[View]) -> HandView:
    assert scene.view.hand is not None
    return scene.view.hand


def _advice(view: View, hand: HandView, board: BoardView) -> str | None:
    if hand.can_call_bananas:
        return "**Complete! Call Bananas to win.**"
    if hand.can_peel:
        return "**Complete! Press Peel.**"
    if faults := _faults(board):
        return f"⚠️ {faults}"
    if not board.grid:
        return "Press **Word**, or type /word. I'll find it a place."
    if not hand.tiles:
        return "Join your crossword into one piece."
    return "No more peels: use every tile, and call Bananas." if view.bunch_is_low else None


def _faults(board: BoardView) -> str:
    bad = f"Not a word: {', '.join(run.word for run in board.non_words)}." * bool(board.non_words)
    loose = f"Not joined: {counted(len(board.loose), 'tile')}." * bool(board.loose)
    return f"{bad} {loose}".strip()


def _tally(view: View, hand: HandView) -> str:
    return f"Bunch: {view.bunch}" + " · Auto-peel is on" * hand.auto_peel


def _controls(scene: Scene[View], hand: HandView, board: BoardView) -> list[Block]:
    seen, spot = hand.edition, hand.spot
    has_other_spot = spot is not None and spot.of > 1
    other_spot = (
        f"Other spot ({spot.number}/{spot.of})" if spot and has_other_spot else "Other spot"
    )
    if scene.view.bunch_is_low:
        call = scene.move("Bananas!", moves.Bananas()).lit_if(hand.can_call_bananas)
    else:
        call = scene.move("Peel!", moves.Peel()).lit_if(hand.can_peel)
    # A hand with all 26 letters has one too many for a menu, and nobody dumps an E.
    dumpable = set(hand.tiles) - ({"E"} if len(set(hand.tiles)) > MOST_MENU_OPTIONS else set())
    dumps = [
        scene.move(f"Dump {letter}", moves.Dump(letter, seen=seen), "and draw three tiles")
        for letter in sorted(dumpable)
    ]
    return [
        Row(
            scene.button("Word", "word").primary(),
            scene.move(other_spot, moves.OtherSpot(seen=seen)).only_if(has_other_spot),
            scene.move("Undo", moves.Undo(seen=seen)).only_if(hand.can_undo),
        ),
        Row(
            call,
            scene.move("Shuffle", moves.ShuffleHand()).only_if(len(hand.tiles) > 1),
            scene.move("Sort", moves.SortHand()).only_if(hand.tiles != in_order(hand.tiles)),
        ),
        Row(*_won_appeals(scene, hand, board)[-1:]),
        Menu("Lift…", _lifts(scene, board, seen)),
        Menu("Dump…", dumps if hand.can_dump else ()),
    ]


def _won_appeals(scene: Scene[View], hand: HandView, board: BoardView) -> list[Button]:
    """So that a word which the table has allowed needn't be typed again."""
    laid = {run.word for run in runs(board.grid)}
    return [
        scene.move(f"Lay {word}", moves.Lay((word,))).lit_if(True)
        for word in scene.allowed_words
        if word not in laid and hand.tiles and holds(hand.tiles + letters(board.grid), word)
    ]


def _lifts(scene: Scene[View], board: BoardView, seen: int) -> list[Button]:
    if not board.grid:
        return []
    words = []
    for run in sorted(runs(board.grid), key=lambda run: (run not in board.non_words, run.word)):
        if cells := own_cells(board.grid, run):
            freed = spaced(board.grid[cell] for cell in cells)
            detail = f"{place_name(run.start, run.direction)} · frees {freed}"
            words.append(scene.move(run.word, moves.LiftWord(at=cells[0], seen=seen), detail))
    return [
        *words[: MOST_MENU_OPTIONS - 2],
        scene.button("One tile, or another word…", "lift"),
        scene.move("Clear the grid", moves.Clear(seen=seen)),
    ]


def _in_words(board: BoardView) -> str:
    words = runs(board.grid)
    in_words = {cell for run in words for cell in run.cells}
    parts = [f"{run.word} at {place_name(run.start, run.direction)}" for run in words]
    parts += [f"{board.grid[c]} at {cell_name(c)}" for c in sorted(board.grid.keys() - in_words)]
    return f"{', '.join(parts) or 'The grid is empty'}. {_faults(board)}".strip()


def _in_text(board: BoardView) -> str:
    sketch = _sketch(board.grid) if board.grid else ""
    return lines(sketch if len(sketch) <= _LARGEST_TEXT_GRID else None, _in_words(board))


def _sketch(grid: Grid) -> str:
    rows, columns = box_around(grid)
    names = [COLUMNS[column].rjust(2) for column in columns]
    heading = [f"   {spaced(name[line] for name in names)}".rstrip() for line in (0, 1)]
    body = [f"{ROWS[row]:>2} {spaced(text)}" for row, text in zip(rows, as_text(grid), strict=True)]
    return lines("```", *heading, *body, "```")
