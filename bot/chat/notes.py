"""The answers to typed messages, which are shown on the player's panel in their DM."""

from dataclasses import dataclass
from datetime import datetime, timedelta

import discord
from cachetools import LRUCache

from bot.chat.audience import MESSAGES_IN_MEMORY, Audience
from bot.screens.blocks import Block
from bot.text import Text

#: Someone who sends another message sooner than this was typing, and didn't read the note.
_TIME_TO_READ = timedelta(seconds=2)
#: How long a note stays on the panel when a rival's move redraws it.
_LIFE = timedelta(seconds=30)
_MOST_NOTES = 4


@dataclass
class _Note:
    blocks: tuple[Block, ...]
    shown_at: datetime | None = None

    def is_newer_than(self, time: datetime) -> bool:
        return self.shown_at is None or self.shown_at > time


class Notes:
    def __init__(self) -> None:
        self._notes: LRUCache[Audience, list[_Note]] = LRUCache(MESSAGES_IN_MEMORY)

    def add(self, audience: Audience, blocks: tuple[Block, ...], typed_at: datetime) -> None:
        """Add the answer to a typed message, which may be blank, and drop notes already read."""
        unread = [
            note
            for note in self._notes.get(audience, ())
            if note.is_newer_than(typed_at - _TIME_TO_READ) and note.blocks != blocks
        ]
        if blocks:
            # A panel has room for only one note's buttons.
            for note in unread:
                note.blocks = tuple(each for each in note.blocks if isinstance(each, Text))
            unread.append(_Note(blocks))
        self._notes[audience] = unread[-_MOST_NOTES:]

    def is_typing(self, audience: Audience) -> bool:
        """Whether the panel last answered a message, rather than a press or a command."""
        return audience in self._notes

    def current(self, audience: Audience) -> tuple[Block, ...]:
        notes, oldest = self._notes.get(audience, ()), discord.utils.utcnow() - _LIFE
        return tuple(each for note in notes if note.is_newer_than(oldest) for each in note.blocks)

    def mark_shown(self, audience: Audience, blocks: tuple[Block, ...]) -> None:
        """Start the lifetime of each note that is among `blocks`, which have just been sent."""
        for note in self._notes.get(audience, ()):
            if note.shown_at is None and all(each in blocks for each in note.blocks):
                note.shown_at = discord.utils.utcnow()

    def clear(self, audience: Audience) -> None:
        self._notes.pop(audience, None)
