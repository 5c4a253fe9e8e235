"""The dictionary on the live table."""

from playwright.async_api import expect


async def test_the_menu_lists_two_letter_words_and_a_look_up_links_to_wiktionary(server, open_tab):
    await server.start(1)
    tab = await open_tab(0)
    await tab.press("Menu")
    await tab.press("Two-letter words")
    await tab.shows("XI XU")
    await tab.press("Close")
    await tab.press("Menu")
    await tab.press("Look up a word")
    await tab.page.get_by_label("Word", exact=True).fill("hangry")
    await tab.page.keyboard.press("Enter")
    link = tab.page.get_by_role("link", name="Look for HANGRY in Wiktionary")
    await expect(link).to_have_attribute("href", "https://en.wiktionary.org/wiki/hangry")
