"""All that a table shows its readers, as the words that each of them gets."""

from contextlib import contextmanager
from unittest.mock import patch

from bot.chat.layout import RenderedMessage
from bot.render import sprites
from bot.screens.blocks import Menu, Picture, Row
from bot.screens.live import live_page
from bot.store.preferences import Preferences
from bot.text import Text

#: By Discord's kind of component and its field. The bot cuts anything longer short.
_LONGEST = {"button": 80, "option": 100, "placeholder": 150}
_WORDED_FIELDS = ("content", "label", "placeholder", "description", "title")


def words_sent(payload):
    """Every text that a person could read in a request to Discord."""
    if isinstance(payload, dict):
        yield from (payload[key] for key in _WORDED_FIELDS if isinstance(payload.get(key), str))
        payload = list(payload.values())
    if isinstance(payload, list):
        for each in payload:
            yield from words_sent(each)


def words_in(blocks, locale):
    """Fails if Discord would have a label cut short."""
    for block in blocks:
        if isinstance(block, Text):
            yield locale.markdown(block)
        elif isinstance(block, Picture):
            yield from (locale.plain(block.alt), locale.markdown(block.in_text()))
        elif isinstance(block, Row):
            yield from (_whole(each.label, "button", locale) for each in block.buttons)
        elif isinstance(block, Menu):
            yield _whole(block.placeholder, "placeholder", locale)
            for option in block.options:
                yield _whole(option.label, "option", locale)
                yield locale.plain(option.detail or "")


def _whole(text, kind, locale):
    worded = locale.plain(text)
    assert len(worded) <= _LONGEST[kind], f"Too long for Discord: {worded}"
    return worded


def chat_screens(screens, table):
    yield screens.public(table)
    for user_id, seat in table.people.items():
        yield screens.panel(table, user_id, Preferences())
        if table.state is not None:
            yield screens.board(table, seat, Preferences())
    if table.state is None:
        yield screens.options(table)


def words_on_page(screens, table, user_id, locale):
    page = live_page(screens, table, user_id)
    tools = page.board.tools if page.board else ()
    blocks = [*page.notices, *page.question, *tools, *filter(None, page.news), Menu("", page.menu)]
    return words_in(blocks, locale)


def sent_whole(screen, locale):
    """Whether all its text and controls fit in one message."""
    message = RenderedMessage(screen.read_in(locale), ())
    sent = "\n".join(words_sent(message._components()))
    texts = (block for block in screen.blocks if isinstance(block, Text))
    return all(locale.markdown(text) in sent for text in texts)


@contextmanager
def words_drawn():
    """Gives a list, which fills with each line of text that is put in a picture."""
    lines, label = [], sprites.label

    def noted(palette, text, *look):
        lines.append(text)
        return label(palette, text, *look)

    with patch.object(sprites, "label", noted):
        yield lines
