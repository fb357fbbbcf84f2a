"""A person who knows only what their chats show, and acts on it by fixed rules."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from lama_bot.outside import monotonic
from lama_bot.sandbox import Chat, Message, Person
from tests.simulation.stage import Stage

GLANCE_SECONDS = 15
ANSWER_SECONDS = 5

# Does one thing if the chats call for it, and says whether it did.
Behaviour = Callable[["Visitor"], Awaitable[bool]]


class Visitor:
    def __init__(
        self,
        stage: Stage,
        person: Person,
        home: Chat,
        behaviours: Sequence[Behaviour],
        topic: int | None = None,
    ) -> None:
        """`home` is the chat where their table is: a group, or their private chat."""
        self.stage = stage
        self.person = person
        self.home = home
        self.topic = topic
        self.rng = stage.chance(person.name)
        self.behaviours = behaviours
        self._done_at: dict[object, float] = {}
        self._news = asyncio.Event()
        for chat in dict.fromkeys([home, person.private]):
            chat.watch(lambda change, message: self._news.set())

    async def live(self) -> None:
        while True:
            self._news.clear()
            for behaviour in self.behaviours:
                if await behaviour(self):
                    break
            else:
                with suppress(TimeoutError):
                    async with asyncio.timeout(GLANCE_SECONDS):
                        await self._news.wait()

    def is_time_to(self, action: object, every: float = GLANCE_SECONDS) -> bool:
        """People try again what had no effect, but not at once."""
        if action in self._done_at and monotonic() < self._done_at[action] + every:
            return False
        self._done_at[action] = monotonic()
        return True

    def newest(self, condition: Callable[[Message], object]) -> Message | None:
        """At home, and in a forum in their own topic."""
        return self.home.newest(lambda message: message.topic == self.topic and condition(message))

    def is_let_in(self) -> bool:
        """Whoever is not gets one answer, and no more."""
        return not self.stage.needs_approval or latest(self.home) is not None

    def say(self, text: str, answer: str = "") -> None:
        """`answer` is words that the reply must have."""
        self.stage.trace.note(self.person.name, f"says {text}")
        typed = self.person.say(self.home, text, self.topic)
        if self.is_let_in() and self.person is not self.stage.owner:
            self.stage.expect_answer(self.person, typed, answer)

    async def tap(self, message: Message, data: str | None) -> str:
        """Tap, now and then twice, and give the answer's text if one comes."""
        self.stage.trace.note(self.person.name, f"taps {data} in {message.chat.title}")
        tap = self.person.press_nowait(message, data)
        if self.rng.random() < 0.08:
            await asyncio.sleep(self.rng.uniform(0, 0.2))
            self.stage.trace.note(self.person.name, "taps it again")
            self.person.press_nowait(message, data)
        with suppress(TimeoutError):
            async with asyncio.timeout(ANSWER_SECONDS):
                await tap.answered.wait()
        if tap.answer and tap.answer.url:  # The app opens the private chat, and starts the bot.
            self.person.follow(tap.answer.url)
        text = tap.answer.text if tap.answer else ""
        self.stage.trace.note(self.person.name, f"reads {text!r}")
        return text


def latest(chat: Chat) -> Message | None:
    """The bot's newest message with buttons, but for a dialog or its word that they are let in."""
    return chat.newest(lambda m: m.keyboard and "Good news" not in m.text and not is_a_dialog(m))


def is_a_dialog(message: Message) -> bool:
    return any((button.data or "").startswith(("no:", "close:")) for button in message.buttons)
