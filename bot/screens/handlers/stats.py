"""A player's card."""

from typing import NamedTuple

from bot.render.stats import draw_stats
from bot.screens.blocks import Picture, Screen
from bot.screens.markup import duration, escape, lines
from bot.screens.replies import Public, Reply
from bot.screens.request import Request
from bot.store.records import Records
from bot.store.results import FIRST_RATING, OVERALL


class Member(NamedTuple):
    user_id: int
    name: str


async def show_stats(
    request: Request, records: Records, player: Member, rival: Member | None
) -> Reply:
    """With no rival named, the card shows whoever they have met most."""
    guild_id = request.require_server()
    stats = await records.stats(guild_id, player.user_id)
    if stats.favourite is None:
        return f"{escape(player.name)} hasn't finished a game here yet."
    rankings = await records.leaderboard(guild_id, OVERALL, range(0), player.user_id)
    figures = (
        ("Games", f"{stats.games} ({len(stats.ratings)} rated)"),
        ("Wins", str(stats.wins)),
        ("Place", f"{rankings[0].place} of {rankings[0].lines}" if rankings else "unrated"),
        ("Fastest win", "none" if stats.fastest_win is None else duration(stats.fastest_win)),
        ("Longest word", stats.longest_word or "none"),
        ("Most played", request.tables.variants[stats.favourite].title),
    )
    met = await records.rivalry(guild_id, player.user_id, rival.user_id if rival else None)
    record = (met.name, met.ahead, met.level, met.behind) if met else None
    ratings = (FIRST_RATING, *stats.ratings)
    said = [f"Rating: {ratings[-1]:.0f}.", *(f"{label}: {value}." for label, value in figures)]
    if record:
        said.append("Against {}: {} ahead, {} level, {} behind.".format(*record))
    subject = (player.name, ratings, figures, record)
    card = Picture(draw_stats, subject, " ".join(said), lines(*map(escape, said)))
    unmet = f"No rated game against {escape(rival.name)} yet." if rival and not met else ""
    screen = Screen.of(f"### {escape(player.name)}", card, unmet)
    return Public(screen.without_pictures() if request.preferences.text_only else screen)
