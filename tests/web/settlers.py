"""Reading and working the Settlers of Banan board in a tab."""

import re
from functools import cache
from random import Random

from msgspec.structs import asdict, replace

from bot.games.settlers import moves
from bot.games.settlers.island import Resource
from bot.games.settlers.moves import Options
from bot.games.settlers.pieces import Stage
from bot.players.settlers.deciding import Skill
from bot.render.settlers.board import Spots
from bot.words import load_lexicon
from tests.games.computer_play import played_states

#: A finger lands this many pixels from the middle of a spot, across and down.
_MISS = 6


class Settlers:
    def __init__(self, tab):
        self.tab, self.page = tab, tab.page
        self.rack, self.prompt = tab.page.locator(".rack"), tab.page.locator(".prompt")
        self.spots = tab.page.get_by_role("radio")

    async def hand(self):
        return "".join(await self.rack.locator(".tile").all_text_contents())

    async def picked(self):
        return "".join(await self.page.locator(".picked .tile").all_text_contents())

    async def pick(self, letters, within=None):
        """From the player's own hand, unless `within` is a rival's."""
        for letter in letters:
            free = (
                (within or self.rack).locator(f'[aria-pressed="false"]:text-is("{letter}")').first
            )
            while not within and not await free.count():
                await self.tab.press("More of your tiles")
            if within:
                await free.scroll_into_view_if_needed()
            await self.tab.tap(free)

    def hand_of(self, name):
        return self.page.get_by_role("group", name=f"{name}’s hand")

    async def press(self, beginning):
        """The button whose name begins so. With a dialog open, it is the dialog's."""
        is_covered = await self.page.locator("dialog[open]").count()
        within = self.page.locator("dialog[open]" if is_covered else "body")
        pressed = within.get_by_role("button", name=re.compile(f"^{beginning}"))
        await (pressed.tap() if self.tab.touch else pressed.click())
        await self.tab.settled()

    async def tap_spot(self, kind, at):
        name = f"{kind.title()} {Spots(kind, ()).label(at)}:"
        x, y = await self.tab.point(self.page.get_by_role("radio", name=name))
        await self.tab.tap((x + _MISS, y + _MISS))

    async def make(self, move, view):
        """By touch alone."""
        match move:
            case moves.Roll():
                await self.tab.press("Roll")
            case moves.EndTurn():
                await self.tab.press("End turn")
            case moves.Pave(at, word):
                await self._build("road", "edge", at, word)
            case moves.Settle(at, word):
                await self._build("settlement", "corner", at, word)
            case moves.Upgrade(at, word):
                await self._build("city", "corner", at, word)
            case moves.BuyCard(word):
                await self.pick(word)
                await self.press("Card ")
            case moves.PlayCard(card, piles):
                await self._play_card(card, piles)
            case moves.Discard(tiles):
                await self.pick(tiles)
                await self.tab.press("Discard")
            case moves.Rob(at, victim):
                await self._rob(at, view.victims(at) if victim is None else [victim])
            case moves.Exchange(tiles, pile):
                await self.tab.press("Trade")
                await self.pick(tiles)
                await self.press(pile.name.lower())
                await self.tab.press("Trade with the supply")
            case _:
                await self.tab.press("Accept" if isinstance(move, moves.AcceptOffer) else "Decline")

    async def _build(self, item, kind, at, word):
        await self.pick(word)
        await self.tap_spot(kind, at)
        await self.tab.press(f"Build {item}")

    async def _play_card(self, card, piles):
        await self.press("Cards")
        await self.tab.press(f"Play {card}")
        for pile in piles:
            await self.press(Resource(pile).name.lower())
        if piles:
            await self.tab.press(f"Play {card}")

    async def _rob(self, at, victims):
        await self.tap_spot("hex", at)
        names = [self.tab.parts["table"]["players"][seat]["name"] for seat in victims]
        await self.tab.press(f"Rob {names[0]}" if names else "Move robber")


def next_move(view):
    """What the medium computer player would do."""
    [step] = Skill().decide(view, Random(view.turn), load_lexicon())
    return step.move


@cache
def midgame(players=3):
    """A seeded game with cities and roads on the island, as the first seat is about to roll."""
    for state in played_states("settlers", Options(), players, most_plans=1000):
        cities = sum(each.city for each in state.board.buildings.values())
        if (
            cities >= 2
            and len(state.board.roads) >= 14
            and (state.stage, state.current) == (Stage.ROLL, 0)
        ):
            return state
    raise AssertionError("The seeded game no longer gets that far.")


async def pose(server, open_tab):
    """In mid-game, with a road spelled and its spots showing."""
    state = replace(midgame(), stage=Stage.ACT, dice=(3, 5)).with_settler(0, hand="APEEHRONUDIS")
    await server.start(3, "settlers")
    await server.rig(**asdict(state))
    board = Settlers(await open_tab(0))
    await board.pick("ROPE")
    return board.tab
