"""A finger on the crossword board, among rivals who peel, challenge and call Bananas."""

from msgspec.structs import replace

from bot.games.crossword import moves
from bot.games.crossword.claims import LONGEST_NOTE
from bot.games.crossword.constraints import is_judged
from bot.tables import actions
from tests.web.crossword import CENTRE, Crossword, across, down
from tests.web.touch_monkey import MINE, RIVALS, Finger
from tools.store_games import person_at

_FINISHED = across("CATS") | down("CRY") | down("TOE", CENTRE + 2)
LONG_REASON = ("because it does, " * LONGEST_NOTE)[:LONGEST_NOTE].strip()
_BUTTONS = ".toolbar button, .felt button, .back, .more, .notes button, .rivals button"
_AXES = ("x", "width"), ("y", "height")
_BOXES = """(all) => all.map((each) => each.getBoundingClientRect().toJSON())
  .filter((box) => box.width > 0)"""
#: Not by a finger, since a note may lie over the button for a while.
_TURN_PAGE = "document.querySelector('.rack .more').click()"


class BoardFinger(Finger):
    games = (("classic", 2, {}), ("themed", 3, {}))

    def __init__(self, server, tab):
        super().__init__(server, tab)
        self.board = Crossword(tab)

    async def gesture(self, random):
        gestures = {
            self._drag_from_hand: 5, self._drag_on_grid: 3, self._spell: 3, self._press: 5,
            self._type: 2, self._pinch: 1, self._look_at_rival: 2,
        }  # fmt: skip
        [gesture] = random.choices(list(gestures), list(gestures.values()))
        await gesture(random)

    async def _somewhere(self, random, selector):
        """A point on one of the elements that match, or else anywhere on the board."""
        boxes = await self.page.locator(selector).evaluate_all(_BOXES)
        stage = await self.page.locator("#stage").bounding_box()
        box = random.choice(boxes or [stage])
        x, y = (box[at] + box[size] * random.uniform(0.2, 0.8) for at, size in _AXES)
        is_on_board = 0 < x - stage["x"] < stage["width"] and 0 < y - stage["y"] < stage["height"]
        return (x, y) if is_on_board else await self._somewhere(random, "#stage")

    async def _tap(self, random, selector, times=1):
        point = await self._somewhere(random, selector)
        for _ in range(times):
            await self.tab.down(point)
            await self.tab.up()

    async def _drag(self, random, start, *ends):
        await self.tab.down(await self._somewhere(random, start))
        for end in ends:
            await self.tab.slide(await self._somewhere(random, end))
        await (self.tab.fingers("touchCancel") if random.random() < 0.1 else self.tab.up())

    async def _drag_from_hand(self, random):
        ends = random.choices([".grid", ".rack", ".toolbar button"], [4, 1, 2], k=2)
        await self._drag(random, ".rack .tile", *ends)

    async def _drag_on_grid(self, random):
        await self._drag(random, ".world .tile", random.choice([".grid", ".rack"]))

    async def _spell(self, random):
        await self._tap(random, random.choice([".grid", ".world .tile"]), random.randint(1, 2))
        for _ in range(random.randint(1, 4)):
            await self._tap(random, ".rack .tile")

    async def _press(self, random):
        await self._tap(random, _BUTTONS, random.choice([1, 1, 2]))

    async def _look_at_rival(self, random):
        is_looking = await self.page.locator(".back").is_visible()
        await self._tap(random, ".back" if is_looking else ".rivals button")

    async def _type(self, random):
        await self._tap(random, ".world .tile")
        letters = [each for each in await self.board.hand() if each.isascii()]
        keys = [*letters, "e", "Backspace", "Space", "ArrowLeft", "ArrowDown", "Control+z"]
        for key in random.choices(keys, k=5):
            await self.page.keyboard.press(key)

    async def _pinch(self, random):
        one, other, third = [await self._somewhere(random, ".grid") for _ in range(3)]
        await self.tab.fingers("touchStart", one, other)
        await self.tab.fingers("touchMove", one, third)
        await self.tab.up()

    async def rivals_move(self, random):
        state = (await self.server.table()).state
        if state.result:
            return
        if state.disputes:
            act = random.choice([self._explain, self._vote_down])
        elif state.review:
            act = self._challenge
        elif is_judged(state.options):
            act = random.choice([super().rivals_move, self._peel, self._challenge, self._bananas])
        else:
            act = random.choice([super().rivals_move, self._peel])
        await act(random)

    async def _submit(self, seat, action):
        table = await self.server.table()
        await self.server.tables.submit(table.id, person_at(table, seat), action, None)

    async def _finish_rivals_grid(self):
        state = (await self.server.table()).state
        board = replace(state.board(RIVALS), hand="", grid=_FINISHED, edits=(), spot=None)
        board = replace(board, notes=replace(board.notes, rulings={}))
        await self.server.rig(boards=state.with_board(RIVALS, board).boards)

    async def _peel(self, random):
        await self._finish_rivals_grid()
        await self._submit(RIVALS, actions.Play(moves.Peel()))

    async def _bananas(self, random):
        """The bunch is put back, so that there is still a game if play resumes."""
        bunch = (await self.server.table()).state.bunch
        await self._finish_rivals_grid()
        await self.server.rig(bunch="")
        await self._submit(RIVALS, actions.Play(moves.Bananas()))
        await self.server.rig(bunch=bunch)

    async def _challenge(self, random):
        view = await self.server.view(MINE)
        owner = view.review.caller if view.review else random.choice([MINE, RIVALS])
        if claims := [each.claim for each in view.boards[owner].claims if each.stands is None]:
            await self._submit(2, actions.Play(moves.Challenge(owner, random.choice(claims))))

    async def _explain(self, random):
        dispute = random.choice((await self.server.table()).state.disputes)
        await self._submit(dispute.owner, actions.Play(moves.Explain(dispute.claim, LONG_REASON)))

    async def _vote_down(self, random):
        await self._explain(random)
        table = await self.server.table()
        vote = table.votes[-1]
        for seat in {0, 1, 2} - {vote.proposer, *vote.ballots}:
            await self._submit(seat, actions.CastBallot(vote.number, True))

    async def check(self):
        view = await self.server.view(MINE)
        assert await self.tab.hidden(".caption p:not(:empty), .notes li") == []
        assert (await self.board.felt.bounding_box())["height"] >= 40
        if await self.page.locator(".back").is_visible():
            return
        if view.review:
            assert await self.board.grid() == view.boards[view.review.caller].grid
            notes = await self.page.locator(".notes").inner_text()
            assert all(each.claim in notes for each in view.boards[view.review.caller].claims)
            assert " ".join(view.hand.tiles) in notes
            return
        assert await self.board.grid() == view.boards[MINE].grid
        assert sorted(await self._tiles_on_every_page()) == sorted(view.hand.tiles)

    async def _tiles_on_every_page(self):
        seen = ""
        first = await self.page.evaluate_handle("document.querySelector('.rack .tile')")
        while True:
            assert await self.tab.hidden(".rack button") == []
            boxes = await self.page.locator(".rack .tile").evaluate_all(_BOXES)
            assert all(box["width"] >= 30 for box in boxes)
            shown = await self.board.hand()
            assert len(boxes) == len(shown)
            seen += shown
            if not await self.page.locator(".rack .more").is_visible():
                return seen
            assert shown, "A page of the rack is empty."
            await self.page.evaluate(_TURN_PAGE)
            if await first.evaluate("(tile) => tile.isConnected"):
                return seen


async def play_a_turn(server, open_page):
    """Drag one tile to the grid, spell the rest of a word by clicks, and peel."""
    await server.start(2)
    await server.deal("CAT", "DOG")
    tab = await open_page(0)
    await tab.drag(".rack .tile", ".grid")
    await tab.find(".world .tile", "C")
    await tab.click(".toolbar button", "Undo")
    await tab.click(".grid")
    for letter in "CAT":
        await tab.click(".rack .tile", letter)
    await tab.click(".call.lit")
    await tab.find(".rack .tile", "E")
    board = (await server.table()).state.boards[0]
    assert ("".join(board.grid.values()), board.hand, board.edition) == ("CAT", "E", 5)
