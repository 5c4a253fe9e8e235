"""The wording of a table's ending."""

from collections.abc import Mapping

from bot.games.contract import AnyGame, Standing
from bot.games.roles import is_team_game
from bot.screens import controls
from bot.screens.blocks import Button
from bot.screens.markup import bold, dotted, lines, marked, place, small
from bot.screens.night import at_table
from bot.screens.presenter import AnyPresenter
from bot.screens.series import score_line
from bot.store.records import RecordChange
from bot.tables.results import Placing, placings
from bot.tables.table import AnyTable, Ending, Phase
from bot.text import Text, duration, in_context, listed, msg, sentences

REVIEW = in_context("of one's own game", "Review")

_WITHOUT_A_RESULT = {
    Phase.ENDED: msg("This game was ended, with no result."),
    Phase.CALLED_OFF: msg("This game was called off before it got under way, so it has no result."),
    Phase.EXPIRED: msg("This game was idle for too long, and has closed."),
    Phase.DESERTED: msg("Everyone left, so this game has closed."),
}
_WHY_IT_ENDED = {
    Ending.LAST_ONE_IN: msg("Everyone else left."),
    Ending.GAVE_UP: msg("The game was given up."),
    Ending.AGREED: msg("The players ended it as it stood."),
    Ending.IDLE: msg("Nobody had played for too long, so it was ranked as it stood."),
    Ending.PLAYERS_LEFT: msg("Too few players were left to go on."),
    Ending.CHANNEL_GONE: msg("Its channel was gone, so it couldn't go on."),
    Ending.TIME_LIMIT: msg("The round's time ran out, so it was ranked as it stood."),
    Ending.ROUND_CUT_SHORT: msg("The round was ended early, so it was ranked as it stood."),
    Ending.CUT_SHORT: msg("It ended early, and was ranked as it stood."),
}


def why_it_ended(table: AnyTable) -> Text:
    """Why a game ended early. Blank if it was played to its end."""
    return _WHY_IT_ENDED.get(table.scoring.ending or Ending.PLAYED_OUT, "")


def ending(
    table: AnyTable, game: AnyGame, presenter: AnyPresenter, changes: Mapping[int, RecordChange]
) -> Text:
    if table.phase is not Phase.FINISHED:
        if table.scoring.ending is Ending.CHANNEL_GONE:
            return why_it_ended(table)
        return at_table.without_result(table) if table.night else _WITHOUT_A_RESULT[table.phase]
    placed = placings(table, game)
    if is_team_game(game, table.options):
        rows = [msg("**The team** · {score}", score=presenter.score(_team_standing(placed)))]
    else:
        rows = [
            dotted(
                marked(mark(each, placed), bold(each.name)),
                _score(table, presenter, each),
                rating_change(changes.get(each.player.user_id or 0)),
            )
            for each in placed
        ]
    footnote = dotted(duration(table.times.seconds_played), _rating_note(table, game, placed))
    bests = (personal_best(each.name, changes.get(each.player.user_id or 0)) for each in placed)
    return lines(headline(table, game), *rows, *bests, score_line(table, game), small(footnote))


def rating_change(change: RecordChange | None) -> Text:
    if change is None or change.rating is None or change.gain is None:
        return ""
    return msg(
        "rating {rating} ({gain})", rating=f"{change.rating:.0f}", gain=f"{round(change.gain):+}"
    )


def personal_best(name: Text, change: RecordChange | None) -> Text:
    if change and change.seconds_faster and change.seconds_faster >= 1:
        gap = duration(change.seconds_faster)
        return msg("🎉 A personal best for **{name}**: {gap} faster than ever.", name=name, gap=gap)
    if change and change.longest_word:
        word = change.longest_word
        return msg(
            "🎉 A personal best for **{name}**: their longest word, {word}.", name=name, word=word
        )
    return ""


def headline(table: AnyTable, game: AnyGame) -> Text:
    """Who won, and why the game ended if not by itself. A game's own events name no winner."""
    return sentences(_who_won(table, game), why_it_ended(table))


def _who_won(table: AnyTable, game: AnyGame) -> Text:
    placed = placings(table, game)
    winners = [each.name for each in placed if each.standing.won]
    if is_team_game(game, table.options):
        return msg("🏆 **The team wins.**") if winners else ""
    if not winners:
        return msg("**It's a tie.** Nobody wins.") if len(placed) > 1 else ""
    if len(winners) > 1:
        return msg("🏆 **{names} share the win.**", names=listed(winners))
    return msg("🏆 **{name} wins.**", name=winners[0])


def mark(placing: Placing, placed: list[Placing]) -> Text:
    """A placing's medal or number, or a bullet if nobody won."""
    return place(placing.standing.rank) if any(each.standing.won for each in placed) else "•"


def _score(table: AnyTable, presenter: AnyPresenter, placing: Placing) -> Text:
    gone = msg("removed") if placing.player.removed else in_context("the game", "left")
    if placing.number >= len(table.players):
        return gone
    if table.is_absent(placing.player):
        return msg("made no move")
    score = presenter.score(placing.standing)
    if placing.player.left and not (placing.standing.won or table.scoring.ending is None):
        return dotted(score, gone)
    if table.scoring.ending is Ending.GAVE_UP and placing.player.is_present:
        return dotted(score, msg("gave up"))
    return score


def _team_standing(placed: list[Placing]) -> Standing:
    best = max((each.standing for each in placed), key=lambda standing: standing.points)
    coined = {word: meaning for each in placed for word, meaning in each.standing.coined.items()}
    return Standing(best.rank, best.won, best.points, best.longest_word, coined)


def _rating_note(table: AnyTable, game: AnyGame, placed: list[Placing]) -> Text:
    if table.scoring.struck:
        return msg("Struck by a moderator, so it counts for nothing")
    if table.private:
        return msg("Practice sets no records")
    if table.has_guests:
        return msg("Unrated: a guest played")
    if is_team_game(game, table.options):
        won = any(each.standing.won for each in placed)
        return msg("The time is on the leaderboard") if won else msg("No time is recorded")
    if table.scoring.rated:
        return msg("Rated for the leaderboard")
    if table.has_handicaps:
        return msg("Unrated: it had handicaps")
    if table.shared_options.hints:
        return msg("Unrated: hints were on")
    people = sum(player.user_id is not None for player in table.players)
    if reason := game.why_unrated(table.options, people):
        return reason
    played_out = table.scoring.ending is Ending.PLAYED_OUT
    if table.night and not table.scoring.under_way and not played_out:
        return msg("Unrated: it never got under way")
    if table.scoring.ending is Ending.ROUND_CUT_SHORT:
        return msg("Unrated: one of its players ended the round, or too few played")
    return msg("Unrated: too few people played it")


def review_button(table: AnyTable) -> Button | None:
    return controls.REVIEW.button(REVIEW, table.id, None) if table.can_be_reviewed else None


def replay_button(table: AnyTable) -> Button | None:
    return controls.REPLAY.button(msg("Replay"), table.id, 0) if table.has_replay else None
