"""The buttons and forms of a crossword game that aren't simply a move."""

from zlib import crc32

from bot.games.contract import Refusal, Seat
from bot.games.crossword import moves
from bot.games.crossword.claims import LONGEST_NOTE
from bot.games.crossword.constraints import is_judged
from bot.games.crossword.grid import runs, words_of
from bot.games.crossword.view import BoardView, View
from bot.games.text import read_phrase, read_words
from bot.screens.blocks import Button, Field, Form, Menu, Row, Screen
from bot.screens.controls import routes
from bot.screens.crossword import controls, judging, reminders, sketch
from bot.screens.crossword.reading import read_claim, read_lay, read_lift, read_slide
from bot.screens.markup import heading, lines
from bot.screens.players import find_player
from bot.screens.presenter import Scene
from bot.screens.replies import Instead, Panel, Reply
from bot.screens.request import Handlers, Request
from bot.text import Text, in_context, msg, plural


async def crossword_scene(request: Request) -> Scene[View]:
    return await request.scene_of(View, msg("crossword games"))


async def own_board(request: Request) -> BoardView | None:
    view = await request.own_view(View)
    return view.boards[view.hand.seat] if view and view.hand else None


async def word_form(request: Request) -> Reply:
    if request.fields:
        text, at = request.fields["text"], request.fields.get("at")
        return await request.play(read_lay(text, at, await request.language(), request.locale))
    fields = (
        Field("text", msg("A word, or several")),
        Field("at", msg("Where (optional)"), msg("Leave it to me, or: H8 down"), required=False),
    )
    return Form(msg("Lay a word"), request.control, fields, await building_reminder(request))


async def arrange_form(request: Request) -> Reply:
    board = await own_board(request)
    if request.fields:
        typed = read_words(request.fields["words"], await request.language())
        return await request.play(moves.Arrange(typed))
    laid = ", ".join(run.word for run in runs(board.grid if board else {}))[:400]
    words = Field("words", msg("All the words of your new crossword"), value=laid)
    return Form(msg("Arrange afresh"), request.control, (words,), await building_reminder(request))


async def lift(request: Request, what: str | None, at: str | None) -> Reply:
    return await request.play(read_lift(what, at, await request.language(), request.locale))


async def lift_form(request: Request) -> Reply:
    if request.fields:
        return await lift(request, request.fields["what"], None)
    await request.table()
    field = Field("what", msg("A tile's cell, or a word"), "H8")
    reminder = await building_reminder(request, with_cells=True)
    return Form(msg("Lift"), request.control, (field,), reminder)


async def move(request: Request, what: str, to: str | None) -> Reply:
    language, board = await request.language(), await own_board(request)
    on_grid = words_of(board.grid) if board else ()
    return await request.play(read_slide(what, to, on_grid, language, request.locale))


async def move_form(request: Request) -> Reply:
    if request.fields:
        return await move(request, request.fields["what"], request.fields.get("to"))
    await request.table()
    fields = (
        Field("what", msg("A word, or a tile's cell"), "banana"),
        Field("to", msg("Where to (optional)"), msg("Leave it to me, or: H8 down"), required=False),
    )
    reminder = await building_reminder(request, with_cells=True)
    return Form(in_context("verb", "Move"), request.control, fields, reminder)


async def clear_shared_grid(request: Request, confirmed: str | None) -> Reply:
    """Ask before clearing, since a team-mate may have laid more since the menu was opened."""
    table, board = await request.table(), await own_board(request)
    if board is None or not board.grid:
        return await request.play(moves.Clear())
    checksum = f"{crc32(str(sorted(board.grid.items())).encode()):x}"
    if confirmed == checksum:
        return await request.play(moves.LiftTiles(tuple(board.grid)))
    confirm = controls.CLEAR.button(msg("Take them all"), table.id, checksum).danger()
    question = plural(
        "Take the team's {count} tile into your hand?",
        "Take the team's {count} tiles into your hand?",
        len(board.grid),
    )
    return Panel(table, (question, Row(confirm)))


async def building_reminder(request: Request, *, with_cells: bool = False) -> Text:
    view = await request.own_view(View)
    return reminders.for_building(view, with_cells=with_cells) if view else ""


async def list_claims(request: Request, owner: Seat | None, page: int | None) -> Reply:
    scene = await crossword_scene(request)
    view = scene.view
    if not is_judged(view.options):
        raise Refusal(msg("This game has nothing for the table to judge."))
    reader = view.hand.seat if view.hand else None
    if owner is None:
        rivals = (s for s, board in enumerate(view.boards) if s != reader and not board.out)
        owner = view.review.caller if view.review else next(rivals, 0)
    board = view.boards[owner]
    if request.screens.adviser.can_read(await request.table(or_latest=True)):
        await request.screens.adviser.compare(each.link for each in board.claims if each.link)
    grids = [
        Button(name, controls.CLAIMS(scene.table_id, seat, -1), chosen=seat == owner)
        for seat, name in enumerate(scene.names)
    ]
    shared = view.options.is_team
    title = msg("Our crossword") if shared else msg("{name}'s crossword", name=scene.name(owner))
    return Instead(
        Screen.of(
            lines(heading(title), sketch.constraint_summary(board)),
            *judging.claims_page(scene, owner, page or 0, reader),
            Menu(msg("Whose grid?"), grids) if len(grids) > 1 and not shared else "",
        )
    )


async def challenge(request: Request, what: str | None, player: str | None) -> Reply:
    """Challenge a claim, or with nothing named, list what could be challenged."""
    owner = find_player(await request.table(), player) if player else None
    if what is None:
        return await list_claims(request, owner, 0)
    claim = read_claim(what, await request.own_view(View), await request.language(), request.locale)
    return await request.play(moves.Challenge(owner, claim))


async def explain(request: Request, what: str, because: str) -> Reply:
    claim = read_claim(what, await request.own_view(View), await request.language(), request.locale)
    return await request.play(moves.Explain(claim, read_phrase(because, LONGEST_NOTE)))


async def press_challenge(request: Request, owner: Seat, tag: str) -> Reply:
    board = (await crossword_scene(request)).view.boards[owner]
    return await request.play(moves.Challenge(owner, judging.tagged(board, tag).claim))


async def explain_form(request: Request, tag: str) -> Reply:
    await request.table()
    if (board := await own_board(request)) is None:
        raise Refusal(msg("Only its owner can explain that, while the game is on."))
    claim = judging.tagged(board, tag)
    if request.fields:
        because = read_phrase(request.fields["because"], LONGEST_NOTE)
        return await request.play(moves.Explain(claim.claim, because))
    field = Field("because", claim.claim, longest=LONGEST_NOTE, value=claim.explanation or "")
    return Form(
        msg("Explain"), request.control, (field,), reminders.for_explaining(board, claim.claim)
    )


HANDLERS: Handlers = routes(
    controls.WORD.to(word_form),
    controls.ARRANGE.to(arrange_form),
    controls.LIFT.to(lift_form),
    controls.SLIDE.to(move_form),
    controls.CLEAR.to(clear_shared_grid),
    controls.CLAIMS.to(list_claims),
    controls.CHALLENGE.to(press_challenge),
    controls.EXPLAIN.to(explain_form),
)
