from bot.variants import VARIANTS
from tests.harness import alt_text, text


async def test_a_game_with_one_person_is_in_their_stats_but_unrated(server):
    await server.win(players=1)
    assert "Unrated" in text(server.public())
    assert "No rated games" in text(await server.run(0, "leaderboard"))
    stats = alt_text(await server.run(0, "stats"))
    assert all(part in stats for part in ("1 (0 rated)", "1 min 15 secs", "CAT"))


async def test_computer_players_do_not_make_a_game_rated(server):
    await server.lobby(1)
    await server.run(0, "computer")
    await server.run(0, "start")
    await server.run(0, "stuck")
    assert "Unrated" in text(server.public())


async def test_records_add_up_and_stay_in_their_server(server):
    await server.win(players=2)
    await server.win(players=2)
    assert "2 wins in 2 games" in text(await server.run(1, "leaderboard", game="classic"))
    assert "Place: 2 of 2" in alt_text(await server.run(0, "stats", player=server.members[1]))

    other = server.env.create_guild("Elsewhere")
    channel, member = other.create_text_channel("general"), other.add_member(server.users[0])
    assert "No rated games" in text(await member.slash(channel, "leaderboard"))
    assert "hasn't finished" in text(await member.slash(channel, "stats"))


async def test_a_stuck_table_votes_to_end_and_is_ranked_by_its_grids(server):
    await server.start(2)
    await server.deal("ACTQ", "DGOQ")
    await server.run(0, "word", text="at")
    await server.run(1, "word", text="dog")
    await server.wait(60)
    await server.run(0, "stuck")
    await server.run(1, "vote", agree=True)
    assert "🥇 **Kiwi** · 3 tiles" in text(server.public())


async def test_help_and_every_rule_page_fit_in_one_private_message(server):
    answer = await server.run(0, "help")
    assert answer.ephemeral
    assert "/play classic" in text(answer)
    assert "Peel" in text(await server.press(0, answer, "Rules"))
    for name, variant in VARIANTS.items():
        page = text(await server.run(0, "rules", game=name))
        assert page.startswith(f"## {variant.title}")
        assert "rulings" in page
        assert not page.endswith("…")
