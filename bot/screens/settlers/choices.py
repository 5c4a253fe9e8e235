"""The `Scene.choice` of a move of several presses: the turn's number, then what is picked."""

from bot.games.settlers.view import View


def choice(view: View, *picked: object) -> str:
    return " ".join(map(str, (view.turn, *picked)))


def picks(view: View, choice: str) -> list[str]:
    """What a choice has picked. Empty if it was made in an earlier turn."""
    turn, *picked = choice.split(" ")
    return picked if turn == str(view.turn) else []
