from tests.harness import hand


def syncs(server):
    return sum(request.method == "PUT" for request in server.env.http_requests)


async def test_commands_are_synced_only_when_they_have_changed(server):
    await server.restart()
    assert syncs(server) == 1
    next(iter(server.env.backend.commands[None].values()))["description"] = "An older one"
    await server.restart()
    assert syncs(server) == 2


async def test_the_same_bot_can_log_in_again(server):
    before = hand(await server.start(1))
    await server.env.restart_bot()
    assert hand(await server.run(0, "hand")) == before


async def test_the_bot_needs_no_privileged_intent(server):
    intents = server.env.bot.intents
    assert not any([intents.members, intents.presences, intents.message_content])
