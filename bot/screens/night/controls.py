"""A night's buttons."""

from bot.screens.blocks import Button, Control


def night_control(name: str, night_id: int, *details: object) -> Control:
    """A night isn't a table, so its id goes in the argument."""
    return Control(f"night-{name}", 0, " ".join(map(str, (night_id, *details))))


def night_button(label: str, name: str, night_id: int, *details: object) -> Button:
    return Button(label, night_control(name, night_id, *details))
