"""/play settlers, and its moves."""

from typing import Literal

from discord import Interaction, app_commands

from bot.chat.cog import Choices, Text, VariantCog, control
from bot.chat.request import Request
from bot.games.contract import Refusal
from bot.games.settlers import moves
from bot.games.settlers.island import Resource
from bot.games.settlers.pieces import Card, Item
from bot.games.settlers.prices import PRICES
from bot.games.tiles import spaced
from bot.screens.blocks import Field, Form
from bot.screens.players import find_player, player_choices
from bot.screens.replies import Reply
from bot.screens.settlers import orders, wording
from bot.screens.settlers.presenter import SettlersPresenter

Pile = Literal["brick", "lumber", "wool", "grain", "ore"]


class Settlers(VariantCog):
    variant = "settlers"
    presenter = SettlersPresenter()

    @app_commands.describe(
        pace="live is five minutes a turn, and slow is a day",
        target="Points to win",
        groups="1 or 2 for a preset, or five letter groups of your own",
        shuffled="Deal the letter groups to the resources at random",
    )
    async def open(
        self,
        interaction: Interaction,
        pace: Literal["live", "slow"] | None = None,
        target: app_commands.Range[int, 5, 10] | None = None,
        groups: Text | None = None,
        shuffled: bool | None = None,
    ) -> None:
        """Settlers of Banan: Catan, with letters for resources and words for prices"""
        await self.open_lobby(
            interaction, pace=pace, target=target, groups=groups, shuffled=shuffled
        )

    @app_commands.command(description="Settlers: roll the dice")
    async def roll(self, interaction: Interaction) -> None:
        await self.play(interaction, moves.Roll())

    @app_commands.command(description="Settlers: end your turn")
    async def done(self, interaction: Interaction) -> None:
        await self.play(interaction, moves.EndTurn())

    @app_commands.command(description="Settlers: build something, or buy a card")
    @app_commands.describe(
        item="What you want",
        word="The word that pays for it, unless it is free",
        spot="Its number on the board; leave this out to see the spots",
    )
    async def build(
        self,
        interaction: Interaction,
        item: Literal["road", "settlement", "city", "card"],
        word: Text | None = None,
        spot: app_commands.Range[int, 1, 72] | None = None,
    ) -> None:
        await self.desk.answer(
            interaction, lambda request: orders.build(request, Item(item), word, spot)
        )

    @app_commands.command(description="Settlers: discard half your hand, on a 7")
    @app_commands.describe(tiles="The tiles to lose: Q V V Z")
    async def discard(self, interaction: Interaction, tiles: Text) -> None:
        await self.play(interaction, lambda: moves.Discard(orders.read_tiles(tiles)))

    @app_commands.command(description="Settlers: move the robber")
    @app_commands.describe(hex="Its letter, or the likes of: ore 8", player="Whom to rob")
    async def rob(self, interaction: Interaction, hex: Text, player: Text | None = None) -> None:
        async def rob(request: Request) -> Reply:
            at = orders.read_hex(await orders.seated_view(request), hex)
            victim = find_player(await request.table(), player) if player else None
            return await request.play(moves.Rob(at, victim))

        await self.desk.answer(interaction, rob)

    @app_commands.command(description="Settlers: play a development card")
    @app_commands.describe(
        card="Which", pile="For Monopoly and Year of Plenty", second="For Year of Plenty"
    )
    async def develop(
        self,
        interaction: Interaction,
        card: Literal["Knight", "Road Building", "Year of Plenty", "Monopoly"],
        pile: Pile | None = None,
        second: Pile | None = None,
    ) -> None:
        piles = tuple(Resource[each.upper()] for each in (pile, second) if each)
        await self.play(interaction, moves.PlayCard(Card(card), piles))

    @app_commands.command(description="Settlers: trade with the supply")
    @app_commands.describe(
        tiles="Four of one resource, or fewer with a harbour", pile="What you want"
    )
    async def exchange(self, interaction: Interaction, tiles: Text, pile: Pile) -> None:
        wanted = Resource[pile.upper()]
        await self.desk.answer(interaction, lambda request: orders.exchange(request, tiles, wanted))

    @app_commands.command(description="Settlers: offer a trade, or counter one")
    @app_commands.describe(give="Your tiles", want="Their tiles", player="Everyone, if left out")
    async def offer(
        self, interaction: Interaction, give: Text, want: Text, player: Text | None = None
    ) -> None:
        await self.desk.answer(
            interaction, lambda request: orders.offer(request, give, want, player)
        )

    @app_commands.command(description="Settlers: accept or decline an offer, or withdraw yours")
    @app_commands.describe(
        answer="Your answer", player="Whose offer", getting="The tiles that you expect to get"
    )
    async def trade(
        self,
        interaction: Interaction,
        answer: Literal["accept", "decline", "withdraw"],
        player: Text | None = None,
        getting: Text | None = None,
    ) -> None:
        async def trade(request: Request) -> Reply:
            view = await orders.seated_view(request)
            maker = find_player(await request.table(), player) if player else None
            offers = [
                each
                for each in view.offers
                if (each.by == view.seat if answer == "withdraw" else view.seat in each.to)
                and maker in (None, each.by)
                and (getting is None or sorted(orders.read_tiles(getting)) == sorted(each.give))
            ]
            if len(offers) != 1:
                raise Refusal("Name whose offer you mean." if offers else "There is no such offer.")
            move = moves.AcceptOffer if answer == "accept" else moves.DeclineOffer
            return await request.play(move(offers[0].number))

        await self.desk.answer(interaction, trade)

    @rob.autocomplete("player")
    @offer.autocomplete("player")
    @trade.autocomplete("player")
    async def players(self, interaction: Interaction, typed: str) -> Choices:
        return player_choices(await Request(self.house, interaction).peek(), typed, lambda _: True)

    @control("settlers")
    async def form(self, request: Request) -> Reply:
        """A form covers the panel, so each repeats the hand."""
        view, typed = await orders.seated_view(request), request.fields
        hand, (what, _, number) = (
            wording.grouped(view, view.own.hand),
            request.control.argument.partition(" "),
        )
        if what == "discard":
            if typed:
                return await request.play(moves.Discard(orders.read_tiles(typed["tiles"])))
            return Form(
                "Discard", request.control, (Field("tiles", f"{view.own.owes} tiles", hint=hand),)
            )
        if what == "supply":
            if typed:
                return await orders.exchange(request, typed["tiles"], None)
            rates = zip(Resource, view.board.rates(view.seat or 0), strict=True)
            example = ", ".join(f"{rate} {resource}" for resource, rate in rates)
            return Form(
                "Supply",
                request.control,
                (Field("tiles", "Tiles of one resource", example, hint=hand),),
            )
        if what == "offer":
            if typed:
                return await orders.offer(
                    request, typed["give"], typed["want"], typed.get("player")
                )
            theirs = next((each for each in view.offers if str(each.number) == number), None)
            maker = (await request.table()).players[theirs.by].name if theirs else ""
            fields = (
                Field("give", "You give", value=spaced(theirs.want) if theirs else "", hint=hand),
                Field("want", "You want", value=spaced(theirs.give) if theirs else ""),
                Field("player", "From", "Everyone", required=False, value=maker),
            )
            return Form("Offer a trade", request.control, fields)
        if typed:
            return await orders.build(request, Item(what), typed["word"], None)
        price = str(PRICES[Item(what)]).capitalize()
        return Form(what.title(), request.control, (Field("word", price, hint=hand),))
