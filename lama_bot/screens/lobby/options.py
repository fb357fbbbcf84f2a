"""The options, in a message of their own. Each but the language changes with one tap."""

from collections.abc import Mapping

from engine import Level, Rules
from engine.game import MAX_SEATS
from lama_bot.chats.messages import Button, Screen, bold, dotted, screen
from lama_bot.locales import LANGUAGES, Voice
from lama_bot.screens import actions
from lama_bot.screens.buttons import button, grid
from lama_bot.screens.names import capitalised
from lama_bot.tables.club.plans import GAME_COUNTS, Format
from lama_bot.tables.lobby import Lobby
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


def offered_in(lobby: Lobby) -> tuple[str, ...]:
    offered = AMONG_FRIENDS if lobby.is_among_friends else IN_A_GROUP
    return tuple(one for one in offered if not (one == "level" and lobby.championship))


def chosen(
    options: Options, offered: tuple[str, ...], tips: bool = False, opponents: int = 0
) -> dict[str, str]:
    values = options.model_dump() | {"tips": "on" if tips else "off", "opponents": opponents}
    return {option: str(values[option]).removesuffix(".0") for option in offered}


def menu(say: Voice, id: str, values: Mapping[str, str], lobby: Lobby | None = None) -> Screen:
    """`lobby` is None for a solo game."""
    in_rows = {option: value for option, value in values.items() if option != LANGUAGE}
    lines = [
        dotted(bold(named(say, option, value)), _meaning(say, option, value))
        for option, value in in_rows.items()
    ]
    done = button(say("button-close-options"), actions.ShowPage(id, ""), style="success")
    rows = [_choices(say, id, option, value) for option, value in in_rows.items()]
    if not lobby:
        return screen([bold(say("options-title"))], lines, keyboard=[[done], *rows])
    top_row = [button(say("button-when"), actions.When(id, "days")), done]
    if plan := lobby.championship:
        lines.append(bold(terms_of(say, plan)))
        rows.append(_game_counts(id, plan))
        final = actions.Plan(id, plan.games, not plan.has_final)
        top_row.insert(1, _ticked(say("button-final"), final, plan.has_final))
    # Done is on top. It deletes this message, and a second tap then lands on the lobby's text.
    keyboard = [top_row, *rows, _last_row(say, lobby)]
    return screen([bold(say("options-title"))], lines, keyboard=keyboard)


def terms_of(say: Voice, plan: Format) -> str:
    return dotted(
        say("championship-games", count=plan.games),
        say("championship-final") if plan.has_final else "",
    )


def _game_counts(id: str, plan: Format) -> list[Button]:
    return [
        _ticked(str(games), actions.Plan(id, games, plan.has_final), games == plan.games)
        for games in GAME_COUNTS
    ]


def _last_row(say: Voice, lobby: Lobby) -> list[Button]:
    id, row = lobby.id, []
    if not lobby.is_among_friends:
        language = named(say, LANGUAGE, lobby.options.language)
        row.append(button(language, actions.ShowPage(id, LANGUAGE)))
    if lobby.computers:  # A championship has none, so the two buttons share a place.
        row.append(button(say("button-remove-bot"), actions.RemoveBot(id)))
    elif not lobby.is_among_friends:
        games = 0 if lobby.championship else Format().games
        row.append(_ticked(say("championship-name"), actions.Plan(id, games, True), not games))
    return row


def _ticked(text: str, action: actions.Action, is_chosen: bool) -> Button:
    return button("✓ " * is_chosen + text, action, style="primary" if is_chosen else None)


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
        _ticked(
            _short_label(say, option, value),
            actions.ChooseOnPage(id, option, value),
            value == present,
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
