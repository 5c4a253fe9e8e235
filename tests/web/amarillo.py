"""Reading and working the Amarillo board in a tab."""

from msgspec.structs import asdict
from playwright.async_api import expect

from bot.games.amarillo.moves import Options, Place
from bot.games.tiles import in_order, without
from bot.players.hints.amarillo import hint
from bot.words import load_lexicon
from tests.games.computer_play import played_states


class Amarillo:
    def __init__(self, tab):
        self.tab, self.page = tab, tab.page
        self.sheet = tab.page.locator(".sheet")

    def control(self, key):
        return self.page.locator(f"[data-key='{key}']")

    async def tap(self, key):
        """Once it would no longer be taken for the second of a double tap."""
        await expect(self.page.locator(".shield")).to_have_count(0)
        await self.tab.tap(self.control(key))

    async def tiles(self, place):
        """At a place such as "source 1", "seat 0 line 2", "seat 0 compost" or "seat 0 cell 2 4"."""
        return "".join(
            await self.page.locator(f"#stage [data-place='{place}']").all_text_contents()
        )

    async def pile(self, name):
        tiles = self.sheet.get_by_role("group", name=name).locator(".tile")
        return "".join(await tiles.all_text_contents())

    async def play(self, move):
        if isinstance(move, Place):
            await self.tap(f"letter {move.letter}")
            await self.tap(f"column {move.column}")
        else:
            await self.tap(f"offer {move.source} {move.group}")
            await self.tap("to c" if move.line is None else f"to {move.line}")
            await self._arrange(move)
        await self.tap("confirm")

    async def _arrange(self, move):
        """Tap tiles until the move's are in the compost, in its order."""
        if await self.pile("Compost") == move.compost:
            return
        while move.line is not None and await self.pile("Line"):
            await self.tap("kept 0")
        for letter in in_order(without(await self.pile("Compost"), move.compost)):
            await self._tap_composted(letter)
        if await self.control("reorder").count():
            await self.tap("reorder")
        if await self.pile("Compost") != move.compost:
            for letter in move.compost:
                await self._tap_composted(letter)
        assert await self.pile("Compost") == move.compost

    async def _tap_composted(self, letter):
        await self.tap(f"composted {(await self.pile('Compost')).index(letter)}")


def seeded_states(players):
    """Every position of one game between computer players."""
    return played_states("amarillo", Options(), players, most_plans=1000)


async def pose(server, open_tab):
    """Three players in the fourth round, with a group picked and each line's cost on show."""
    await server.start(3, "amarillo")
    state = next(s for s in seeded_states(3) if s.round == 4 and s.to_take == 0 and s.sources[0])
    await server.rig(**asdict(state))
    board, move = Amarillo(await open_tab(0)), hint(await server.view(0), load_lexicon()).move
    await board.tap(f"offer {move.source} {move.group}")
    return board.tab
