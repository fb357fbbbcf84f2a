"""Nobody is ignored: every honest command is answered, and without faults nobody waits long."""

from dataclasses import dataclass

from lama_bot.outside import monotonic
from lama_bot.sandbox import Message, Person
from tests.harness.pages import Json
from tests.simulation.bot_state import Saved
from tests.simulation.checks.calls import APOLOGY
from tests.simulation.scheduler import later
from tests.simulation.stage import Stage

TURN_SECONDS = 20
ANSWER_SECONDS = 75  # In a group where people play, each of several replies may wait for 10 s.
APOLOGY_SECONDS = 60  # One apology does for the commands of that long.


@dataclass(eq=False)
class _Question:
    person: Person
    typed: Message
    words: str


class Waits:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._unanswered: list[_Question] = []
        self._apologised_at: dict[int, float] = {}
        self._turns: dict[str, Saved] = {}
        self._shown: set[tuple[int, str]] = (
            set()
        )  # The chat, and a move button's data less its move.
        stage.telegram.watchers.append(self._on_message)
        stage.expect_answer = self._expect_answer

    def on_save(self, table: Saved) -> None:
        before, self._turns[table.id] = self._turns.get(table.id), table
        is_new = not before or (before.turn, before.waits_in) != (table.turn, table.waits_in)
        if table.waits_in and is_new:
            later(TURN_SECONDS, self._check_turn, table, monotonic())

    def on_page_message(self, reader: int, message: Json) -> None:
        if data := message.get("fold", {}).get("tap"):
            self._shown.add((reader, data.rpartition(":")[0]))

    def check_at_rest(self) -> None:
        for question in self._unanswered:
            self._fail(question, "is never answered")

    def _expect_answer(self, person: Person, typed: Message, words: str) -> None:
        if monotonic() - self._apologised_at.get(typed.chat.id, 0) > APOLOGY_SECONDS:
            self._unanswered.append(question := _Question(person, typed, words))
            later(ANSWER_SECONDS, self._check_answer, question, monotonic())

    def _on_message(self, change: str, message: Message) -> None:
        if not message.from_bot or change == "delete":
            return
        for button in message.buttons:
            self._shown.add((message.chat.id, (button.data or "").rpartition(":")[0]))
        if message.text.startswith(APOLOGY):
            self._apologised_at[message.chat.id] = monotonic()
        self._unanswered = [one for one in self._unanswered if not _answers(message, one)]

    def _check_turn(self, table: Saved, since: float) -> None:
        now = self._turns[table.id]
        still_waits = (now.turn, now.waits_in) == (table.turn, table.waits_in)
        is_shown = (table.waits_in, f"m:{table.id}:{table.turn}") in self._shown
        if still_waits and not is_shown and self._stage.calm_since <= since:
            self._stage.trace.fail(f"waits: turn {table.turn} of {table.id} is not shown in time")

    def _check_answer(self, question: _Question, since: float) -> None:
        if question in self._unanswered and self._stage.calm_since <= since:
            self._fail(question, "is not answered in time")

    def _fail(self, question: _Question, how: str) -> None:
        name, typed = question.person.name, question.typed
        self._stage.trace.fail(f"waits: {name}'s {typed.text} in {typed.chat.title} {how}")


def _answers(message: Message, question: _Question) -> bool:
    """A crowd in a group is answered in private. An apology says when to ask again."""
    is_there = message.chat is question.typed.chat and message.topic == question.typed.topic
    if message.text.startswith(APOLOGY):
        return message.chat is question.typed.chat
    return question.words in message.text and (is_there or message.chat is question.person.private)
