from tests.harness import hand, text


async def test_a_hint_needs_the_lobbys_leave(server):
    await server.start(2)
    assert "no hints" in text(await server.run(0, "hint"))


async def test_a_hint_goes_from_a_nudge_to_the_move_and_the_game_is_unrated(server):
    await server.lobby(2)
    await server.press(0, await server.run(0, "options"), "Add Hints")
    await server.run(0, "start")
    await server.deal("JUMP", "Q", bunch="")
    panel = await server.press(0, server.dm(0), "Hint")
    assert "JUMP" not in text(panel)
    for _ in range(2):
        panel = await server.press(0, panel, "Tell me more")
    assert "JUMP" in text(panel)
    assert hand(await server.press(0, panel, "Do it")) == ""
    await server.run(0, "bananas")
    assert "Unrated: hints were on" in text(server.public())
    assert "No rated games" in text(await server.run(0, "leaderboard"))
