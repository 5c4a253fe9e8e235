"""`kill -9` at 200 random moments of mixed games: `python -m benchmarks.kills`."""

import asyncio
from tempfile import TemporaryDirectory

from tests.loopback.trials import kill_trial

if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        print(dict(asyncio.run(kill_trial(folder, kills=200, tables=100))))
