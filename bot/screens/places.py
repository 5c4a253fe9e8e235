"""What a place offers those who have no commands, because someone else installed the bot."""

from bot.screens import controls
from bot.screens.blocks import Row
from bot.store.records import Measure
from bot.store.results import OVERALL
from bot.store.servers import Server
from bot.text import msg


def in_place_of_commands(place: Server) -> Row:
    """It is empty where the bot is a member. Settings leads on to a person's own data."""
    if place.can_post:
        return Row()
    return Row(
        controls.LEADERBOARD.button(msg("Leaderboard"), 0, OVERALL, Measure.RATING, "all time", 0),
        controls.HISTORY.button(msg("History"), 0, "", 0, 0),
        controls.SETTINGS.button(msg("Settings"), 0),
    )
