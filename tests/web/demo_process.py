"""The demo, as a newcomer starts it."""

import asyncio
import os
import re
import sys
from contextlib import asynccontextmanager


@asynccontextmanager
async def demo(folder):
    """Run `bunchbot` in an empty folder, where it has no token. Gives the address."""
    # Python's webbrowser module runs this command in place of a browser.
    environment = os.environ | {"BROWSER": f"{sys.executable} -c pass %s", "DISCORD_TOKEN": ""}
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "bot", cwd=folder, env=environment, stdout=asyncio.subprocess.PIPE
    )
    try:
        assert b"No token" in await process.stdout.readline()
        yield re.search(r"http://127\.0\.0\.1:\S+", (await process.stdout.readline()).decode())[0]
    finally:
        process.terminate()
        assert await asyncio.wait_for(process.wait(), 30) == 0
    assert list(folder.iterdir()) == []
