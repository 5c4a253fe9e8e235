"""The files that ship with the bot: word lists, fonts, rule pages and their licences."""

from pathlib import Path

ASSETS = Path(__file__).parent
