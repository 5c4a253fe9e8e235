"""Each open page takes one of the files that the system lets the bot have open."""

import asyncio
import sys
from contextlib import asynccontextmanager

import pytest

from tests.web.client import free_port

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limit")

PAGES = 400


@asynccontextmanager
async def demo_with_limits(folder, soft, hard):
    port, log = free_port(), folder / "log"
    limit = f"ulimit -Sn {soft} && ulimit -Hn {hard}"
    command = f"{limit} && exec {sys.executable} -m bot demo --no-browser --port {port} 2> {log}"
    process = await asyncio.create_subprocess_shell(command, stdout=asyncio.subprocess.PIPE)
    try:
        await process.stdout.readline()
        yield port
    finally:
        process.terminate()
        await process.wait()
    assert "Traceback" not in log.read_text()


async def visit(port):
    """The connection stays open. Returns it, and the answer's status, or None if it was cut."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(b"GET / HTTP/1.1\r\nHost: bot\r\n\r\n")
    try:
        return writer, int((await asyncio.wait_for(reader.readline(), 20)).split()[1])
    except (ConnectionError, IndexError):
        return writer, None


async def test_a_low_limit_is_raised(tmp_path):
    async with demo_with_limits(tmp_path, 256, 1000) as port:
        visits = await asyncio.gather(*(visit(port) for _ in range(PAGES)))
        assert {status for _, status in visits} == {200}


async def test_past_a_limit_that_cannot_be_raised_pages_are_refused_until_some_close(tmp_path):
    async with demo_with_limits(tmp_path, 256, 256) as port:
        visits = await asyncio.gather(*(visit(port) for _ in range(PAGES)))
        statuses = [status for _, status in visits]
        assert (150 < statuses.count(200) < 256, 503 in statuses) == (True, True)
        for writer, _ in visits:
            writer.close()
        async with asyncio.timeout(20):
            while (await visit(port))[1] != 200:
                pass
