import discord
import pytest

from bot.chat.posted_messages import BURIED_UNDER
from bot.chat.responding import Responder
from bot.tables.table import Phase
from tests.club import eventually
from tests.harness import buttons, hand, menu_options, press, text

TOKEN_LIFE = 15 * 60


@pytest.fixture
async def game(server):
    await server.start(2)
    await server.deal("ACEERSTT", "DGO")
    return server


def requests_to(server, channel):
    return [r for r in server.env.http_requests if r.path.startswith(f"/channels/{channel.id}/")]


def tables_in(channel):
    return [m for m in channel.history() if "My hand" in buttons(m)]


async def test_the_table_and_the_dm_panel_are_edited_in_place(game):
    before = game.public().id, game.dm(0).id
    await game.run(0, "word", text="cat")
    await game.run(0, "word", text="tree")
    assert (game.public().id, game.dm(0).id) == before
    assert len(game.public().attachments) == 1


async def test_a_player_has_one_ephemeral_panel_however_many_commands_they_type(game):
    await game.run(0, "word", text="cat")
    await game.run(0, "word", text="tree")
    panels = [m for m in game.channel.history(viewer=game.members[0]) if "Undo" in buttons(m)]
    assert len(panels) == 1


async def test_a_rivals_word_costs_no_request_for_my_panel(game):
    await game.run(0, "sort")
    before = len(requests_to(game, game.users[1].dm_channel))
    await game.run(0, "word", text="cat")
    assert len(requests_to(game, game.users[1].dm_channel)) == before


async def test_a_buried_table_is_posted_afresh_at_the_next_move(game):
    for _ in range(BURIED_UNDER):
        await game.members[3].send(game.channel, "chat")
    last_chat = game.channel.last_message.id
    await game.run(0, "word", text="cat")
    [table] = tables_in(game.channel)
    assert table.id > last_chat


async def test_the_table_command_moves_the_table_down(game):
    answer = await game.run(4, "table")
    await game.run(0, "word", text="cat")
    assert [table.id for table in tables_in(game.channel)] == [answer.response.id]
    assert "laid CAT" in text(answer)


@pytest.mark.parametrize("code", [10008, 30046, 50083])
async def test_a_table_that_cannot_be_edited_is_posted_afresh(game, code):
    await game.wait(TOKEN_LIFE)
    old = game.public().id
    game.env.inject_error("PATCH", f"/channels/{game.channel.id}/*", status=400, code=code)
    await game.run(0, "word", text="cat")
    assert game.public().id != old
    assert "laid CAT" in text(game.public())


async def test_the_last_state_gets_out_after_a_server_error(game):
    await game.wait(TOKEN_LIFE)
    game.env.inject_error("PATCH", f"/channels/{game.channel.id}/*", status=503)
    await game.run(0, "word", text="cat")
    await game.wait(11)
    assert "laid CAT" in text(game.public())


async def test_a_channel_that_is_gone_closes_the_game(game):
    await game.wait(TOKEN_LIFE)
    game.env.inject_error("*", f"/channels/{game.channel.id}/*", status=404, code=10003, times=None)
    await game.run(0, "word", text="cat")
    assert (await game.table()).phase is Phase.DESERTED


@pytest.mark.parametrize("code", [50007, 50278])
async def test_dms_closed_in_mid_game_are_tried_once_and_the_game_goes_on(game, code):
    game.close_dms(0, code)
    before = len(requests_to(game, game.users[0].dm_channel))
    await game.run(0, "word", text="cat")
    await game.restart()
    assert hand(await game.run(0, "word", text="cats")) == "EERT"
    assert len(requests_to(game, game.users[0].dm_channel)) == before + 1


async def test_the_note_for_joining_turns_into_the_hand(server):
    server.close_dms(1)
    await server.lobby(1)
    note = await server.run(1, "join")
    await server.run(0, "start")
    assert len(hand(note)) == 21


