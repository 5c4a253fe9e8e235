"""A player's card."""

from typing import NamedTuple

from bot.games.text import distinct_names
from bot.render.stats import draw_stats
from bot.render.theme import printable
from bot.screens.blocks import Picture, Screen
from bot.screens.markup import duration, escape, lines
from bot.screens.replies import Public, Reply
from bot.screens.request import Request
from bot.store.nights import NightStore
from bot.store.records import Records
from bot.store.results import FIRST_RATING, OVERALL, PROVISIONAL_GAMES


class Member(NamedTuple):
    user_id: int
    name: str
    username: str


async def show_stats(
    request: Request, records: Records, nights: NightStore, player: Member, rival: Member | None
) -> Reply:
    """A player's card. With no `rival`, it compares them with whoever they have met most."""
    guild_id = request.require_server()
    stats = await records.stats(guild_id, player.user_id)
    if stats.favourite is None:
        return f"{escape(player.name)} hasn't finished a game here yet."
    rankings = await records.leaderboard(guild_id, OVERALL, range(0), player.user_id)
    rated, unrated = stats.rated, stats.unrated
    standing = f"{rankings[0].place} of {rankings[0].lines}" if rankings else "unrated"
    is_provisional = 0 < rated.games < PROVISIONAL_GAMES
    all_wins = f"{rated.wins + unrated.wins} ({rated.wins} rated)"
    figures = (
        ("Games", f"{rated.games + unrated.games} ({rated.games} rated)"),
        ("Wins", all_wins if unrated.wins else str(rated.wins)),
        ("Place", f"{standing}, provisional" if is_provisional else standing),
        _record("Fastest win", _time(rated.fastest_win), _time(unrated.fastest_win)),
        _record("Longest word", rated.longest_word, unrated.longest_word),
        ("Most played", request.tables.variants[stats.favourite].title),
    )
    met = await records.rivalry(guild_id, player.user_id, rival.user_id if rival else None)
    ratings = (FIRST_RATING, *stats.ratings)
    said = [f"Rating: {ratings[-1]:.0f}.", *(f"{label}: {value}." for label, value in figures)]
    rivalry = None
    if met:
        _, other = distinct_names([(player.name, player.username), (met.name, met.username)])
        said.append(f"Against {other}: {met.ahead} ahead, {met.level} level, {met.behind} behind.")
        rivalry = (printable(other, met.username), met.ahead, met.level, met.behind)
    subject = (printable(player.name, player.username), ratings, figures, rivalry)
    card = Picture(draw_stats, subject, " ".join(said), lines(*map(escape, said)))
    unmet = f"No rated game against {escape(rival.name)} yet." if rival and not met else ""
    played, won = await nights.record(guild_id, player.user_id)
    at_nights = f"🌙 Game nights won: **{won}** of {played}" if played else ""
    screen = Screen.of(f"### {escape(player.name)}", card, at_nights, unmet)
    return Public(screen.without_pictures() if request.preferences.text_only else screen)


def _record(label: str, rated: str, unrated: str) -> tuple[str, str]:
    """A label and value: the rated record or, failing that, the unrated one marked as such."""
    if unrated and not rated:
        return f"{label}, unrated", unrated
    return label, rated or "none"


def _time(seconds: float | None) -> str:
    return "" if seconds is None else duration(seconds)
