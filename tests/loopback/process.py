"""The real bot, as a process of its own."""

import asyncio
import os
import sys
import time
from pathlib import Path

from tests.loopback.server import TOKEN

ROOT = Path(__file__).parents[2]


class Bot:
    def __init__(self, discord, folder, module="tests.loopback.launch", **config):
        self.discord, self.module = discord, module
        self.database, self.log, self._config = (
            Path(folder, n) for n in ("bot.db", "log", "config.yaml")
        )
        settings = {"token": TOKEN, "database": self.database, "relatedness_model": "off"} | config
        self._config.write_text("".join(f"{key}: {value}\n" for key, value in settings.items()))

    async def spawn(self):
        with self.log.open("a") as log:
            return await asyncio.create_subprocess_exec(
                *(
                    sys.executable,
                    "-m",
                    self.module,
                    str(self.discord.port),
                    "run",
                    "-c",
                    self._config,
                ),
                cwd=ROOT,
                env=os.environ | {"DISCORD_TOKEN": ""},
                stdout=log,
                stderr=log,
            )

    async def start(self):
        """Returns the seconds until it is on the gateway."""
        started = time.perf_counter()
        self.discord.connected.clear()
        self.process = await self.spawn()
        waits = [
            asyncio.create_task(w) for w in (self.discord.connected.wait(), self.process.wait())
        ]
        await asyncio.wait(waits, timeout=90, return_when=asyncio.FIRST_COMPLETED)
        for wait in waits:
            wait.cancel()
        assert self.discord.connected.is_set(), self.log.read_text()
        return time.perf_counter() - started

    async def kill(self):
        if self.process.returncode is None:
            self.process.kill()
        await self.process.wait()

    async def __aenter__(self):
        self.start_up_seconds = await self.start()
        return self

    async def __aexit__(self, *_):
        await self.kill()

    def megabytes(self):
        """The most that it has had in memory. This and `processor_seconds` need Linux."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024

    def processor_seconds(self):
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
