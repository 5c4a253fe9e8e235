"""The page inside Discord: the real SDK under a stand-in parent, and the loopback server."""

import json
import subprocess

import pytest
from playwright.async_api import expect

from bot.web.static import DISCORD_SDK
from tests.club import eventually
from tests.loopback.process import ROOT, Bot
from tests.loopback.server import CLIENT_SECRET, Discord, press_in_dm, slash
from tests.optional import require
from tests.web.browser import NODE_MODULES
from tests.web.client import free_port

GUILD = CHANNEL = 500
MANGO, KIWI, OUTSIDER = 11, 12, 13

#: What Discord's own app does for an Activity's frame.
PARENT = """<!doctype html><meta name="viewport" content="width=device-width">
<body style="margin: 0"><script>
  const user = { id: "11", username: "P11", discriminator: "0", public_flags: 0 };
  const application = { id: "7", name: "Bunchbot", description: "" };
  const config = { api_endpoint: "//127.0.0.1/api", environment: "production" };
  window.commands = [];
  addEventListener("message", ({ data: [code, { cmd, args, nonce }], source }) => {
    const answer = (body) => source.postMessage([1, body], "*");
    const ready = { cmd: "DISPATCH", evt: "READY", nonce: null, data: { v: 1, config } };
    if (code === 0) return answer(ready);
    commands.push([cmd, args]);
    const data = cmd === "AUTHORIZE" ? { code: "code-11" } : {
      access_token: args.access_token, user, application, scopes: ["identify"], expires: "" };
    answer({ cmd, nonce, evt: null, data });
  });
</script><iframe style="position: fixed; width: 100%; height: 100%; border: 0"
  src="./?frame_id=frame&instance_id=i-1&platform=mobile"></iframe>"""


@pytest.fixture(scope="module")
def _sdk():
    require((NODE_MODULES / "@discord").exists(), "Discord's SDK, which `make lint` fetches")
    if not DISCORD_SDK.exists():
        subprocess.run(["make", "--silent", "activity"], cwd=ROOT, check=True)


async def launch_in(browser, url, parent=PARENT):
    tab = await browser.open("about:blank")
    await tab.page.clock.install()
    await tab.page.route(
        f"{url}discord", lambda route: route.fulfill(body=parent, content_type="text/html")
    )
    await tab.page.goto(f"{url}discord")
    return tab, tab.page.frame_locator("iframe")


@pytest.mark.usefixtures("_sdk")
async def test_discords_own_launch_opens_a_welcome_and_then_their_own_table(
    tmp_path, browser, session
):
    port = free_port()
    url = f"http://127.0.0.1:{port}/"
    settings = {"web_port": port, "web_url": url, "client_secret": CLIENT_SECRET}
    async with Discord([GUILD]) as discord, Bot(discord, tmp_path, **settings):
        discord.activities["i-1"] = {"channel_id": MANGO, "users": [MANGO]}
        _, frame = await launch_in(browser, url)
        await frame.get_by_role("button", name="Play against the computer").tap()
        await expect(frame.locator(".rack .tile")).to_have_count(21)
        _, frame = await launch_in(browser, url)
        await expect(frame.locator(".rack .tile")).to_have_count(21)

        silent, frame = await launch_in(
            browser, url, PARENT.replace("return answer(ready)", "return")
        )
        await silent.page.wait_for_load_state("networkidle")
        await silent.page.clock.run_for(21_000)
        await expect(frame.get_by_role("alert")).to_contain_text("/live in Discord")

        for query, may_be_framed in ("", False), ("?frame_id=1", True):
            async with session.get(url + query) as page:
                policy = page.headers["Content-Security-Policy"]
                assert ("frame-ancestors" not in policy) == may_be_framed
        forged = json.dumps({"ticket": "forged", "control": "quick|0|"})
        async with session.post(
            f"{url}welcome", data=forged, headers={"Origin": url[:-1]}
        ) as answer:
            assert list(await answer.json()) == ["reason"]


@pytest.mark.usefixtures("_sdk")
async def test_a_player_signs_in_and_plays_but_cannot_be_someone_else(tmp_path, browser, session):
    port = free_port()
    url = f"http://127.0.0.1:{port}/"
    settings = {"web_port": port, "web_url": url, "client_secret": CLIENT_SECRET}
    async with Discord([GUILD]) as discord, Bot(discord, tmp_path, **settings) as bot:

        async def send(payload):
            exchange = await discord.interact(payload)
            await exchange.answer
            return exchange

        async def sign_in(**claims):
            async with session.post(f"{url}sign-in", data=json.dumps(claims)) as response:
                return response.status, (await response.json()).get("key")

        table_id = (await send(slash(MANGO, GUILD, CHANNEL, "play classic"))).id
        await send(slash(KIWI, GUILD, CHANNEL, "join"))
        launch = await send(press_in_dm(MANGO, 1, f"live|{table_id}|"))
        assert launch.response_type == 12
        await eventually(
            lambda: any("inside Discord" in str(each) for each in discord.shown.values())
        )
        assert "#" in await (await send(slash(KIWI, GUILD, CHANNEL, "live"))).answer
        discord.activities["i-1"] = {"channel_id": MANGO, "users": [MANGO]}

        assert await sign_in(code="forged", instance="i-1") == (403, None)
        assert await sign_in(code=f"code-{OUTSIDER}", instance="i-1", user=MANGO) == (403, None)
        assert await sign_in(code=f"code-{MANGO}", instance="i-2") == (403, None)
        assert await sign_in(code=f"code-{MANGO}", instance="../../users/@me") == (400, None)

        discord.fail("POST oauth2/token", 429)
        tab, frame = await launch_in(browser, url)
        await frame.get_by_role("button", name="Start", exact=True).tap()
        await tab.drag(frame.locator(".rack .tile").first, frame.locator(".grid"))
        assert len(tab.parts["game"]["boards"][0]["grid"]) == 1
        [authorize, authenticate] = await tab.page.evaluate("commands")
        assert authorize[1]["scope"] == ["identify"]
        assert authenticate == ["AUTHENTICATE", {"access_token": f"access-{MANGO}"}]

    for secret in CLIENT_SECRET, f"access-{MANGO}", f"code-{MANGO}":
        assert secret not in bot.log.read_text()
