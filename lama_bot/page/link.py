"""The connection to a page, and the messages that belong to no screen."""

from typing import Protocol

from pydantic_core import to_json

from lama_bot.handlers.taps import TapOutcome
from lama_bot.locales import Voice
from lama_bot.screens.page import parts
from lama_bot.screens.page.parts import Json


class Socket(Protocol):
    async def receive(self) -> str:
        """Raises ConnectionError once the page has gone."""

    async def send(self, text: str) -> None: ...


class Dropped(Exception):
    """The session ends. With a `text`, the page shows it and does not reconnect."""

    def __init__(self, text: str = "") -> None:
        self.text = text


def answer_to(id: str, outcome: TapOutcome) -> Json:
    text = outcome.answer.text if outcome.refusal or outcome.answer.alert else ""
    answer = _answer(id, text, is_refused=outcome.refusal is not None)
    if (next_page := outcome.next_page) and next_page.menu:
        answer |= {"menu": parts.dialog(next_page.menu), "room": next_page.room}
    if next_page and next_page.scores:
        answer["scores"] = next_page.scores
    return answer


def refusal_of(id: str, text: str) -> Json:
    return _answer(id, text, is_refused=True)


def _answer(id: str, text: str, is_refused: bool) -> Json:
    return {"type": "answer", "id": id, "text": text, "refused": is_refused}


def open_again(say: Voice) -> str:
    return say("page-open-again")


def encode(message: Json) -> str:
    return to_json(message).decode()
