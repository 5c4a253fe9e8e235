import json

import pytest

from tests.harness import alt_text, buttons, file_of, press, text
from tests.nights.venue import Venue


@pytest.fixture
def moderate(server):
    warden = server.moderator()

    async def moderate(command, **options):
        return await warden.slash(server.channel, f"moderate {command}", **options)

    moderate.member = warden
    return moderate


async def test_only_a_moderator_moderates_and_never_another(server, moderate):
    await server.win()
    kiwi = {"member": server.users[1]}
    for command, options in ("bar", kiwi), ("unbar", kiwi), ("strike", {"number": 1}):
        assert "That takes Manage" in text(await server.run(0, f"moderate {command}", **options))
    manager = server.members[server.manager()]
    assert "can't be barred" in text(await moderate("bar", member=manager))
    assert "aren't barred" in text(await moderate("unbar", **kiwi))


async def test_a_barred_member_loses_their_game_and_no_command_or_button_works(server, moderate):
    await server.start(2)
    await server.get_under_way()
    panel = server.dm(1)
    await moderate("bar", member=server.users[1])
    assert "Mango has won" in text(server.public())
    assert "barred" in text(await server.press(1, server.public(), "Boards"))
    await server.run(0, "stuck")
    assert "🥈 **Kiwi**" in text(await server.run(0, "leaderboard"))

    await server.run(0, "rematch")
    assert not (await server.table()).origin.invited
    for command in "join", "play classic", "daily", "leaderboard", "live":
        assert "barred" in text(await server.run(1, command))
    assert "barred" in text(await server.press(1, server.public(), "Join"))
    assert panel.id in [each.id for each in server.users[1].dm_channel.history()]


async def test_a_bar_outlasts_erasure_and_a_restart_until_it_is_lifted(server, moderate):
    await moderate("bar", member=server.users[1])
    exported = json.loads(await file_of(await server.run(1, "privacy", action="export")))
    assert exported["barred_in"] == [server.guild.id]
    await server.press(1, await server.run(1, "privacy", action="erase"), "Erase my data")
    await server.restart()
    await server.lobby(1)
    assert "barred" in text(await server.run(1, "join"))
    await moderate("unbar", member=server.users[1])
    await server.run(1, "join")
    assert len((await server.table()).people) == 2


async def test_a_barred_member_still_plays_alone_but_isnt_ranked_there(server, moderate):
    await server.win()
    await moderate("bar", member=server.users[1])
    await server.users[1].slash("daily", start=True)
    attempt = await server.service.store.runs.ranked_try(server.users[1].id, "2026-01-01")
    assert attempt.guild_id is None


async def test_a_moderator_cannot_bar_their_rival_or_strike_their_own_loss(server):
    manager = server.manager()
    await server.lobby(1)
    await server.run(manager, "join")
    await server.run(0, "start")
    await server.get_under_way()
    refused = await server.run(manager, "moderate bar", member=server.users[0])
    assert "You are playing against them" in text(refused)
    await server.run(manager, "leave")
    await server.run(0, "stuck")
    assert "You lost that game" in text(await server.run(manager, "moderate strike", number=1))


async def test_a_struck_result_leaves_the_records_and_stays_in_the_history(server, moderate):
    await server.win(seconds=200)
    before = text(await server.run(0, "leaderboard"))
    await server.win(winner=1, seconds=61)
    question = await moderate("strike", number=1)
    assert ("Kiwi wins" in text(question), list(buttons(question))) == (True, ["Strike it"])
    assert text(await server.run(0, "leaderboard")) != before

    await press(moderate.member, question, "Strike it")
    assert text(await server.run(0, "leaderboard")) == before
    assert "Kiwi" not in text(await server.run(0, "leaderboard", by="fastest win"))
    assert "Wins: 0" in alt_text(await server.run(1, "stats"))
    assert "struck" in text(await server.run(0, "history")).splitlines()[2]
    exported = json.loads(await file_of(await server.run(0, "history", number=1, export=True)))
    assert (exported["rated"], exported["struck"]) == (False, True)
    assert "struck already" in text(await moderate("strike", number=1))
    assert "that many" in text(await moderate("strike", number=3))


@pytest.mark.parametrize("is_signed_up", [True, False])
async def test_a_barred_members_weekly_night_passes_to_the_moderator(
    server, moderate, is_signed_up
):
    venue = Venue(server)
    await venue.open(1, when="8pm", weekly=True)
    if not is_signed_up:
        await server.run(0, "night leave")
    answer = await moderate("bar", member=server.users[0])
    await server.wait(24 * 60 * 60)
    assert "Mango" not in text(venue.board())
    [next_week] = server.service.nights.documents.open.values()
    assert (next_week.is_repeat, next_week.host_id) == (True, moderate.member.id)
    assert f"game night in <#{server.channel.id}> is now yours" in text(answer)


async def test_a_leader_who_is_barred_at_the_nights_last_table_isnt_crowned(server, moderate):
    venue = Venue(server)
    await venue.start(2, rounds=3)
    for _ in range(2):
        await venue.play_round()
        await venue.take_the_break()
    [table] = await venue.tables()
    await venue.ready(table)
    await venue.move(table)
    await moderate("bar", member=server.users[0])
    assert "Kiwi wins the night" in text(venue.board())
