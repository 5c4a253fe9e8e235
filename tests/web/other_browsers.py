"""The live table in Firefox and in WebKit, which is Safari's engine, through Selenium."""

import asyncio
import os
import shutil
import subprocess
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

from tests.optional import require
from tests.web.browser import LARGE_PHONE

ENGINES = "firefox", "webkit"
#: Where `.ci/run` puts geckodriver, which Debian doesn't have.
_TOOLS = Path(__file__).parents[2] / ".venv" / "gecko" / "bin"
_SEARCH_PATH = os.pathsep.join([os.environ.get("PATH", ""), str(_TOOLS)])

_RECORD_ERRORS = "window.errors = []; addEventListener('error', (e) => errors.push(e.message))"


class OtherTab:
    """Selenium blocks, and the server shares this event loop, so each call goes to a thread."""

    def __init__(self, driver):
        self.driver = driver

    async def open(self, url, size=LARGE_PHONE, wait_for="#stage > *, .boardless #notices > *"):
        await asyncio.to_thread(self.driver.get, "about:blank")
        await self.resize(size)
        await asyncio.to_thread(self.driver.get, url)
        await self.run(_RECORD_ERRORS)
        await self.find(wait_for)

    async def resize(self, size):
        """As near to that size as the browser's window goes."""
        spare = await self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        await asyncio.to_thread(self.driver.set_window_size, size[0] + spare[0], size[1] + spare[1])

    async def run(self, script, *arguments):
        return await asyncio.to_thread(self.driver.execute_script, script, *arguments)

    async def find(self, selector, text=None):
        """The first that is shown and enabled, and has that text if one is given."""

        def first(driver):
            return driver.execute_script(
                """return [...document.querySelectorAll(arguments[0])].find((each) =>
                  each.getClientRects().length && !each.disabled &&
                  (arguments[1] === null || each.textContent.trim() === arguments[1]))""",
                selector,
                text,
            )

        wait = WebDriverWait(self.driver, 20, poll_frequency=0.05)
        return await asyncio.to_thread(wait.until, first, f"No {selector} {text or ''}")

    async def click(self, selector, text=None):
        actions = ActionChains(self.driver, duration=0)
        # The pause outlasts the page's guard against a double tap.
        actions.move_to_element(await self.find(selector, text)).click().pause(0.45)
        await asyncio.to_thread(actions.perform)

    async def drag(self, start, end):
        """From one selector's element to another's."""
        actions = ActionChains(self.driver, duration=50).click_and_hold(await self.find(start))
        actions.move_by_offset(12, -12).move_to_element(await self.find(end)).release()
        await asyncio.to_thread(actions.perform)

    async def photograph(self, file):
        await asyncio.to_thread(self.driver.save_screenshot, str(file))


@asynccontextmanager
async def other_tab(engine):
    """Fails at the end if the page has thrown an error."""
    with _screen() as environment:
        start = _firefox if engine == "firefox" else _webkit
        driver = await asyncio.to_thread(start(environment))
        try:
            yield (tab := OtherTab(driver))
            assert await tab.run("return window.errors") == []
        finally:
            await asyncio.to_thread(driver.quit)


@contextmanager
def _screen():
    """Gives the environment of a program that is to draw on it."""
    require(shutil.which("Xvfb"), "Xvfb")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        try:
            yield os.environ | {"DISPLAY": f":{int(xvfb.stdout.readline())}"}
        finally:
            xvfb.terminate()


def _firefox(environment):
    browser = shutil.which("firefox-esr") or shutil.which("firefox")
    driver = shutil.which("geckodriver", path=_SEARCH_PATH)
    require(browser and driver, "Firefox and geckodriver")
    options = webdriver.FirefoxOptions()
    options.binary_location = str(Path(browser).resolve())
    return lambda: webdriver.Firefox(options, webdriver.FirefoxService(driver, env=environment))


def _webkit(environment):
    driver = shutil.which("WebKitWebDriver")
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    require(browser and driver, "WebKitGTK's driver, webkit2gtk-driver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(browser)
    options.add_argument("--automation")
    return lambda: webdriver.WebKitGTK(options, webdriver.WebKitGTKService(driver, env=environment))
