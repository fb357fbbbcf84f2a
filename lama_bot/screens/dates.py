"""Dates, times and cities, in the reader's language."""

from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from babel import Locale
from babel.dates import format_skeleton, get_timezone_location

from lama_bot.locales import Voice


def moment(say: Voice, unix: float, zone: str | None) -> str:
    """Such as "Fri, Jan 8 20:00 (Paris)"."""
    local = datetime.fromtimestamp(unix, ZoneInfo(zone or "UTC"))
    return f"{day_name(say, local.date(), 'MMMEd')} {local:%H:%M} ({city(say, zone or 'UTC')})"


def utc_day(say: Voice, unix: float, skeleton: str = "MMMd") -> str:
    return day_name(say, datetime.fromtimestamp(unix, ZoneInfo("UTC")).date(), skeleton)


def month_name(say: Voice, unix: float) -> str:
    return utc_day(say, unix, "yMMMM")


def date_name(say: Voice, unix: float) -> str:
    return utc_day(say, unix, "yMMMd")


def day_name(say: Voice, day: date, skeleton: str) -> str:
    """`skeleton` lists the fields to show, in Unicode's letters for them."""
    return format_skeleton(skeleton, datetime.combine(day, time()), locale=locale_of(say))


def city(say: Voice, zone: str) -> str:
    return get_timezone_location(ZoneInfo(zone), locale_of(say), return_city=True)


def locale_of(say: Voice) -> Locale:
    return Locale.parse(say.language, sep="-")
