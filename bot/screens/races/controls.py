"""The controls of races. Unless a comment says otherwise, the first argument is a race's id."""

from bot.screens.controls import ControlKind

RUN = ControlKind[int]("race-run")
#: Then 1 if the person was told that it is their ranked try at the daily puzzle, or else 0.
START = ControlKind[int, int]("race-start")
STANDINGS = ControlKind[int]("race-standings")
#: Then a page.
GRIDS = ControlKind[int, int]("race-grids")
DECLINE = ControlKind[int]("race-decline")
WITHDRAW = ControlKind[int]("race-withdraw")
#: Another of the same kind, by the same rules.
AGAIN = ControlKind[int]("race-again")
#: The review of the presser's own run.
REVIEW = ControlKind[int]("race-review")
EXPORT = ControlKind[int]("race-export")

# These belong to a table.
GHOSTS = ControlKind[()]("ghosts")
RACE_INSTEAD = ControlKind[()]("race-instead")
RACE_THESE_OPTIONS = ControlKind[()]("race-options")
#: The rival's place in `Table.entrants`.
CHALLENGE_AT_TABLE = ControlKind[int | None]("duel-at-table")

#: A user's id.
CHALLENGE_MEMBER = ControlKind[int]("duel-member")
TIME_TRIAL = ControlKind[()]("time-trial")
#: An ISO date.
PAST_DAY = ControlKind[str]("daily-day")
#: A page.
PAST_DAYS = ControlKind[int]("daily-days")
REMIND = ControlKind[()]("remind")
STOP_REMINDING = ControlKind[()]("stop-reminding")
