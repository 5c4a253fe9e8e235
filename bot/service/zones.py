"""Time zones, as people name them."""

import gzip
import re
from functools import cache
from zoneinfo import available_timezones

import msgspec

from assets import ASSETS
from bot.games.contract import Refusal
from bot.games.text import plain
from bot.text import msg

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
#: Fixed zones exist only for whole hours, so any other offset maps to a place that uses it.
_PART_HOURS = {
    "-9:30": "Pacific/Marquesas",
    "-3:30": "America/St_Johns",
    "-2:30": "America/St_Johns",
    "+3:30": "Asia/Tehran",
    "+4:30": "Asia/Kabul",
    "+5:30": "Asia/Kolkata",
    "+5:45": "Asia/Kathmandu",
    "+6:30": "Asia/Yangon",
    "+8:45": "Australia/Eucla",
    "+9:30": "Australia/Darwin",
    "+10:30": "Australia/Adelaide",
    "+12:45": "Pacific/Chatham",
    "+13:45": "Pacific/Chatham",
}
_DECIMALS = {".5": "30", ".75": "45"}
_OFFSET = re.compile(r"(?:UTC|GMT)?([+-]\d\d?)(?:[:.]?(00|30|45)|(\.5|\.75))?")
_FIXED_ZONE = re.compile(r"Etc/GMT([+-]\d+)")

#: Each zone, with the cities that keep it. `tools/build_cities.py` writes it.
CITIES = ASSETS / "cities.json.gz"


@cache
def zone_names() -> list[str]:
    """UTC, and the zones that are named after a place."""
    places = (name for name in available_timezones() if "/" in name)
    return ["UTC", *sorted(name for name in places if not name.startswith("Etc/"))]


def find_zone(text: str) -> str | None:
    """Find a zone by its name, a large city, a common abbreviation, or an offset from UTC."""
    wanted = bare_name(text)
    if not (offset := _OFFSET.fullmatch(wanted)):
        return _zones_by_spelling().get(wanted) or _zones_by_city().get(wanted)
    if (minutes := offset[2] or _DECIMALS.get(offset[3], "00")) != "00":
        return _PART_HOURS.get(f"{int(offset[1]):+}:{minutes}")
    if not -12 <= (hours := int(offset[1])) <= 14:
        return None
    # The names of these zones have the opposite sign.
    return f"Etc/GMT{-hours:+}" if hours else "UTC"


def read_zone(text: str) -> str:
    if (zone := find_zone(text)) is None:
        raise Refusal(
            msg("I don't know that time zone. Try a large city, Europe/Paris or UTC+5:30.")
        )
    return zone


def describe_zone(zone: str) -> str:
    fixed = _FIXED_ZONE.fullmatch(zone)
    return f"UTC{-int(fixed[1]):+}" if fixed else zone.replace("_", " ")


@cache
def _zones_by_spelling() -> dict[str, str]:
    cities = {bare_name(name.rpartition("/")[2]): name for name in zone_names()}
    short = {each: name for name, spellings in _ABBREVIATIONS.items() for each in spellings.split()}
    return cities | short | {bare_name(name): name for name in zone_names()}


@cache
def _zones_by_city() -> dict[str, str]:
    """Each city's zone. A bare name means the largest; `Portland, OR` names another."""
    cities = msgspec.json.decode(gzip.decompress(CITIES.read_bytes()), type=dict[str, list[str]])
    known = cities.keys() & set(zone_names())
    return {city: zone for zone in known for city in cities[zone]}


def bare_name(text: str) -> str:
    """The text in capitals, with no spaces or punctuation except an offset's sign and point."""
    signed = plain(text).replace("\N{MINUS SIGN}", "-")
    return re.sub(r"[\s_,'’]|[-.](?!\s*\d)", "", signed)
