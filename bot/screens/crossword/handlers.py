"""The buttons and forms of a crossword game that aren't simply a move."""

from zlib import crc32

from bot.games.contract import Refusal, Seat
from bot.games.crossword import moves
from bot.games.crossword.claims import LONGEST_NOTE
from bot.games.crossword.constraints import is_judged
from bot.games.crossword.grid import runs, words_of
from bot.games.crossword.options import LONGEST_THEME, SURPRISE
from bot.games.crossword.view import BoardView, View
from bot.games.text import counted, read_letter, read_phrase, read_words
from bot.screens.blocks import Button, Control, Field, Form, Menu, Row, Screen
from bot.screens.crossword import judging, reminders, sketch
from bot.screens.crossword.reading import read_claim, read_lay, read_lift, read_slide
from bot.screens.crossword.settings import read_theme
from bot.screens.markup import lines
from bot.screens.players import find_player
from bot.screens.presenter import Scene
from bot.screens.replies import Instead, Panel, Reply
from bot.screens.request import Handlers, Request


async def crossword_scene(request: Request) -> Scene[View]:
    return await request.scene_of(View, "crossword games")


async def own_board(request: Request) -> BoardView | None:
    view = await request.own_view(View)
    return view.boards[view.hand.seat] if view and view.hand else None


async def word_form(request: Request) -> Reply:
    if request.fields:
        text, at = request.fields["text"], request.fields.get("at")
        return await request.play(read_lay(text, at, await request.language()))
    fields = (
        Field("text", "A word, or several"),
        Field("at", "Where (optional)", "Leave it to me, or: H8 down", required=False),
    )
    return Form("Lay a word", request.control, fields, await _reminder(request))


async def arrange_form(request: Request) -> Reply:
    board = await own_board(request)
    if request.fields:
        typed = read_words(request.fields["words"], await request.language())
        return await request.play(moves.Arrange(typed))
    laid = ", ".join(run.word for run in runs(board.grid if board else {}))[:400]
    words = Field("words", "All the words of your new crossword", value=laid)
    return Form("Arrange afresh", request.control, (words,), await _reminder(request))


async def lift_form(request: Request) -> Reply:
    language = await request.language()
    if request.fields:
        return await request.play(read_lift(request.fields["what"], None, language))
    field = Field("what", "A tile's cell, or a word", "H8")
    return Form("Lift", request.control, (field,), await _reminder(request, with_cells=True))


async def move(request: Request, what: str, to: str | None) -> Reply:
    language, board = await request.language(), await own_board(request)
    return await request.play(read_slide(what, to, words_of(board.grid) if board else (), language))


async def move_form(request: Request) -> Reply:
    if request.fields:
        return await move(request, request.fields["what"], request.fields.get("to"))
    await request.table()
    fields = (
        Field("what", "A word, or a tile's cell", "banana"),
        Field("to", "Where to (optional)", "Leave it to me, or: H8 down", required=False),
    )
    return Form("Move", request.control, fields, await _reminder(request, with_cells=True))


async def clear_shared_grid(request: Request) -> Reply:
    """It asks first, since a team-mate may have laid more since the menu was opened."""
    table, board = await request.table(), await own_board(request)
    if board is None or not board.grid:
        return await request.play(moves.Clear())
    checksum = f"{crc32(str(sorted(board.grid.items())).encode()):x}"
    if request.control.argument == checksum:
        return await request.play(moves.LiftTiles(tuple(board.grid)))
    confirm = Button("Take them all", Control("clear", table.id, checksum)).danger()
    question = f"Take the team's {counted(len(board.grid), 'tile')} into your hand?"
    return Panel(table, (question, Row(confirm)))


async def theme_form(request: Request) -> Reply:
    await request.table()
    if request.fields:
        return await request.play(moves.ChangeTheme(read_theme(request.fields["theme"])))
    field = Field("theme", "Your new theme", longest=LONGEST_THEME, value=SURPRISE)
    return Form("Change your theme", request.control, (field,), await _reminder(request))


