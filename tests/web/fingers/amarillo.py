"""Amarillo, for the touch monkey and for the other browsers."""

from bot.games.amarillo.mat import Mat
from tests.web.touch_monkey import MINE, Finger


class BoardFinger(Finger):
    games = (("amarillo", 4, {}),)

    async def gesture(self, random):
        """Mostly the next steps of a move, left off at any point."""
        await self._wait_for_my_move(random)
        for _ in range(random.randint(1, 5)):
            step = await self.page.locator(".amarillo").get_attribute("data-step")
            onward = f"#stage [data-key^='{step}']"
            targets = random.choice([onward] * 5 + [".sheet button", "#stage button", ".slot"])
            if not (points := await self._points(targets)):
                continue
            await self.tab.down(point := random.choice(points))
            if random.random() < 0.1:
                await self.tab.slide(random.choice(await self._points("#stage .slot")))
            await self.tab.up()
            if random.random() < 0.15:
                await self.tab.down(point)
                await self.tab.up()
            await self.page.wait_for_selector(".shield", state="detached")
            if await self.page.locator("dialog[open]").count():
                return
        if random.random() < 0.2:
            await self.page.keyboard.press(random.choice(["Escape", "ArrowRight", "2", "c", "e"]))

    async def _wait_for_my_move(self, random):
        """With three rivals, most gestures would otherwise be out of turn."""
        if random.random() < 0.2 or await self.page.locator("#offline").is_visible():
            return
        for _ in range(3):
            if MINE not in (await self.server.table()).state.movers:
                await self.rivals_move(random)
        await self.tab.caught_up(await self.server.table())

    async def _points(self, selector):
        points = await self.page.locator(selector).evaluate_all(
            """(all) => all.map((each) => each.getBoundingClientRect()).filter((box) => box.width)
              .map((box) => [box.x + box.width / 2, box.y + box.height / 2])"""
        )
        return [tuple(point) for point in points]

    async def check(self):
        game, mat = self.tab.parts["game"], self.tab.parts["game"]["mats"][MINE]
        picked = game["taking"]["picked"] if game["taking"] else []
        if len(picked) == 3:
            mat = game["taking"]["previews"][picked[2]]["mat"]
            source, group, _ = picked
            taken = game["sources"][int(source)]["offers"][group]
            assert sorted(await self._seen(".pile .tile")) == sorted(taken)
        elif game["sources"]:
            offers = [tiles for source in game["sources"] for tiles in source["offers"].values()]
            assert sorted(await self._seen(".market button .tile")) == sorted("".join(offers))
        if game["scoring"]:
            letters = {each["move"]["letter"] for each in game["scoring"]["placements"]}
            assert set(await self._seen(".letters .tile")) == letters
        held = [*"".join(mat["lines"]), *mat["compost"]]
        held += [letter for row in mat["rows"] for letter in row if letter]
        held += ["–1"] if mat["hasMinusOne"] else []
        assert sorted(await self._seen(".own [data-place]")) == sorted(held)
        assert await self._seen(".goal") == [game["goal"]]

    async def _seen(self, selector):
        """The text of each that matches. None of them may be covered."""
        assert await self.tab.hidden(selector) == []
        return await self.page.locator(selector).filter(visible=True).all_text_contents()


async def play_a_turn(server, open_page):
    await server.start(2, "amarillo")
    await server.rig(sources=("Q", "APTV", "", "", "", ""), to_take=0)
    tab = await open_page(0)
    await tab.click("[data-key='offer 1 0']")
    await tab.find("[data-key='to 1'] .costly")
    await tab.click("[data-key='to 1']")
    await tab.click("[data-key='composted 0']")
    await tab.find(".sheet b", "AT")
    await tab.click("[data-key='confirm']")
    await tab.find(".rivals .to-move")
    assert (await server.view(0)).mats[0] == Mat(("", "AT", "", "", ""), compost="VP")
