import io
import json

import pytest
from PIL import Image

from bot.games.roles import TakesTurns
from bot.store import frames
from bot.variants import VARIANTS
from tests.harness import alt_text, buttons, file_of, menu_options, text


def test_frames_unpack_whether_or_not_they_follow_a_known_one():
    states = [b"a" * 900 + bytes([n]) for n in range(3)]
    packed = [None, frames.pack(states[0], None), frames.pack(states[1], states[0]), None]
    packed.append(frames.pack(states[2], None))
    assert list(frames.unpack(packed)) == [b"null", states[0], states[1], states[1], states[2]]


async def test_a_game_is_recapped_stepped_through_and_exported(server):
    await server.start(2)
    await server.deal("CATREE", "QZJ", bunch="")
    await server.run(0, "word", text="cat")
    await server.restart()
    await server.run(0, "word", text="tree")
    await server.run(0, "bananas")
    film = Image.open(io.BytesIO(await file_of(server.public(), 1)))
    assert (film.format, film.n_frames) == ("GIF", 4)

    listing = await server.run(2, "history")
    assert "🏆 Mango, then Kiwi" in text(listing)
    replay = await server.press(2, listing, "1. Classic Bananagrams")
    assert "Step 1 of 4" in text(replay)
    replay = await server.press(2, replay, "Next")
    assert "Mango laid CAT" in text(replay)
    assert "Mango holds 3 and has laid 3" in alt_text(replay)
    replay = await server.press(2, replay, "End")
    assert not buttons(replay)["Next"]

    record = json.loads(await file_of(await server.press(2, replay, "Export as JSON")))
    assert [player["won"] for player in record["players"]] == [True, False]
    kinds = [event["type"] for moment in record["moments"] for event in moment["events"]]
    assert kinds == ["Split", "Built", "Built", "Won"]
    assert "QZJ" not in str(record)


async def test_an_export_names_namesakes_and_erased_players_in_english(server):
    sams = [server.env.create_user(name, global_name="Sam") for name in ("samk", "samj")]
    server.members[:2] = map(server.guild.add_member, sams)
    await server.win(3)
    await server.press(2, await server.run(2, "privacy", action="erase"), "Erase my data")
    replay = await server.press(0, await server.run(0, "history"), "1. Classic Bananagrams")
    record = json.loads(await file_of(await server.press(0, replay, "Export as JSON")))
    names = [player["name"] for player in record["players"]]
    assert names == ["Sam (samk)", "Sam (samj)", "A former player"]


async def test_the_list_pages_filters_and_stays_in_its_server(server):
    for _ in range(9):
        await server.win(seconds=1)
    older = await server.press(0, await server.run(0, "history"), "Older")
    assert list(menu_options(older)) == ["9. Classic Bananagrams"]
    assert "No such games" in text(await server.run(0, "history", player=server.members[2]))
    other = server.env.create_guild("Elsewhere")
    channel, member = other.create_text_channel("general"), other.add_member(server.users[0])
    assert "No such games" in text(await member.slash(channel, "history"))


@pytest.mark.parametrize("variant", ["shape", "setanagrams", "banapples", "amarillo", "settlers"])
async def test_every_kind_of_game_has_a_recap_and_a_replay(server, variant):
    await server.lobby(1, variant)
    await server.run(0, "computer", level="hard")
    await server.run(0, "start")
    for seconds in (301 if isinstance(VARIANTS[variant].game, TakesTurns) else 60, *[20] * 3):
        await server.wait(seconds)
    await server.run(0, "stuck")
    assert "An animation" in alt_text(server.public())
    replay = await server.press(0, await server.press(0, server.public(), "Replay"), "End")
    assert str(VARIANTS[variant].title) in text(replay)
    assert replay.response.attachments
