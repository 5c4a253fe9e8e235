"""The demo's simulated Discord, driven as a person would."""

import re

from playwright.async_api import expect


class ChatDemo:
    def __init__(self, page):
        self.page = page
        self.channel = page.locator("#channel-message-list")

    async def press(self, label):
        await self._acting(self.channel.get_by_role("button", name=label, exact=True).last.click)

    async def submit(self, value):
        form = self.page.locator("#modal-root")
        await form.get_by_role("textbox").first.fill(value)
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
            await self.page.wait_for_timeout(600)
            async with self.page.expect_response("**/api/action") as waiting:
                await act()
            answer = await waiting.value
            assert answer.ok, "the page has gone blank"
            if not (await answer.json()).get("rejected"):
                await self.page.wait_for_timeout(600)
                return
        raise AssertionError(await answer.text())
