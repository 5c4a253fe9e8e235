"""The picture that a player's board and their review share."""

from bot.games.contract import Seat
from bot.games.setanagrams.view import View
from bot.render.setanagrams import draw_words
from bot.screens.blocks import Picture
from bot.screens.presenter import Scene
from bot.text import msg


def words_picture(scene: Scene[View], seat: Seat) -> Picture:
    """The words of a player who has called at least one."""
    score = scene.view.scores[seat]
    words = ", ".join(score.words)
    alt = msg("{name}'s words: {words}", name=scene.name(seat), words=words)
    return Picture(draw_words, (scene.view.options, scene.drawn_names[seat], score), alt, words)
