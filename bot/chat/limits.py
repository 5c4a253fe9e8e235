"""Fitting a screen into one message. Discord refuses the whole of one that holds too much."""

from collections.abc import Sequence

from bot.screens.blocks import Block, Film, Menu, Picture, Row
from bot.screens.markup import cut

MOST_TEXT = 4000
MOST_COMPONENTS = 40


def within_limits(blocks: Sequence[Block]) -> list[Block]:
    kept = _joined(blocks)
    if count_components(kept) > MOST_COMPONENTS:
        kept = _with_fewer_controls(kept)
    return _with_less_text(kept)


def count_components(blocks: Sequence[Block]) -> int:
    """Discord's count, which includes a menu's row, and the frame of a message with no picture."""
    count = 0 if any(isinstance(block, Picture | Film) for block in blocks) else 1
    for block in _joined(blocks):
        if isinstance(block, Row):
            count += 1 + len(block.buttons)
        else:
            count += 2 if isinstance(block, Menu) else 1
    return count


def _with_fewer_controls(blocks: list[Block]) -> list[Block]:
    """Drop controls to fit. Only a vote or a note on top of many constraints needs this, briefly.

    Disabled controls go first, and then the later menus, since commands can replace them. The
    last menu stays, since it has the option to leave the game.
    """
    kept = _joined([_usable_part(block) for block in blocks])
    spare = [block for block in kept if isinstance(block, Menu)][:-1]
    while spare and count_components(kept) > MOST_COMPONENTS:
        kept.remove(spare.pop())
    return _joined(kept)


def _usable_part(block: Block) -> Block:
    if isinstance(block, Row):
        return Row(*(button for button in block.buttons if button.enabled))
    return "" if isinstance(block, Menu) and not block.options else block


def _with_less_text(blocks: list[Block]) -> list[Block]:
    """Shorten the longest text, repeatedly, until the total fits."""
    kept = list(blocks)
    while True:
        texts = [block for block in kept if isinstance(block, str)]
        if (excess := sum(map(len, texts)) - MOST_TEXT) <= 0:
            return kept
        longest = max(texts, key=len)
        kept[kept.index(longest)] = cut(longest, max(len(longest) - excess, len(longest) // 2))


def _joined(blocks: Sequence[Block]) -> list[Block]:
    """Drop empty blocks, and merge adjacent texts so that they count as one component."""
    joined: list[Block] = []
    for block in blocks:
        if not (block.buttons if isinstance(block, Row) else block):
            continue
        if joined and isinstance(block, str) and isinstance(joined[-1], str):
            joined[-1] += "\n" + block
        else:
            joined.append(block)
    return joined
