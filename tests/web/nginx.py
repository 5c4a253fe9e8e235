"""A real reverse proxy, set up as the guide says."""

import asyncio
import shutil
from contextlib import asynccontextmanager

from tests.loopback.process import ROOT
from tests.optional import require

GUIDE = (ROOT / "docs" / "hosts" / "live-table.md").read_text(encoding="utf-8")
LOCATION = GUIDE.split("```nginx\n")[1].split("```")[0]


@asynccontextmanager
async def nginx(folder, port, bot_port, location=LOCATION):
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    require(program, "nginx")
    location = location.replace("8080", str(bot_port))
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/nginx.pid; events {{}} "
        f"http {{ access_log {folder}/access.log; "
        + "".join(f"{kind}_temp_path {folder}; " for kind in kinds)
        + f"server {{ listen 127.0.0.1:{port}; {location} }} }}"
    )
    arguments = "-p", folder, "-e", folder / "error.log", "-c", folder / "nginx.conf"
    process = await asyncio.create_subprocess_exec(program, *arguments)
    try:
        async with asyncio.timeout(20):
            while not (folder / "nginx.pid").exists():  # noqa: ASYNC110
                await asyncio.sleep(0.01)
        yield
    finally:
        process.kill()
        await process.wait()
        (folder / "nginx.pid").unlink(missing_ok=True)
