"""Explaining, challenging and reviewing what a dictionary can't judge."""

import asyncio

from discord import Interaction, app_commands

from bot.chat.cog import Choices, Cog, Text, control, matching
from bot.chat.crossword_options import crossword_scene, own_board, own_view
from bot.chat.request import Request
from bot.chat.router import InteractionRouter
from bot.games.contract import Refusal
from bot.games.crossword import moves
from bot.games.crossword.claims import LONGEST_NOTE, SHAPE, Claim, crossing
from bot.games.crossword.constraints import is_judged
from bot.games.crossword.options import Options
from bot.games.crossword.view import BoardView
from bot.games.text import plain, read_phrase, read_words
from bot.screens.blocks import Button, Control, Field, Form, Menu, Screen
from bot.screens.crossword import judging, sketch
from bot.screens.markup import lines
from bot.screens.players import find_player, player_choices
from bot.screens.replies import Instead, Reply
from bot.tables.table import AnyTable, Phase


def read_claim(text: str) -> Claim:
    """`sun`, `sun x fond`, `fond and sun`, or `the shape`."""
    if plain(text).split() == plain(SHAPE).split():
        return SHAPE
    match read_words(text.replace("×", " ").replace("-", " ")):
        case [word]:
            return word
        case [one, other] | [one, "X" | "AND" | "WITH", other]:
            return crossing(one, other)
    raise Refusal("Name one word, or two that cross, such as: sun, fond.")


class Judging(Cog):
    def __init__(self, desk: InteractionRouter) -> None:
        super().__init__(desk)
        self._studies: set[asyncio.Task[None]] = set()
        self.house.hall.watchers.append(self._watch)

    @app_commands.command(description="Say why a word fits your theme, or two words are related")
    @app_commands.describe(what="A word, two that cross, or: the shape", because="Your reason")
    async def explain(self, interaction: Interaction, what: Text, because: Text) -> None:
        await self.play(
            interaction, lambda: moves.Explain(read_claim(what), read_phrase(because, LONGEST_NOTE))
        )

    @app_commands.command(description="Call a vote on a rival's word, crossing or shape")
    @app_commands.describe(what="Leave this out to pick from a list", player="Whose grid it is in")
    async def challenge(
        self, interaction: Interaction, what: Text | None = None, player: Text | None = None
    ) -> None:
        async def challenge(request: Request) -> Reply:
            owner = find_player(await request.table(), player) if player else None
            if what is None:
                return await self.list_claims(request, owner)
            return await request.play(moves.Challenge(owner, read_claim(what)))

        await self.desk.answer(interaction, challenge)

    @app_commands.command(description="Let the crossword that is under review stand")
    async def accept(self, interaction: Interaction) -> None:
        await self.play(interaction, moves.Accept())

    @explain.autocomplete("what")
    async def own_claims(self, interaction: Interaction, typed: str) -> Choices:
        board = await own_board(Request(self.house, interaction))
        return matching([each.claim for each in board.claims] if board else [], typed)

    @challenge.autocomplete("what")
    async def rivals_claims(self, interaction: Interaction, typed: str) -> Choices:
        if (view := await own_view(Request(self.house, interaction))) is None:
            return []
        own = view.hand.seat if view.hand and not view.options.collaboration else None
        boards = (board for seat, board in enumerate(view.boards) if seat != own)
        return matching({c.claim for b in boards for c in b.claims if c.stands is None}, typed)

    @challenge.autocomplete("player")
    async def players(self, interaction: Interaction, typed: str) -> Choices:
        return player_choices(await Request(self.house, interaction).peek(), typed)

    @control("claims")
    async def list_claims(self, request: Request, owner: int | None = None) -> Reply:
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
        await self._study(view.boards[owner])
        grids = [
            Button(name, Control("claims", scene.table_id, f"{seat} -1"), chosen=seat == owner)
            for seat, name in enumerate(scene.names)
        ]
        shared = view.options.collaboration
        heading = "### Our crossword" if shared else f"### {scene.name(owner)}'s crossword"
        return Instead(
            Screen.of(
                lines(heading, sketch.constraint_summary(view.boards[owner])),
                *judging.claims_page(scene, owner, page, reader),
                Menu("Whose grid?", grids) if len(grids) > 1 and not shared else "",
            )
        )

    @control("challenge")
    async def press_challenge(self, request: Request) -> Reply:
        owner, tag = request.control.argument.split()
        board = (await crossword_scene(request)).view.boards[int(owner)]
        return await request.play(moves.Challenge(int(owner), judging.tagged(board, tag).claim))

    @control("explain")
    async def explain_form(self, request: Request) -> Reply:
        await request.table()
        if (board := await own_board(request)) is None:
            raise Refusal("Only its owner can explain that, while the game is on.")
        claim = judging.tagged(board, request.control.argument)
        if request.fields:
            because = read_phrase(request.fields["because"], LONGEST_NOTE)
            return await request.play(moves.Explain(claim.claim, because))
        field = Field("because", claim.claim, longest=LONGEST_NOTE, value=claim.explanation or "")
        return Form("Explain", request.control, (field,))

    def _watch(self, table: AnyTable) -> None:
        """Have the model ready by the review, and sort the review once it opens."""
        options = table.options
        if table.phase is Phase.PLAYING and isinstance(options, Options) and is_judged(options):
            self.house.screens.adviser.load()
            if table.state and table.state.review:
                study = asyncio.create_task(self._sort_review(table))
                self._studies.add(study)
                study.add_done_callback(self._studies.discard)

    async def _sort_review(self, table: AnyTable) -> None:
        view = self.house.hall.view(table, None)
        if await self._study(view.boards[view.review.caller]):
            self.house.delivery.refresh(table)

    async def _study(self, board: BoardView) -> bool:
        adviser = self.house.screens.adviser
        adviser.load()
        return await adviser.study(each.link for each in board.claims if each.link)
