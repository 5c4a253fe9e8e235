import asyncio

import pytest

from bot.store.database import Database


@pytest.fixture(scope="module")
def blank_database(tmp_path_factory):
    async def make(path):
        await (await Database.open(path)).close()

    asyncio.run(make(path := tmp_path_factory.mktemp("blank") / "blank.db"))
    return path
