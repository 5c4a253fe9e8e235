from io import BytesIO

from PIL import Image, ImageSequence

from bot.games.crossword.cells import CENTRE
from bot.games.crossword.grid import DOWN, Run
from bot.games.crossword.view import BoardView
from bot.render.crossword import draw_still
from bot.render.film import animate
from bot.text import IN_ENGLISH


def test_a_film_starts_on_its_last_picture_and_then_shows_each_whole():
    words = ["BAN", "BAD", "BAD", "BANANAS"]
    boards = [BoardView(Run(word, CENTRE, DOWN).tiles, 0) for word in words]
    stills = [draw_still(IN_ENGLISH, board, "Mango") for board in boards]
    frames = ImageSequence.Iterator(Image.open(BytesIO(animate(stills))))
    for frame, png in zip(frames, [stills[-1], *stills[:-1]], strict=True):
        still = Image.open(BytesIO(png)).convert("RGB")
        assert frame.convert("RGB").crop((0, 0, *still.size)).tobytes() == still.tobytes()