async def definition_form(request: Request) -> Reply:
    await request.table()
    word, board = request.control.argument, await own_board(request)
    if request.fields:
        meaning = read_phrase(request.fields["meaning"], LONGEST_NOTE)
        return await request.play(moves.Define(word, meaning))
    so_far = board.meanings.get(word, "") if board else ""
    field = Field("meaning", word, "What does it mean?", longest=LONGEST_NOTE, value=so_far)
    reminder = reminders.for_defining(board, word) if board else ""
    return Form("Define your word", request.control, (field,), reminder)


async def _reminder(request: Request, *, with_cells: bool = False) -> str:
    view = await request.own_view(View)
    return reminders.for_building(view, with_cells=with_cells) if view else ""


async def pass_tile(request: Request, text: str = "", player: str | None = None) -> Reply:
    scene, table = await crossword_scene(request), await request.table()
    letter = read_letter(text or request.control.argument, scene.language)
    own = table.people.get(request.user_id)
    mates = [seat for seat, board in enumerate(scene.view.boards) if seat != own and not board.out]
    if not mates:
        raise Refusal("There is nobody to pass it to.")
    if player or len(mates) == 1 or own is None or not scene.view.options.collaboration:
        to = find_player(table, player) if player else mates[0]
        return await request.play(moves.PassTile(letter, to))
    choices = (scene.move(scene.names[to], moves.PassTile(letter, to)) for to in mates)
    return Panel(table, (Menu(f"Who gets the {letter}?", choices),))


async def list_claims(request: Request, owner: Seat | None = None) -> Reply:
    scene = await crossword_scene(request)
    view, page = scene.view, 0
    if not is_judged(view.options):
        raise Refusal("This game has nothing for the table to judge.")
    reader = view.hand.seat if view.hand else None
    if request.control.argument:
        owner, page = map(int, request.control.argument.split())
    if owner is None:
        rivals = (s for s, board in enumerate(view.boards) if s != reader and not board.out)
        owner = view.review.caller if view.review else next(rivals, 0)
    board = view.boards[owner]
    if request.screens.adviser.can_read(await request.table(or_latest=True)):
        await request.screens.adviser.compare(each.link for each in board.claims if each.link)
    grids = [
        Button(name, Control("claims", scene.table_id, f"{seat} -1"), chosen=seat == owner)
        for seat, name in enumerate(scene.names)
    ]
    shared = view.options.collaboration
    heading = "### Our crossword" if shared else f"### {scene.name(owner)}'s crossword"
    return Instead(
        Screen.of(
            lines(heading, sketch.constraint_summary(board)),
            *judging.claims_page(scene, owner, page, reader),
            Menu("Whose grid?", grids) if len(grids) > 1 and not shared else "",
        )
    )


async def challenge(request: Request, what: str | None, player: str | None) -> Reply:
    """With nothing named, it lists what could be challenged."""
    owner = find_player(await request.table(), player) if player else None
    if what is None:
        return await list_claims(request, owner)
    claim = read_claim(what, await request.own_view(View), await request.language())
    return await request.play(moves.Challenge(owner, claim))


async def explain(request: Request, what: str, because: str) -> Reply:
    await request.table()
    claim = read_claim(what, await request.own_view(View), await request.language())
    return await request.play(moves.Explain(claim, read_phrase(because, LONGEST_NOTE)))


async def press_challenge(request: Request) -> Reply:
    owner, tag = request.control.argument.split()
    board = (await crossword_scene(request)).view.boards[int(owner)]
    return await request.play(moves.Challenge(int(owner), judging.tagged(board, tag).claim))


async def explain_form(request: Request) -> Reply:
    await request.table()
    if (board := await own_board(request)) is None:
        raise Refusal("Only its owner can explain that, while the game is on.")
    claim = judging.tagged(board, request.control.argument)
    if request.fields:
        because = read_phrase(request.fields["because"], LONGEST_NOTE)
        return await request.play(moves.Explain(claim.claim, because))
    field = Field("because", claim.claim, longest=LONGEST_NOTE, value=claim.explanation or "")
    return Form("Explain", request.control, (field,), reminders.for_explaining(board, claim.claim))


HANDLERS: Handlers = {
    "word": word_form,
    "arrange": arrange_form,
    "lift": lift_form,
    "slide": move_form,
    "clear": clear_shared_grid,
    "theme": theme_form,
    "coin": definition_form,
    "pass": pass_tile,
    "claims": list_claims,
    "challenge": press_challenge,
    "explain": explain_form,
}
