"""One person who sends or taps without pause."""

import asyncio
from collections.abc import Callable, Coroutine
from itertools import count, cycle
from typing import Any

from lama_bot.outside import monotonic
from lama_bot.sandbox import Chat, Message, Sandbox

PER_SECOND = 50
PATIENCE = 900
MESSAGES_KEPT = 50  # A long chat is slow to search.
COMMANDS = ("/rules", "/lama", "/hand", "/stats", "/stop", "/help", "/top", "/notify", "hello")


class Neighbour:
    def __init__(self, telegram: Sandbox, per_second: float = PER_SECOND) -> None:
        self._per_second = per_second
        self.person = telegram.person("Mal")
        self.group = telegram.group("Mal's den", [self.person])
        self.ways: dict[str, Callable[[], Coroutine[Any, Any, None]]] = {
            "commands in private": lambda: self._type(self.person.private),
            "commands in a group": lambda: self._type(self.group),
            "taps in a lobby": self._tap_in_a_lobby,
            "taps on an old hand": self._tap_an_old_hand,
            "solo games, opened and stopped": lambda: self._confirm("/lama", "/stop"),
            "solo games, opened and erased": lambda: self._confirm("/lama", "/forgetme"),
        }

    async def _type(self, chat: Chat) -> None:
        commands = cycle(COMMANDS)
        await self._flood(lambda: self.person.say(chat, next(commands)))

    async def _tap_in_a_lobby(self) -> None:
        self.person.say(self.group, "/lama")
        lobby = await self.group.until(lambda message: message.button("Join"), PATIENCE)
        labels = ("Add bot", "Options", "Join")
        buttons = cycle(b.data for b in lobby.buttons if any(word in b.label for word in labels))
        await self._flood(lambda: self.person.press_nowait(lobby, next(buttons)))

    async def _tap_an_old_hand(self) -> None:
        chat = self.person.private
        self.person.say(chat, "/lama")
        hand = await chat.until(lambda message: message.button("Fold"), PATIENCE)
        old = Message(chat, hand.sender, hand.text, keyboard=hand.keyboard)
        old.id = hand.id
        await self.person.tap(chat, "Draw")
        buttons = cycle(button.data for button in old.buttons if button.data)
        await self._flood(lambda: self.person.press_nowait(old, next(buttons)))

    async def _confirm(self, *commands: str) -> None:
        """These commands, and then Yes to the last one's question, again and again."""
        chat, steps = self.person.private, cycle([*commands, None])

        def act() -> None:
            if command := next(steps):
                self.person.say(chat, command)
            elif question := chat.newest(lambda message: message.button("Yes")):
                self.person.press_nowait(question, question.buttons[0].data)
            for message in chat.messages[:-MESSAGES_KEPT]:
                chat.delete(message)

        await self._flood(act)

    async def _flood(self, act: Callable[[], object]) -> None:
        start = monotonic()
        for number in count(1):
            act()
            await asyncio.sleep(start + number / self._per_second - monotonic())
