"""The ways in to a game's journal and review."""

from lama_bot.locales import Voice
from lama_bot.screens import actions
from lama_bot.screens.buttons import button
from lama_bot.screens.screen import Button


def journal_button(say: Voice, id: str) -> Button:
    return button(say("button-journal"), actions.OpenJournal(id))


def review_button(say: Voice, id: str) -> Button:
    return button(say("button-review"), actions.OpenReview(id))


def looking_back(say: Voice, id: str) -> list[Button]:
    return [journal_button(say, id), review_button(say, id)]
