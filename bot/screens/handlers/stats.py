"""A player's card."""

from typing import NamedTuple

from bot.games.text import distinct_names
from bot.render.stats import draw_stats
from bot.render.theme import printable
from bot.screens.blocks import Picture, Row, Screen
from bot.screens.markup import heading, lines
from bot.screens.progress import Progress
from bot.screens.races.controls import CHALLENGE_MEMBER
from bot.screens.races.records import RaceRecords, recorded_title
from bot.screens.replies import Public, Reply
from bot.screens.request import Request
from bot.store.nights import NightStore
from bot.store.records import Records
from bot.store.results import FIRST_RATING, OVERALL, PROVISIONAL_GAMES
from bot.text import Text, duration, in_context, msg, sentences


class Member(NamedTuple):
    user_id: int
    name: str
    username: str


async def show_stats(
    request: Request,
    records: Records,
    nights: NightStore,
    races: RaceRecords,
    progress: Progress,
    player: Member,
    rival: Member | None,
) -> Reply:
    """A player's card. With no `rival`, it compares them with whoever they have met most."""
    guild_id = request.require_server()
    stats = await records.stats(guild_id, player.user_id)
    racing = lines(*await races.of_player(request, player.user_id))
    challenge = Row(
        CHALLENGE_MEMBER.button(in_context("to a duel", "Challenge"), 0, player.user_id)
    )
    growth = await progress.of_player(request, player.user_id)
    if stats.favourite is None and (racing or any(growth)):
        return _public(request, Screen.of(heading(player.name), racing, *growth, challenge))
    if stats.favourite is None:
        no_games = msg("{name} hasn't finished a game here yet.", name=player.name)
        return no_games if player.user_id == request.user_id else Screen.of(no_games, challenge)
    rankings = await records.leaderboard(guild_id, OVERALL, range(0), player.user_id)
    rated, unrated = stats.rated, stats.unrated
    standing = (
        msg("{place} of {players}", place=rankings[0].place, players=rankings[0].lines)
        if rankings
        else msg("unrated")
    )
    is_provisional = 0 < rated.games < PROVISIONAL_GAMES
    all_wins = msg("{total} ({rated} rated)", total=rated.wins + unrated.wins, rated=rated.wins)
    figures = (
        (
            msg("Games"),
            msg("{total} ({rated} rated)", total=rated.games + unrated.games, rated=rated.games),
        ),
        (msg("Wins"), all_wins if unrated.wins else str(rated.wins)),
        (
            msg("Place"),
            msg("{standing}, provisional", standing=standing) if is_provisional else standing,
        ),
        _record(msg("Fastest win"), _time(rated.fastest_win), _time(unrated.fastest_win)),
        _record(msg("Longest word"), rated.longest_word, unrated.longest_word),
        (msg("Most played"), recorded_title(request, stats.favourite)),
    )
    met = await records.rivalry(guild_id, player.user_id, rival.user_id if rival else None)
    ratings = (FIRST_RATING, *stats.ratings)
    said = [
        msg("Rating: {rating}.", rating=round(ratings[-1])),
        *(msg("{label}: {value}.", label=label, value=value) for label, value in figures),
    ]
    rivalry = None
    if met:
        _, other = distinct_names([(player.name, player.username), (met.name, met.username)])
        said.append(
            msg(
                "Against {name}: {ahead} ahead, {level} level, {behind} behind.",
                name=other,
                ahead=met.ahead,
                level=met.level,
                behind=met.behind,
            )
        )
        rivalry = (printable(other, met.username), met.ahead, met.level, met.behind)
    subject = (printable(player.name, player.username), ratings, figures, rivalry)
    card = Picture(draw_stats, subject, sentences(*said), lines(*said))
    unmet = msg("No rated game against {name} yet.", name=rival.name) if rival and not met else ""
    played, won = await nights.record(guild_id, player.user_id)
    at_nights = (
        msg("🌙 Game nights won: **{won}** of {played}", won=won, played=played) if played else ""
    )
    return _public(
        request, Screen.of(heading(player.name), card, at_nights, racing, unmet, *growth, challenge)
    )


def _public(request: Request, screen: Screen) -> Public:
    return Public(screen.without_pictures() if request.preferences.text_only else screen)


def _record(label: Text, rated: Text, unrated: Text) -> tuple[Text, Text]:
    """A label and value: the rated record or, failing that, the unrated one marked as such."""
    if unrated and not rated:
        return msg("{label}, unrated", label=label), unrated
    return label, rated or msg("none")


def _time(seconds: float | None) -> Text:
    return "" if seconds is None else duration(seconds)
