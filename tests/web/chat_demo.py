"""The demo in a real browser, driven as a person would."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "chrome"])), None)
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


class Demo:
    def __init__(self, page, greeting):
        self.page = page
        self.greeting = greeting
        self.channel = page.locator("#channel-message-list")

    def command(self, name, *required):
        self.page.locator("#channel-composer-input").fill(f"/{name}")
        whole = re.compile(f"/{name}(?!-)")
        self.page.get_by_role("option").filter(has_text=whole).first.click()
        for value in required:
            self.page.keyboard.type(value)
        self.page.keyboard.press("Escape")
        self._acting(lambda: self.page.keyboard.press("Enter"))

    def press(self, label):
        self._acting(self.channel.get_by_role("button", name=label, exact=True).last.click)

    def submit(self, value):
        form = self.page.locator("#modal-root")
        form.get_by_role("textbox").first.fill(value)
        self._acting(form.get_by_role("button", name="Submit").click)

    def become(self, name):
        self._acting(lambda: self.page.locator("#viewer-picker").select_option(label=name))

    def hand(self):
        return "".join(re.findall(r"Hand: ((?:[A-Z] ?)*)", self.channel.inner_text())[-1].split())

    def shows(self, text, seconds=15):
        expect(self.channel).to_contain_text(text, timeout=seconds * 1000)

    def _acting(self, act):
        """A page that is behind the bot turns an action down, and a person would try again."""
        for _ in range(5):
            self.page.wait_for_timeout(600)
            with self.page.expect_response("**/api/action") as answer:
                act()
            assert answer.value.ok, "the page has gone blank"
            if not answer.value.json().get("rejected"):
                self.page.wait_for_timeout(600)
                return
        raise AssertionError(answer.value.text())


@contextmanager
def demo(folder, width=400, height=1400):
    """Run `bunchbot` in an empty folder, where it has no token."""
    # Python's webbrowser module runs this command in place of a browser.
    environment = os.environ | {"BROWSER": f"{sys.executable} -c pass %s", "DISCORD_TOKEN": ""}
    command = [sys.executable, "-m", "bot"]
    with subprocess.Popen(
        command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            greeting = process.stdout.readline() + process.stdout.readline()
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)
                page = browser.new_page(viewport={"width": width, "height": height})
                page.goto(re.search(r"http://127\.0\.0\.1:\S+", greeting)[0])
                yield Demo(page, greeting)
        finally:
            process.terminate()
            try:
                process.wait(15)
            finally:
                process.kill()
