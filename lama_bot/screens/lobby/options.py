"""The options, in a message of their own. Each but the language changes with one tap."""

from collections.abc import Mapping

from engine import Level, Rules
from engine.game import MAX_SEATS
from lama_bot.chats.messages import Button, Screen, bold, dotted, screen
from lama_bot.locales import LANGUAGES, Voice
from lama_bot.screens import actions
from lama_bot.screens.buttons import button, grid
from lama_bot.screens.names import capitalised
from lama_bot.tables.options import CLOCKS, LIMITS, Options

MENU = "menu"
LANGUAGE = "language"  # The one option that has a page, since it has too many values for a row.
# Each option's values, as they are written in button data.
CHOICES = {
    "limit": tuple(map(str, LIMITS)),
    "clock": tuple(map(str, CLOCKS)),
    "rules": tuple(map(str, Rules)),
    "level": tuple(map(str, Level)),
    "language": LANGUAGES,
    "tips": ("on", "off"),
    "opponents": tuple(map(str, range(1, MAX_SEATS))),
}
IN_A_GROUP = ("limit", "clock", "rules", "level", "language")
AMONG_FRIENDS = ("limit", "clock", "rules", "level")
ALONE = ("opponents", "level", "limit", "rules", "tips")


def chosen(
    options: Options, offered: tuple[str, ...], tips: bool = False, opponents: int = 0
) -> dict[str, str]:
    values = options.model_dump() | {"tips": "on" if tips else "off", "opponents": opponents}
    return {option: str(values[option]).removesuffix(".0") for option in offered}


def menu(say: Voice, id: str, values: Mapping[str, str], has_bots: bool = False) -> Screen:
    in_rows = {option: value for option, value in values.items() if option != LANGUAGE}
    lines = [
        dotted(bold(named(say, option, value)), _meaning(say, option, value))
        for option, value in in_rows.items()
    ]
    done = button(say("button-close-options"), actions.ShowPage(id, ""), style="success")
    language = values.get(LANGUAGE)
    last_row = [
        button(named(say, LANGUAGE, language), actions.ShowPage(id, LANGUAGE))
        if language
        else None,
        button(say("button-remove-bot"), actions.RemoveBot(id)) if has_bots else None,
    ]
    rows = [_choices(say, id, option, value) for option, value in in_rows.items()]
    # Done is on top. It deletes this message, and a second tap then lands on the lobby's text.
    return screen([bold(say("options-title"))], lines, keyboard=[[done], *rows, last_row])


def languages(say: Voice, id: str, present: str, part: int) -> Screen:
    buttons = _choices(say, id, LANGUAGE, present)
    rows = grid(say, buttons, part, lambda other: actions.ShowPage(id, LANGUAGE, other))
    back = button(say("button-back-to-menu"), actions.ShowPage(id, MENU))
    lines = [bold(named(say, LANGUAGE, present)), say("language-means")]
    return screen(lines, keyboard=[*rows, [back]])


def _choices(say: Voice, id: str, option: str, present: str) -> list[Button]:
    if option == "tips":  # "On" and "Off" alone would not say what they are for.
        other = "off" if present == "on" else "on"
        return [button(named(say, option, present), actions.ChooseOnPage(id, option, other))]
    return [
        button(
            ("✓ " if value == present else "") + _short_label(say, option, value),
            actions.ChooseOnPage(id, option, value),
            style="primary" if value == present else None,
        )
        for value in CHOICES[option]
    ]


def _short_label(say: Voice, option: str, value: str) -> str:
    return (
        say("button-limit", points=int(value)) if option == "limit" else label(say, option, value)
    )


def _meaning(say: Voice, option: str, value: str) -> str:
    """Empty for a clock that the host has set, and that is not one of the choices."""
    is_explained = value in CHOICES[option] and option != "opponents"
    return say(f"{option}-{value}-means") if is_explained else ""


def named(say: Voice, option: str, value: str) -> str:
    return say(f"option-{option}", value=_value(say, option, value))


def label(say: Voice, option: str, value: str) -> str:
    return capitalised(_value(say, option, value))


def _value(say: Voice, option: str, value: str) -> str:
    if option == "language":
        return Voice(value)("language-name")
    if option == "opponents":
        return value
    if option == "limit":
        return say("limit", points=int(value))
    if option != "clock":
        return say(f"{option}-{value}")
    seconds = float(value)
    if not seconds:
        return say("clock-off")
    if seconds > 3600 and not seconds % 3600:
        return say("clock-hours", count=int(seconds / 3600))
    if seconds > 60 and not seconds % 60:
        return say("clock-minutes", count=int(seconds / 60))
    return say("clock-seconds", count=seconds)
