"""Group DMs, and servers that haven't invited the bot: against the loopback Discord."""

from datetime import UTC, datetime

import pytest

from bot.app import create_bot
from bot.store.servers import UNUSED_SECONDS
from bot.tables.actions import Propose
from bot.tables.table import Stop
from tests.club import eventually
from tests.harness import SIMULATION
from tests.loopback import rules, server
from tests.loopback.connected import KIWI, MANGO, said
from tests.loopback.server import TOKEN, slash
from tests.loopback.visits import CHANNEL, OTHER_SERVER, PAPAYA, PEOPLE, Visit, answer_to
from tests.racing import HOUR, deal_one_word
from tools.commands import runnable
from tools.store_games import person_at

DAY = 24 * HOUR
GAMES = {
    "classic": {"length": "quick"},
    "ascending": {},
    "banapples": {"target": 100},
    "amarillo": {},
    "settlers": {"target": 5},
}
#: The only commands that answer where others can read.
PUBLIC_COMMANDS = {"table", "leaderboard", "stats", "race open"}


@pytest.fixture
def visit(request, loopback, config, monkeypatch):
    monkeypatch.setitem(server.skipped, "seconds", 0)
    monkeypatch.setattr(
        "discord.utils.utcnow", lambda: datetime.fromtimestamp(server.unix_time(), UTC)
    )
    monkeypatch.setattr("bot.chat.race_messages.SECONDS_BETWEEN_EDITS", 0)
    yield Visit(loopback, config, getattr(request, "param", "group"))
    # An edit may be on its way when its message is replaced, or a test skips past its token's end.
    assert set(+loopback.refusals) <= {10008, 50027}, (
        "the bot tried something that it can't do there"
    )
    assert OTHER_SERVER in loopback.guild_ids or not loopback.messages[KIWI]
    assert all(all(texts) for texts in loopback.notifications.values()), "a blank notification"


everywhere = pytest.mark.parametrize("visit", ["group", "friend", "server"], indirect=True)
in_a_server = pytest.mark.parametrize("visit", ["server"], indirect=True)


@pytest.mark.parametrize("variant", GAMES)
async def test_three_people_finish_a_game_through_a_restart_and_a_silence(visit, variant):
    async with visit.connected():
        _, panels = await visit.deal(variant, **GAMES[variant])
        for _ in range(4):
            await visit.move(panels)
    async with visit.connected():
        for silence in 0, 20 * 60:
            visit.skip(silence)
            latest = visit.public("Boards")[-1]
            for _ in range(3):
                await visit.move(panels)
            await eventually(lambda latest=latest: visit.public("Boards")[-1] > latest)
        while await visit.move(panels):
            visit.skip(5)
        result = await visit.seen("Rematch")
        assert "🏆" in visit.discord.shown[result]
        assert any("is over" in each for each in visit.discord.notifications[CHANNEL])
        pings = [each for each in visit.discord.notifications[CHANNEL] if f"<@{KIWI}>" in each]
        assert bool(pings) == (variant in ("amarillo", "settlers"))
        assert "1 game" in said(await visit.press(KIWI, result, "Leaderboard"))
        assert "P13" in said(await visit.press(KIWI, result, "History"))


async def test_a_table_in_play_stays_current_and_leaves_no_copies(visit):
    async with visit.connected():
        _, panels = await visit.deal("classic")
        first = visit.public()
        for _ in range(8):
            visit.skip(120)
            before = visit.discord.shown[visit.public()[-1]]
            await visit.move(panels)
            await eventually(
                lambda before=before: visit.discord.shown[visit.public()[-1]] is not before
            )
            await eventually(lambda: len(visit.public()) == 1)
        assert visit.public() > first


async def test_a_press_on_a_silent_table_brings_that_message_up_to_date(visit):
    async with visit.connected():
        lobby = (await visit.run(MANGO, "play classic")).original
        visit.skip(20 * 60)
        await visit.press(KIWI, lobby, "Join")
        assert await visit.seen("P12") == lobby


@everywhere
async def test_a_friend_types_a_word_in_a_form_and_asks_for_a_rematch(visit):
    async with visit.connected():
        table, panels = await visit.deal("classic", PEOPLE[:2])
        assert "DM," not in visit.discord.shown[panels[KIWI]]
        await visit.rig_hands("DGO", "ACT")
        await visit.fill_in(KIWI, panels[KIWI], "Word", "cat")
        assert await visit.seen("P12 laid CAT") == table
        await visit.press(KIWI, panels[KIWI], "Bananas!")
        await visit.press(KIWI, await visit.seen("Rematch"), "Rematch")
        await visit.seen("P12 (host)")


