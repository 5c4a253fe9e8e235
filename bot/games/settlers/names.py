"""What the resources, items, cards and titles are called."""

from bot.games.settlers.island import Resource
from bot.games.settlers.pieces import Card, Item, Title
from bot.text import Message, in_context, msg, plural

RESOURCES = {
    Resource.BRICK: msg("brick"),
    Resource.LUMBER: msg("lumber"),
    Resource.WOOL: msg("wool"),
    Resource.GRAIN: msg("grain"),
    Resource.ORE: msg("ore"),
}
#: For a label.
ITEMS = {
    Item.ROAD: msg("Road"),
    Item.SETTLEMENT: msg("Settlement"),
    Item.CITY: msg("City"),
    Item.CARD: msg("Card"),
}
#: For the middle of a sentence.
AN_ITEM = {
    Item.ROAD: msg("a road"),
    Item.SETTLEMENT: msg("a settlement"),
    Item.CITY: msg("a city"),
    Item.CARD: in_context("a development card", "a card"),
}
CARDS = {
    Card.KNIGHT: msg("Knight"),
    Card.VICTORY_POINT: msg("Victory Point"),
    Card.ROAD_BUILDING: msg("Road Building"),
    Card.YEAR_OF_PLENTY: msg("Year of Plenty"),
    Card.MONOPOLY: msg("Monopoly"),
}
TITLES = {Title.LONGEST_ROAD: msg("Longest Road"), Title.LARGEST_ARMY: msg("Largest Army")}


def amount(count: int, resource: Resource) -> Message:
    """So many tiles of a resource. It can be typed back as it is written."""
    match resource:
        case Resource.BRICK:
            return plural("{count} brick", "{count} brick", count)
        case Resource.LUMBER:
            return plural("{count} lumber", "{count} lumber", count)
        case Resource.WOOL:
            return plural("{count} wool", "{count} wool", count)
        case Resource.GRAIN:
            return plural("{count} grain", "{count} grain", count)
        case Resource.ORE:
            return plural("{count} ore", "{count} ore", count)
