"""A move that takes several presses. Its `choice` is the turn's number, then what is picked."""

from bot.games.settlers.view import View


def choice(view: View, *picked: object) -> str:
    return " ".join(map(str, (view.turn, *picked)))


def picks(view: View, choice: str) -> list[str]:
    """Nothing, if the choice was made in an earlier turn."""
    turn, *picked = choice.split(" ")
    return picked if turn == str(view.turn) else []
