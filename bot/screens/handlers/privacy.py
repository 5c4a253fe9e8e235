"""What is stored about a person, with the buttons that export and erase it."""

from bot.screens import controls
from bot.screens.blocks import Button, Row, Screen
from bot.screens.markup import heading, lines, small
from bot.screens.replies import Download, Instead, Reply
from bot.screens.request import Request
from bot.service.privacy import Privacy
from bot.store.exports import ExportFile
from bot.store.upgrade import DAYS_A_COPY_IS_KEPT
from bot.text import Text, msg, plural

_STORED = lines(
    heading(msg("Your data")),
    msg(
        "I store your Discord id and names, your moves, results and ratings, your races and "
        "daily puzzle times, your game nights, the words that you define, your language, and your "
        "settings."
    ),
    msg(
        "I read no messages in a server. I read what you write to me in a DM, to find a move in "
        "it, and keep only that move."
    ),
)
_WARNING = msg(
    "Erase your ratings, records, streak, definitions and settings, in every "
    "server? Your past games stay for the others, with your seat under no name. "
    "This can't be undone."
)
_ERASED = lines(
    msg("Your data is erased."),
    small(
        msg(
            "A copy that was made for an upgrade is deleted within {days} "
            "days. Messages in Discord stay, and so do any backups that this bot's host "
            "keeps.",
            days=DAYS_A_COPY_IS_KEPT,
        )
    ),
)


async def show_privacy(request: Request, action: str | None, privacy: Privacy) -> Reply:
    match action:
        case "export":
            return _download(await privacy.export(request.user_id))
        case "erase":
            return Screen.of(_WARNING, Row(_button(msg("Erase my data"), "confirmed").danger()))
        case "confirmed":
            await privacy.erase(request.user_id)
            return Instead(Screen.of(_ERASED))
    return Screen.of(
        _STORED, Row(_button(msg("Export"), "export"), _button(msg("Erase…"), "erase"))
    )


def _download(files: list[ExportFile]) -> Download:
    first, *rest = files
    text = plural(
        "All that I store about you:", "All that I store about you, in {count} files:", len(files)
    )
    more = (
        Download(msg("File {number}:", number=number), *file)
        for number, file in enumerate(rest, start=2)
    )
    return Download(text, *first, more=tuple(more))


def _button(label: Text, action: str) -> Button:
    return Button(label, controls.PRIVACY(0, action))