@pytest.mark.parametrize(
    ("visit", "deferred"),
    [("group", False), ("friend", False), ("server", False), ("group", True)],
    indirect=["visit"],
)
async def test_no_command_or_button_shows_a_hand_to_others(visit, monkeypatch, deferred):
    if deferred:
        monkeypatch.setattr("bot.chat.router.DEFER_AFTER", 0)
    typed, public, pressed = {"hand", "word"}, set(), set()

    async def check(exchange, name):
        """Nothing public has a hand. Then press whatever is new on the answer."""
        assert not visit.public("Hand: "), name
        answer = answer_to(exchange)
        if answer not in visit.discord.shown:
            return
        if exchange.payload["type"] == 2 and answer in visit.public():
            public.add(name)
        for label in visit.labels(answer):
            control = visit.control_name(answer, label)
            if control and control not in pressed and not deferred:
                pressed.add(control)
                await check(await visit.press(MANGO, answer, label), label)

    async with visit.connected():
        commands = runnable(visit.discord.commands)
        for name, command in commands.items():
            is_offered = (
                1 in command["integration_types"]
                and (0 if visit.guild_id else 2) in command["contexts"]
            )
            if not is_offered or name.startswith(("play ", "moderate ")):
                continue
            if not (table := await visit.table()) or not table.is_open or MANGO not in table.people:
                await visit.clear_table()
                await visit.deal("classic", PEOPLE[:2])
            needed = {
                each["name"]: _example(each) for each in command["options"] if each.get("required")
            }
            await check(await visit.run(MANGO, name, **needed), name)
            typed.discard(name)
    assert not typed
    assert {"table", "leaderboard"} <= public <= PUBLIC_COMMANDS
    assert deferred or len(pressed) > 25


def _example(option):
    if choices := option.get("choices"):
        return choices[0]["value"]
    return {3: "a", 4: option.get("min_value") or 1, 5: True}[option["type"]]


async def solve(visit, user_id, waiting, seconds):
    await visit.press(user_id, waiting, "Start")
    visit.skip(seconds)
    await visit.fill_in(user_id, waiting, "Word", "cat")
    if "Bananas!" in visit.labels(waiting):
        await visit.press(user_id, waiting, "Bananas!")


async def test_a_race_is_run_and_its_result_comes_with_the_next_press(visit, monkeypatch):
    deal_one_word(monkeypatch)
    async with visit.connected():
        race = (await visit.run(MANGO, "race open", hours=1)).original
        for user_id, seconds in (KIWI, 40), (PAPAYA, 30):
            visit.skip(20 * 60)
            await solve(visit, user_id, await visit.tap(user_id, race, "Run"), seconds)
        assert await visit.seen("🥇 **P13**") == race
        visit.skip(HOUR)
        monkeypatch.setattr("bot.races.race.Race.takes_runs", lambda *_: False)
        await visit.bot.service.races.closing.close_those_due(check_all=True)
    async with visit.connected():
        assert not visit.public("wins the race")
        await visit.press(KIWI, race, "Grids")
        result = await visit.seen(f"<@{PAPAYA}> wins the race")
        await eventually(lambda: visit.public() == [result])


async def test_a_friend_is_challenged_to_a_duel_and_both_hear_the_result(visit, monkeypatch):
    deal_one_word(monkeypatch)
    async with visit.connected():
        duel = (await visit.run(MANGO, "race open", rival=server.User(KIWI))).original
        await solve(visit, MANGO, await visit.tap(MANGO, duel, "Run"), 50)
        visit.skip(DAY)
        await solve(visit, KIWI, await visit.tap(KIWI, duel, "Run"), 20)
        await visit.seen(f"<@{KIWI}> wins the duel with <@{MANGO}>")


