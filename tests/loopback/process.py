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
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.kill()

    def pids(self):
        """The bot, and then its drawing process. This and what is built on it need Linux."""
        pid = self.process.pid
        found = Path(f"/proc/{pid}/task").glob("*/children")
        return [pid, *(int(child) for each in found for child in each.read_text().split())]

    def megabytes(self, field="VmHWM"):
        """The most that each process has had in memory, added up. VmRSS is what it has now."""
        statuses = (Path(f"/proc/{pid}/status").read_text() for pid in self.pids())
        return sum(int(status.split(f"{field}:")[1].split()[0]) for status in statuses) / 1024

    def processor_seconds(self):
        stats = (Path(f"/proc/{pid}/stat").read_text() for pid in self.pids())
        ticks = (field for stat in stats for field in stat.rpartition(")")[2].split()[11:13])
        return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")
