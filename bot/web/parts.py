"""One person's page, in named parts. A part is sent only when it has changed."""

from msgspec import Raw
from msgspec.structs import asdict, replace

from bot.games.roles import HasOwnBoards
from bot.screens.live import live_page
from bot.screens.table import TableScreens
from bot.service.presence import Presence
from bot.service.tables import TableService
from bot.store.people import is_guest
from bot.tables.table import AnyTable
from bot.text import Locale, as_markdown, markup
from bot.web.blocks import BlockEncoder
from bot.web.encoding import encoder
from bot.web.protocol import Player, Rearranged, State, Table, TableEvent


class PageParts:
    def __init__(
        self,
        tables: TableService,
        screens: TableScreens,
        presence: Presence,
        blocks: BlockEncoder,
    ) -> None:
        self._blocks = blocks
        self._tables = tables
        self._screens = screens
        self._presence = presence
        #: The last rearrangement and its two tables, cached since each page asks for the same one.
        self._latest: tuple[AnyTable, AnyTable, Locale, Rearranged | None] | None = None

    def rearrangement(self, before: AnyTable, after: AnyTable, locale: Locale) -> Rearranged | None:
        """The message for the other players, if the only change is that one moved their tiles."""
        latest = self._latest
        if not (latest and latest[0] is before and latest[1] is after and latest[2] is locale):
            latest = before, after, locale, self._find_rearrangement(before, after, locale)
        self._latest = latest
        return latest[3]

    def of(
        self, table: AnyTable, user_id: int, locale: Locale, next_game: AnyTable | None = None
    ) -> dict[str, bytes]:
        page = live_page(self._screens, table, user_id, next_game)
        players = [
            Player(
                # A narrow board cuts off the end of a name, where a guest's mark is.
                markup("~{name}", name=name) if is_guest(each.user_id) else name,
                each.user_id is None,
                self._presence.is_live(table, each.user_id),
                each.left,
            )
            for each, name in zip(table.players, table.names, strict=False)
        ]
        news = enumerate(
            zip(table.news.recent, page.news, strict=False),
            table.news.announced - len(table.news.recent),
        )
        state = State(
            Table(
                str(table.id),
                self._screens.title(table),
                table.phase,
                table.paused,
                seat=table.people.get(user_id),
                players=players,
                board=page.board.module if page.board else None,
                spellings=self._tables.language(table).alphabet.respellings,
                clock_offset=round(self._tables.unix_time(table, 0), 1),
                locale=locale.code,
            ),
            table.version,
            game=page.board.game if page.board else None,
            ghosts=list(page.ghosts),
            tools=self._blocks.without_pictures(page.board.tools if page.board else ()),
            notices=self._blocks.without_pictures(page.notices),
            question=self._blocks.without_pictures(page.question),
            menu=self._blocks.buttons(page.menu),
            events=[
                TableEvent(number, event, text and as_markdown(text))
                for number, (event, text) in news
            ],
        )
        return {name: encoder(locale).encode(part) for name, part in asdict(state).items()}

    def _find_rearrangement(
        self, before: AnyTable, after: AnyTable, locale: Locale
    ) -> Rearranged | None:
        if before.state is None or after.private or not _only_the_game_changed(before, after):
            return None
        game = self._tables.game(after)
        if not isinstance(game, HasOwnBoards):
            return None
        if (seat := game.who_rearranged(before.state, after.state)) is None:
            return None
        scene = self._screens.scene(after, None)
        board = self._screens.presenter(after).live_rearrangement(scene, seat)
        return Rearranged(after.version, seat, Raw(encoder(locale).encode(board)))


def _only_the_game_changed(before: AnyTable, after: AnyTable) -> bool:
    """Whether only the game state differs, ignoring what no page shows, such as idle times."""
    if after.votes or after.times.warned or len(before.players) != len(after.players):
        return False
    players = tuple(
        new if old is new else replace(old, acted_at=new.acted_at, plan=new.plan, due=new.due)
        for old, new in zip(before.players, after.players, strict=True)
    )
    times = replace(before.times, active_at=after.times.active_at)
    return after == replace(
        before, version=after.version, times=times, state=after.state, players=players
    )