async def test_an_expired_ephemeral_panel_is_renewed_by_the_next_press(game):
    panel = await game.run(0, "hand")
    await game.wait(16 * 60)
    await game.run(1, "word", text="dog")
    await game.run(1, "peel")
    assert len(hand(panel)) == 8
    await game.press(0, panel, "Shuffle")
    assert len(hand(panel)) == 9


async def test_commands_work_in_a_dm_and_leave_one_panel_there(game):
    answer = await game.users[0].slash("word", text="cat")
    assert hand(answer) == "EERST"
    assert [m.id for m in game.users[0].dm_channel.history()] == [answer.response.id]
    assert "laid CAT" in text(game.public())


async def test_a_player_in_two_games_picks_one_and_their_command_is_not_lost(game):
    user, other = game.users[0], game.guild.create_text_channel("more-games")
    await game.members[0].slash(other, "play classic")
    await game.members[0].slash(other, "start")

    picker = await user.slash("word", text="cat")
    assert "Which game" in text(picker)
    [(custom_id, _)] = menu_options(picker).values()
    answer = await user.select(
        picker.response, [f"switch|{(await game.table()).id}|"], custom_id=custom_id
    )
    assert hand(answer) == "EERST"
    assert hand(await user.slash("word", text="cats")) == "EERT"

    [second] = [m for m in user.dm_channel.history() if f"<#{other.id}>" in text(m)]
    await press(user, second, "Shuffle")
    assert len(hand(await user.slash("hand"))) == 21
    assert "Which game" in text(await user.slash("switch"))


async def test_a_move_stands_when_its_answer_is_lost(game):
    game.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await game.run(0, "word", text="cat")
    assert hand(game.dm(0)) == "EERST"


async def test_slow_answers_are_deferred_and_still_arrive(game, monkeypatch):
    async def slowly(responder, request, reply, prepare=Responder.prepare):
        await eventually(request.interaction.response.is_done)
        return await prepare(responder, request, reply)

    monkeypatch.setattr(Responder, "prepare", slowly)
    monkeypatch.setattr("bot.chat.router.DEFER_AFTER", 0.01)
    panel = await game.run(0, "word", text="cat")
    callbacks = [r.json["type"] for r in game.env.http_requests if r.path.endswith("/callback")]
    assert callbacks[-1] == discord.InteractionResponseType.deferred_channel_message.value
    assert hand(panel) == "EERST"
    await game.press(0, panel, "Undo")
    assert len(hand(panel)) == 8
    assert "needs a Z" in text(await game.run(0, "word", text="zest"))
    assert hand(await game.users[0].slash("word", text="cat")) == "EERST"
    await game.run(0, "table")
    assert len(tables_in(game.channel)) == 1


async def test_what_a_rival_holds_changes_nothing_that_others_are_sent(game):
    async def seen_by_others():
        shown = [await game.run(1, command) for command in ("table", "hand", "board")]
        shown.append(await game.run(1, "board", player="mango"))
        return [
            (text(each), [(a.description, await a.read()) for a in each.response.attachments])
            for each in shown
        ]

    before = await seen_by_others()
    await game.deal("JKQVWXYZ", "DGO", bunch="ABCDEFGHIJ")
    assert await seen_by_others() == before


async def test_a_name_cannot_ping_or_link(server):
    rogue = server.env.create_user("rogue", global_name="@everyone [x](https://a.co) **")
    lobby = await server.guild.add_member(rogue).slash(server.channel, "play classic")
    assert not any(part in text(lobby) for part in ("@everyone", "](", "://"))
    [request] = [r for r in server.env.http_requests if r.path.endswith("/callback")]
    assert request.json["data"]["allowed_mentions"] == {"parse": []}


async def test_the_table_is_edited_through_its_interaction_while_that_lasts(game):
    def channel_edits():
        path = f"/channels/{game.channel.id}/"
        return sum(r.method == "PATCH" and path in r.path for r in game.env.http_requests)

    await game.run(0, "word", text="cat")
    assert channel_edits() == 0
    game.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027)
    await game.run(0, "undo")
    assert channel_edits() == 1
    assert "Mango lifted" in text(game.public())
