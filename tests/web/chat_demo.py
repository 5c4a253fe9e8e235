"""The demo's simulated Discord, driven as a person would."""

import re

from playwright.async_api import expect


class ChatDemo:
    def __init__(self, page):
        self.page = page
        self.channel = page.locator("#channel-message-list")

    @classmethod
    async def open(cls, browser, url, **settings):
        """By the link on the demo's welcome screen."""
        tab = await browser.open(url, (420, 1700), **settings)
        await tab.page.get_by_role("link", name="in chat").click(timeout=90_000)
        return cls(tab.page)

    async def start_a_game(self):
        """Between Mango and Kiwi. Afterwards the page is Mango's."""
        await self.press("Quick game")
        await self.become("Kiwi")
        await self.press("Join")
        await self.become("Mango")
        await self.press("Start")
        await self.shows("Hand: ")

    async def press(self, label):
        await self._acting(self.channel.get_by_role("button", name=label, exact=True).last.click)

    async def lay(self, words):
        await self.press("Word")
        form = self.page.locator("#modal-root")
        await form.get_by_role("textbox").first.fill(words)
        await self._acting(form.get_by_role("button", name="Submit").click)

    async def become(self, name):
        await self._acting(lambda: self.page.locator("#viewer-picker").select_option(label=name))

    async def hand(self):
        hands = re.findall(r"Hand: ((?:[A-Z] ?)*)", await self.channel.inner_text())
        return "".join(hands[-1].split())

    async def shows(self, text):
        await expect(self.channel).to_contain_text(text)

    async def _acting(self, act):
        """A page that is behind the bot turns an action down, and a person would try again."""
        for _ in range(5):
            await self._caught_up()
            async with self.page.expect_response("**/api/action") as waiting:
                await act()
            answer = await waiting.value
            assert answer.ok, "the page has gone blank"
            if not (await answer.json()).get("rejected"):
                await self._caught_up()
                return
        raise AssertionError(await answer.text())

    async def _caught_up(self):
        """The page has asked the bot for its state once more, and has drawn the answer."""
        async with self.page.expect_request("**/api/state*") as asking:
            pass
        await (await asking.value).response()
        await self.page.wait_for_function("() => window.simcordPreview.ready")
