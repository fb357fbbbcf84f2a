"""Choosing a night's day and time, and the first time, its time zone."""

from datetime import date, datetime, time, timedelta
from enum import StrEnum
from functools import partial
from zoneinfo import ZoneInfo

from babel import Locale
from babel.dates import format_skeleton, get_timezone_location

from lama_bot.chats.messages import Button, Screen, bold, local_time, screen
from lama_bot.locales import Voice
from lama_bot.screens import actions
from lama_bot.screens.buttons import button, grid
from lama_bot.screens.lobby.options import MENU
from lama_bot.tables.club.plans import DAYS_AHEAD
from lama_bot.tables.lobby import Lobby

MINUTES = (0, 15, 30, 45)
# By the United Nations' code of each region. Within one, the most likely cities are first.
_ZONES = {
    "150": "Europe/Paris Europe/London Europe/Berlin Europe/Madrid Europe/Rome Europe/Lisbon "
    "Europe/Moscow Europe/Kyiv Europe/Warsaw Europe/Athens Europe/Istanbul Europe/Samara "
    "Atlantic/Reykjavik Atlantic/Azores",
    "019": "America/New_York America/Chicago America/Denver America/Los_Angeles America/Sao_Paulo "
    "America/Mexico_City America/Bogota America/Santiago America/Caracas America/Halifax "
    "America/St_Johns America/Phoenix America/Anchorage Pacific/Honolulu",
    "002": "Atlantic/Cape_Verde Africa/Dakar Africa/Casablanca Africa/Algiers Africa/Lagos "
    "Africa/Cairo Africa/Johannesburg Africa/Nairobi Indian/Reunion",
    "142": "Asia/Beirut Asia/Jerusalem Asia/Riyadh Asia/Tehran Asia/Dubai Asia/Kabul Asia/Karachi "
    "Asia/Kolkata Asia/Kathmandu Asia/Dhaka Asia/Yangon Asia/Bangkok Asia/Shanghai Asia/Tokyo "
    "Asia/Vladivostok",
    "009": "Australia/Perth Australia/Darwin Australia/Adelaide Australia/Brisbane "
    "Australia/Sydney Pacific/Noumea Pacific/Fiji Pacific/Auckland Pacific/Tahiti",
}
REGIONS = {region: zones.split() for region, zones in _ZONES.items()}
ZONES = {zone for zones in REGIONS.values() for zone in zones}


class Step(StrEnum):
    REGIONS = "regions"
    CITIES = "cities"  # With a region, and after a dot, which part of its list.
    DAYS = "days"  # With a time zone, if one has just been chosen.
    HOURS = "hours"  # With a day, as its ordinal.
    MINUTES = "minutes"  # With the hour, as Unix time.
    FIX = "fix"  # With the Unix time.
    NOW = "now"


def page(say: Voice, lobby: Lobby, step: Step, value: str) -> Screen:
    """`lobby.since` is the present, since every tap here sets it."""
    to = partial(actions.When, lobby.id)
    locale, back = (
        _locale(say),
        button(say("button-back-to-menu"), actions.ShowPage(lobby.id, MENU)),
    )
    if step is Step.CITIES:
        region, _, part = value.partition(".")
        cities = [button(city(say, zone), to(Step.DAYS, zone)) for zone in REGIONS[region]]
        rows = grid(say, cities, int(part or 0), lambda other: to(Step.CITIES, f"{region}.{other}"))
        return screen(
            [bold(say("when-city"))],
            keyboard=[*rows, [back._replace(callback_data=to(Step.REGIONS).data)]],
        )
    if step is Step.REGIONS or not lobby.zone:
        regions = [button(locale.territories[code], to(Step.CITIES, code)) for code in REGIONS]
        return _grid(say("when-region"), regions, 2, [back])
    zone = ZoneInfo(lobby.zone)
    if step is Step.DAYS:
        today = datetime.fromtimestamp(lobby.since, zone).date()
        days = [today + timedelta(ahead) for ahead in range(DAYS_AHEAD + 1)]
        buttons = [
            button(_day(say, day, "Ed"), to(Step.HOURS, str(day.toordinal()))) for day in days
        ]
        now = button(say("when-now"), to(Step.NOW)) if lobby.is_for_later else None
        return _grid(
            say("when-day"),
            buttons,
            3,
            [back, button(f"🌍 {city(say, lobby.zone)}", to(Step.REGIONS)), now],
        )
    if step is Step.HOURS:
        day = date.fromordinal(int(value))
        starts = [datetime.combine(day, time(hour), zone) for hour in range(24)]
        next_step = Step.MINUTES
    else:
        hour = datetime.fromtimestamp(int(value), zone)
        day, starts, next_step = (
            hour.date(),
            [hour.replace(minute=one) for one in MINUTES],
            Step.FIX,
        )
    buttons = [button(f"{one:%H:%M}", to(next_step, str(int(one.timestamp())))) for one in starts]
    question = say("when-hour", day=_day(say, day, "MMMEd"), city=city(say, lobby.zone))
    return _grid(question, buttons, 5, [back._replace(callback_data=to(Step.DAYS).data)])


def time_of(say: Voice, lobby: Lobby) -> str:
    """Each reader sees the night's time in their own zone. An old app shows it in the group's."""
    assert lobby.night
    zone = lobby.zone or "UTC"
    local = datetime.fromtimestamp(lobby.night.at, ZoneInfo(zone))
    return local_time(
        lobby.night.at, f"{_day(say, local.date(), 'MMMEd')} {local:%H:%M} ({city(say, zone)})"
    )


def month_name(say: Voice, unix: float) -> str:
    return _day(say, datetime.fromtimestamp(unix, ZoneInfo("UTC")).date(), "yMMMM")


def date_name(say: Voice, unix: float) -> str:
    return _day(say, datetime.fromtimestamp(unix, ZoneInfo("UTC")).date(), "yMMMd")


def city(say: Voice, zone: str) -> str:
    return get_timezone_location(ZoneInfo(zone), _locale(say), return_city=True)


def _day(say: Voice, day: date, skeleton: str) -> str:
    return format_skeleton(skeleton, datetime.combine(day, time()), locale=_locale(say))


def _locale(say: Voice) -> Locale:
    return Locale.parse(say.language, sep="-")


def _grid(question: str, buttons: list[Button], columns: int, last: list[Button | None]) -> Screen:
    rows = [buttons[first : first + columns] for first in range(0, len(buttons), columns)]
    return screen([bold(question)], keyboard=[*rows, last])
