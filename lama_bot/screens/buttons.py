"""Buttons, and links to the bot. Links from old releases stay in chats: never change a format."""

from collections.abc import Callable
from enum import StrEnum

from lama_bot.chats.messages import Button, Style
from lama_bot.locales import Voice
from lama_bot.screens import actions
from lama_bot.screens.actions import Action

GRID_ROWS = 5  # A message has six rows of buttons at most.
GRID_COLUMNS = 2


class Link(StrEnum):
    """The payload of `/start`: `<link>_<table or chat>`."""

    JOIN = "join"
    HAND = "hand"
    NOTIFY = "notify"
    JOURNAL = "journal"
    REVIEW = "review"
    GAMES = "games"


def button(label: str, action: Action, style: Style | None = None) -> Button:
    return Button(label, action.data, style=style)


def link(bot: str, kind: Link, subject: str | int) -> str:
    return f"https://t.me/{bot}?start={kind}_{subject}"


def grid(
    say: Voice, buttons: list[Button], part: int, go_to: Callable[[int], Action]
) -> list[list[Button]]:
    """Lay out buttons in five rows at most. If they do not fit, the last row turns the pages."""
    columns = 1 if len(buttons) <= GRID_ROWS else GRID_COLUMNS
    rows = [buttons[first : first + columns] for first in range(0, len(buttons), columns)]
    if len(rows) <= GRID_ROWS:
        return rows
    parts = [rows[first : first + GRID_ROWS - 1] for first in range(0, len(rows), GRID_ROWS - 1)]
    part = max(0, min(part, len(parts) - 1))
    return [*parts[part], turning(say, part, part == len(parts) - 1, go_to)]


def turning(say: Voice, page: int, is_last: bool, go_to: Callable[[int], Action]) -> list[Button]:
    previous = [button(say("button-previous"), go_to(page - 1))] if page else []
    return previous if is_last else [*previous, button(say("button-next"), go_to(page + 1))]


def journal_button(say: Voice, id: str) -> Button:
    return button(say("button-journal"), actions.OpenJournal(id))


def review_button(say: Voice, id: str) -> Button:
    return button(say("button-review"), actions.OpenReview(id))


def history_buttons(say: Voice, id: str) -> list[Button]:
    return [journal_button(say, id), review_button(say, id)]
