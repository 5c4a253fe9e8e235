import pytest

from bot.chat.limits import MOST_COMPONENTS, count_components
from bot.screens.blocks import Button, Control, Menu, Row, Screen
from bot.store.preferences import Preferences
from tests.harness import rendered
from tests.loopback.rules import walk


async def sent(screen):
    return list(walk((await rendered(screen)).to_send()["view"].to_components()))


def row(name, *enabled):
    buttons = (Button(f"{name} {n}", Control(name, n), enabled=on) for n, on in enumerate(enabled))
    return Row(*buttons)


async def test_greyed_controls_give_way_first_and_then_the_later_menus_but_not_the_last():
    def screen(enabled):
        rows = [row(name, True, True, True, enabled) for name in "abcdef"]
        menus = [Menu(name, row(name, True).buttons) for name in ("1", "2", "3", "4", "More")]
        return Screen.of("Text", *rows, *menus)

    for enabled, buttons, menus in [(False, 18, "1 2 3 4 More"), (True, 24, "1 2 3 More")]:
        parts = await sent(screen(enabled))
        assert sum("label" in each for each in parts) == buttons
        assert [each["placeholder"] for each in parts if "placeholder" in each] == menus.split()


@pytest.mark.parametrize("text_only", [False, True])
async def test_the_fullest_panel_fits_with_the_live_table_a_vote_and_a_note(server, text_only):
    await server.lobby(3, "made-up-relations")
    for option in ("collaboration", "stash"):
        assert "🚫" not in str((await server.run(0, "options", option=option, value="on")).response)
    await server.run(0, "start")
    await server.deal("BLORFAQ", "IM", "Z")
    await server.run(0, "word", text="blorf")
    await server.run(0, "word", text="aq", at="C3 across")
    await server.press(1, server.dm(1), "We're stuck: vote to end")
    table, preferences = await server.table(), Preferences(text_only=text_only)
    panel = server.screens_with_live_table().panel(table, server.users[0].id, preferences)
    panel = panel.with_note(("Which did you mean?", row("meaning", True, True, True, True)))

    assert count_components(panel.blocks) > MOST_COMPONENTS
    parts = await sent(panel)
    assert len(parts) <= MOST_COMPONENTS
    assert {"Word", "Play live", "Yes", "meaning 2"} <= {each.get("label") for each in parts}
