"""Time zones, as people name them."""

import re
from functools import cache
from zoneinfo import available_timezones

from bot.games.contract import Refusal
from bot.games.text import plain

#: Someone who types "EST" means the zone that also has summer time.
_ABBREVIATIONS = {
    "UTC": "UTC GMT Z",
    "America/New_York": "ET EST EDT EASTERN",
    "America/Chicago": "CT CST CDT CENTRAL",
    "America/Denver": "MT MST MDT MOUNTAIN",
    "America/Los_Angeles": "PT PST PDT PACIFIC",
    "Europe/London": "BST UK",
    "Europe/Paris": "CET CEST",
    "Europe/Athens": "EET EEST",
    "Asia/Kolkata": "IST INDIA",
    "Asia/Tokyo": "JST",
    "Australia/Sydney": "AEST AEDT",
    "Pacific/Auckland": "NZST NZDT",
}
_OFFSET = re.compile(r"(?:UTC|GMT)?([+-]\d\d?)(?::?00)?")
_FIXED_ZONE = re.compile(r"Etc/GMT([+-]\d+)")


@cache
def zone_names() -> list[str]:
    """Those that are named after a place."""
    places = (name for name in available_timezones() if "/" in name)
    return ["UTC", *sorted(name for name in places if not name.startswith("Etc/"))]


def find_zone(text: str) -> str | None:
    """By its name, its city, a common abbreviation, or an offset in whole hours."""
    wanted = _bare(text)
    if not (offset := _OFFSET.fullmatch(wanted)):
        return _zones_by_spelling().get(wanted)
    if not -12 <= (hours := int(offset[1])) <= 14:
        return None
    # The names of these zones have the opposite sign.
    return f"Etc/GMT{-hours:+}" if hours else "UTC"


def read_zone(text: str) -> str:
    if (zone := find_zone(text)) is None:
        raise Refusal("I don't know that time zone. Try a large city, Europe/Paris or UTC+2.")
    return zone


def describe_zone(zone: str) -> str:
    fixed = _FIXED_ZONE.fullmatch(zone)
    return f"UTC{-int(fixed[1]):+}" if fixed else zone.replace("_", " ")


@cache
def _zones_by_spelling() -> dict[str, str]:
    cities = {_bare(name.rpartition("/")[2]): name for name in zone_names()}
    short = {each: name for name, spellings in _ABBREVIATIONS.items() for each in spellings.split()}
    return cities | short | {_bare(name): name for name in zone_names()}


def _bare(text: str) -> str:
    return re.sub(r"[\s_]", "", plain(text)).replace("\N{MINUS SIGN}", "-")