async def test_a_week_of_dailies_keeps_a_groups_streak(visit, monkeypatch):
    deal_one_word(monkeypatch)
    visit.skip(DAY - server.unix_time() % DAY + HOUR)
    async with visit.connected():
        await solve(visit, MANGO, (await visit.run(MANGO, "daily")).original, 30)
        post = await visit.seen("group's streak: 1 day")
        for day in range(2, 8):
            visit.skip(DAY)
            for user_id in KIWI, PAPAYA:
                await solve(
                    visit, user_id, await visit.tap(user_id, post, "Play today's puzzle"), user_id
                )
                post = await visit.seen(f"streak: {day} days")
            await eventually(
                lambda post=post: (
                    "🥈 **P13**" in visit.discord.shown[post].content.partition("Yesterday")[0]
                )
            )
        assert len(visit.public()) == 7
        assert "Remind" not in visit.discord.shown[post]


async def test_any_player_sets_a_groups_language_but_nobody_resets_its_records(visit):
    async with visit.connected():
        lobby = (await visit.run(MANGO, "play classic")).original
        settings = await visit.tap(KIWI, lobby, "Settings")
        assert not {
            "Reset the leaderboard",
            "Daily reminder",
            "Announce the daily puzzle here",
        } & set(visit.labels(settings))
        assert "Your data" in visit.labels(settings)
        await visit.press(KIWI, settings, "Language: French")
        assert await visit.seen("Rejoindre") == lobby
        assert "nobody can reset" in said(
            await visit.run(MANGO, "settings", reset_leaderboard=True)
        )
        assert "has invited me" in said(await visit.run(MANGO, "settings", daily="here"))
        assert "thread" not in said(await visit.run(MANGO, "play amarillo"))
        with pytest.raises(LookupError):
            await visit.run(MANGO, "night open")


@in_a_server
async def test_someone_whose_answers_discord_would_hide_is_told_so(visit):
    visit.discord.member_permissions[MANGO] = 0
    async with visit.connected():
        assert "Use External Apps" in said(await visit.run(MANGO, "play classic"))


@in_a_server
async def test_a_server_that_invites_the_bot_keeps_its_game(visit):
    async with visit.connected():
        table, panels = await visit.deal("classic", PEOPLE[:2])
        await visit.bot.service.privacy.review_servers(present=())
    visit.discord.guild_ids.append(OTHER_SERVER)
    visit.skip(20 * 60)
    async with visit.connected():
        await visit.move(panels)
        await eventually(lambda: table in visit.discord.messages[CHANNEL])


async def test_a_groups_data_is_kept_until_a_year_after_its_last_use(visit):
    async with visit.connected():
        await visit.run(MANGO, "play classic")
        for days, is_kept in (0, True), (300, True), (UNUSED_SECONDS / DAY - 299, False):
            visit.skip(days * DAY)
            await visit.bot.service.privacy.review_servers(present=())
            assert bool(await visit.table()) == is_kept


async def test_the_bots_own_dm_still_gets_a_lasting_panel(visit):
    async with visit.connected():
        panel = (await visit.send(slash(MANGO, None, MANGO, "learn"))).original
        assert not visit.discord.shown[panel].flags & rules.EPHEMERAL


async def test_commands_are_for_servers_only_while_the_portal_has_no_user_install(visit):
    visit.discord.application["integration_types_config"] = {"0": {}}
    async with create_bot(visit.config, SIMULATION) as bot:
        await bot.login(TOKEN)
    assert all(each["integration_types"] == [0] for each in visit.discord.commands)
    assert not any(2 in each["contexts"] for each in visit.discord.commands)


async def test_nobody_changes_which_words_count_in_a_groups_game(visit):
    async with visit.connected():
        await visit.deal("classic", PEOPLE[:2])
        assert "no word lists" in said(await visit.run(MANGO, "settings", add_words="qxz"))
        assert "when no game" in said(await visit.run(MANGO, "settings", family_filter="off"))


async def test_a_result_that_had_to_wait_is_posted_even_if_a_new_game_comes_first(visit):
    async with visit.connected():
        await visit.deal("classic", PEOPLE[:1])
        visit.skip(20 * 60)
        tables, table = visit.bot.service.tables, await visit.table()
        await tables.submit(table.id, person_at(table, 0), Propose(Stop()), None)
        await visit.run(MANGO, "play amarillo")
        await visit.seen("Rematch")


async def test_a_friend_starts_a_groups_slow_lobby_whose_host_is_away(visit):
    async with visit.connected():
        lobby = (await visit.run(MANGO, "play amarillo", pace="slow")).original
        assert "Only the host" in said(await visit.press(PAPAYA, lobby, "Start"))
        await visit.press(KIWI, lobby, "Join")
        await visit.press(KIWI, lobby, "Start")
        await visit.seen("Boards")
