"""What is stored about a person, with the buttons that export and erase it."""

from bot.screens import controls
from bot.screens.blocks import Button, Row, Screen
from bot.screens.markup import lines, small
from bot.screens.replies import Download, Instead, Reply
from bot.screens.request import Request
from bot.service.privacy import Privacy
from bot.store.exports import ExportFile
from bot.store.upgrade import DAYS_A_COPY_IS_KEPT

_STORED = (
    "### Your data\nI store your Discord id and names, your moves, results and ratings, "
    "your daily puzzle times, your game nights, the words that you define, and your settings.\n"
    "I read no messages in a server. I read what you write to me in a DM, to find a move in it, "
    "and keep only that move."
)
_WARNING = (
    "Erase your ratings, records, streak, definitions and settings, in every server? Your past "
    "games stay for the others, with your seat under no name. This can't be undone."
)
_ERASED = lines(
    "Your data is erased.",
    small(
        f"A copy that was made for an upgrade is deleted within {DAYS_A_COPY_IS_KEPT} days. "
        "Messages in Discord stay, and so do any backups that this bot's host keeps."
    ),
)


async def show_privacy(request: Request, action: str | None, privacy: Privacy) -> Reply:
    match action:
        case "export":
            return _download(await privacy.export(request.user_id))
        case "erase":
            return Screen.of(_WARNING, Row(_button("Erase my data", "confirmed").danger()))
        case "confirmed":
            await privacy.erase(request.user_id)
            return Instead(Screen.of(_ERASED))
    return Screen.of(_STORED, Row(_button("Export", "export"), _button("Erase…", "erase")))


def _download(files: list[ExportFile]) -> Download:
    first, *rest = files
    in_files = f", in {len(files)} files" if rest else ""
    text = f"All that I store about you{in_files}:"
    more = (Download(f"File {number}:", *file) for number, file in enumerate(rest, start=2))
    return Download(text, *first, more=tuple(more))


def _button(label: str, action: str) -> Button:
    return Button(label, controls.PRIVACY(0, action))
