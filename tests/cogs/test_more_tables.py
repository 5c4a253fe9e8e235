"""A second table, the server's list of tables, and a rematch's invitation and series."""

import discord

from tests.harness import buttons, menu_options, text
from tests.nights.venue import Venue


async def test_those_who_find_a_table_full_get_one_second_table(server):
    await server.lobby(3, "banapples", target=100)
    assert "Play at a second table" not in buttons(server.public())
    await server.run(3, "join")
    assert "have a seat" in text(await server.press(0, server.public(), "Play at a second table"))
    refused = await server.run(4, "join")
    assert "This table is full" in text(refused)
    await server.press(4, refused, "Play at a second table")
    for person in (4, 5, 6, 7):
        await server.press(person, server.public(), "Play at a second table")
    [thread] = server.channel.threads
    lobby = text(server.public(thread))
    assert all(part in lobby for part in ("Banapples", "Target: 100", "Guava (host)", "(4 of 4)"))
    await server.press(8, server.public(), "Play at a second table")
    assert len(server.channel.threads) == 2


async def test_games_lists_the_tables_that_the_asker_can_see_to_join_or_watch(server):
    await server.start(2, "setanagrams")
    thread_offer = await server.run(2, "play banapples")
    await server.press(2, thread_offer, "Play in a new thread")
    insiders = server.guild.create_role("Insiders")
    hidden = server.guild.create_text_channel(
        "hidden",
        overwrites={
            server.guild.default_role: discord.PermissionOverwrite(view_channel=False),
            insiders: discord.PermissionOverwrite(view_channel=True),
        },
    )
    await server.env.bot.get_guild(server.guild.id).me.add_roles(discord.Object(insiders.id))
    insider = server.guild.add_member(server.env.create_user("Insider"), roles=[insiders])
    await insider.slash(hidden, "play amarillo")
    await insider.slash(hidden, "night open")
    general = server.guild.create_text_channel("general")

    listing = await server.members[4].slash(general, "games")
    assert list(menu_options(listing)) == ["Join Banapples", "Watch Setanagrams"]
    assert "Mango and Kiwi" in text(listing)
    assert str(hidden.id) not in text(listing)
    friend = server.guild.add_member(server.env.create_user("Friend"), roles=[insiders])
    assert "Join Amarillo" in menu_options(await friend.slash(general, "games"))
    assert f"**Game night** in <#{hidden.id}>" in text(await insider.slash(general, "games"))
    assert "Whose board?" in str(
        (await server.press(4, listing, "Watch Setanagrams")).response.components
    )
    await server.press(4, listing, "Join Banapples")
    assert "Guava" in text(server.public(server.channel.threads[0]))
    assert "Banapples" not in text(await server.users[0].slash("games"))


async def rematch(server, winner):
    await server.run(0, "rematch")
    await server.run(1, "rematch")
    await server.run(0, "start")
    await server.deal(*["CAT" if seat == winner else "DGO" for seat in range(2)], bunch="")
    await server.run(winner, "word", text="cat")
    await server.run(winner, "bananas")


async def test_a_rematch_invites_everyone_who_played_once(server):
    venue = Venue(server)
    await server.win(4)
    await server.run(3, "settings", pings="off")
    finished = server.public()
    await server.press(1, finished, "Rematch")
    assert [users for _, users in venue.pinged()] == [{server.users[0].id, server.users[2].id}]
    [invitation] = venue.notices()
    assert not invitation.flags.components_v2
    await server.press(0, invitation, "Join the rematch")
    assert "Series, after 1 game: Mango **1** · Kiwi **0**" in text(server.public())
    await server.run(1, "end")
    assert venue.notices() == []
    await server.press(1, finished, "Rematch")
    assert len(venue.pinged()) == 1


async def test_the_series_keeps_its_score_from_any_of_its_buttons_until_a_new_game(server):
    await server.win()
    first = server.public()
    assert "Series" not in text(first)
    await rematch(server, winner=1)
    await server.restart()
    await rematch(server, winner=1)
    assert "Series, after 3 games: Kiwi **2** · Mango **1**" in text(server.public())
    await server.press(1, first, "Rematch")
    assert "Series, after 3 games: Kiwi **2**" in text(server.public())
    await server.run(1, "end")
    await server.win()
    assert "Series" not in text(server.public())


async def test_erasure_reaches_someone_who_was_only_invited(server):
    await server.win()
    await server.run(1, "rematch")
    await server.press(0, await server.run(0, "privacy", action="erase"), "Erase my data")
    documents = await server.service.store.database.rows("SELECT document FROM tables")
    assert str(server.users[0].id) not in str(documents)
