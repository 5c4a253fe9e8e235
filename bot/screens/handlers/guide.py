"""Help and rules, from the pages in assets/rules."""

from bot.games.contract import Refusal
from bot.render.lesson import draw_overview
from bot.screens import controls
from bot.screens.blocks import Button, Menu, Picture, Row, Screen
from bot.screens.controls import routes
from bot.screens.replies import Instead, Reply
from bot.screens.request import Handlers, Request
from bot.screens.rule_pages import page
from bot.screens.starting import ALL_GAMES, WAYS_TO_START
from bot.tables.table import AnyTable
from bot.text import msg

_TIPS = controls.TIPS.button(msg("Tips"), 0)
_OTHER_PAGES = {"race": msg("Races"), "night": msg("Game night")}
_OVERVIEW = Picture(
    draw_overview,
    (),
    msg(
        "Build a crossword from every tile. Peel, and everyone draws another. When the "
        "tiles run out, the first to finish calls Bananas and wins."
    ),
)


async def show_help(request: Request) -> Reply:
    more = Row(ALL_GAMES, controls.RULES.button(msg("Rules"), 0, None), _TIPS)
    screen = Screen.of(_OVERVIEW, page("help"), WAYS_TO_START, more)
    return screen.without_pictures() if request.preferences.text_only else screen


async def show_games(request: Request) -> Reply:
    games = [each for each in request.tables.variants.values() if each.has_lobby]
    play = msg("Practise…") if request.guild_id is None else msg("Open a lobby here…")
    return Screen.of(
        page("games"),
        Menu(
            play,
            (
                Button(msg("Play {title}", title=each.title), controls.OPEN(0, each.name))
                for each in games
            ),
        ),
        Menu(msg("Rules…"), (Button(each.title, controls.RULES(0, each.name)) for each in games)),
    )


async def show_tips(request: Request) -> Reply:
    return Screen.of(
        page("tips"), Row(controls.TWO_LETTER_WORDS.button(msg("Two-letter words"), 0))
    )


async def show_rules(request: Request, variant: str | None = None) -> Reply:
    table = await request.table_if_any()
    name = variant or (_page_for(table) if table else "classic")
    titles = {each.name: each.title for each in request.tables.variants.values()} | _OTHER_PAGES
    if name not in titles:
        raise Refusal(msg("There are no such rules."))
    others = [Button(t, controls.RULES(0, each), chosen=each == name) for each, t in titles.items()]
    screen = Screen.of(page(name, on_page=request.on_page), Menu(msg("Other rules"), others))
    return Instead(screen) if request.control.name and variant else screen


def _page_for(table: AnyTable) -> str:
    return "race" if table.run and not table.run.day else table.variant


HANDLERS: Handlers = routes(
    controls.RULES.to(show_rules), controls.ALL_GAMES.to(show_games), controls.TIPS.to(show_tips)
)
