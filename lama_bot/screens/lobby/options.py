"""The options menu, and a page for each option that explains its choices."""

from collections.abc import Mapping

from engine import Level, Rules
from lama_bot.chats.messages import Button, Screen, bold, screen
from lama_bot.locales import LANGUAGES, Voice
from lama_bot.screens import actions
from lama_bot.screens.buttons import button, grid
from lama_bot.tables.options import CLOCKS, LIMITS, Options

MENU = "menu"
# Each option's values, as they are written in button data.
CHOICES = {
    "limit": tuple(map(str, LIMITS)),
    "clock": tuple(map(str, CLOCKS)),
    "rules": tuple(map(str, Rules)),
    "level": tuple(map(str, Level)),
    "language": LANGUAGES,
    "tips": ("on", "off"),
}
IN_A_GROUP = ("limit", "clock", "rules", "level", "language")
AMONG_FRIENDS = ("limit", "clock", "rules", "level")
ALONE = ("level", "limit", "rules", "tips")


def chosen(options: Options, offered: tuple[str, ...], tips: bool = False) -> dict[str, str]:
    values = options.model_dump() | {"tips": "on" if tips else "off"}
    return {option: str(values[option]).removesuffix(".0") for option in offered}


def menu(say: Voice, id: str, values: Mapping[str, str], beside_done: list[Button]) -> Screen:
    entries = [
        [button(named(say, option, value), actions.ShowPage(id, option))]
        for option, value in values.items()
    ]
    done = button(say("button-close-options"), actions.ShowPage(id, ""), style="success")
    # Done is not in the last row: there, a double tap would hit the lobby's Start button.
    return screen([bold(say("options-title"))], keyboard=[[*beside_done, done], *entries])


def page(
    say: Voice, id: str, option: str, present: str, part: int, beside_back: list[Button]
) -> Screen:
    buttons = [
        button(
            ("✓ " if value == present else "") + label(say, option, value),
            actions.ChooseOnPage(id, option, value),
            style="primary" if value == present else None,
        )
        for value in CHOICES[option]
    ]
    rows = grid(say, buttons, part, lambda other: actions.ShowPage(id, option, other))
    back = button(say("button-back-to-menu"), actions.ShowPage(id, MENU))
    return screen(
        [bold(named(say, option, present))],
        _explanations(say, option),
        keyboard=[*rows, [*beside_back, back]],
    )


def named(say: Voice, option: str, value: str) -> str:
    return say(f"option-{option}", value=label(say, option, value))


def label(say: Voice, option: str, value: str) -> str:
    if option == "language":
        return Voice(value)("language-name")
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


def _explanations(say: Voice, option: str) -> list[str]:
    if option == "language":
        return [say("language-means")]
    meanings = {value: say(f"{option}-{value}-means") for value in CHOICES[option]}
    return [
        say("explained", choice=bold(label(say, option, value)), meaning=meaning)
        for value, meaning in meanings.items()
    ]
