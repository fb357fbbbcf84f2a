"""A scripted player, who knows the game only by the labels of its buttons."""

import asyncio
import random
import re

from .attachments import Button
from .chats import Message
from .people import Person, Tap

CARD = re.compile(r"\d|🦙")
DRAW = re.compile("Draw|Piocher")
FOLD = re.compile("Fold|Se retirer")
REVIEW = re.compile("Review|Analyse")
REMATCH = re.compile("Rematch|Revanche")
PLAY_NOW = re.compile("Play now|Jouer tout de suite")
GO_ON = re.compile("Next round|La suite")
TRY_AGAIN = re.compile("try again|réessaie", re.IGNORECASE)
RETRY_SECONDS = 0.2


class Player:
    """Plays a person's hands in their private chat. Make it before the game can end."""

    def __init__(
        self,
        person: Person,
        think: tuple[float, float] = (0, 0),
        seed: int | str = 0,
        fold_chance: float = 0.25,
    ) -> None:
        self.person = person
        self.taps: list[Tap] = []
        self._think = think
        self._fold_chance = fold_chance
        self._rng = random.Random(f"{seed} {person.id}")
        self._used: set[str | None] = set()
        self._results = {_result(message) for message in person.private.messages} | {None}

    async def play(self, timeout: float = 60) -> Message:
        """Play one game, and give the message with its result.

        The timeout bounds each wait for a turn, not the whole game.
        """
        chat = self.person.private
        listeners: list[asyncio.Task[None]] = []
        try:
            while True:
                message = await chat.until(self._calls_for_action, timeout)
                if _result(message) not in self._results:
                    self._results.add(_result(message))
                    return message
                await asyncio.sleep(self._rng.uniform(*self._think))
                # The hand may have been sent anew, or the turn lost, during that thought.
                if hand := chat.newest(self._offers_move):
                    self._used.update(button.data for button in _moves(hand))
                    tap = self._tap(hand, self._choose(_moves(hand)).data)
                    listeners.append(asyncio.create_task(self._retry_when_told(tap)))
        finally:
            for listener in listeners:
                listener.cancel()

    def _calls_for_action(self, message: Message) -> bool:
        return _result(message) not in self._results or self._offers_move(message)

    def _offers_move(self, message: Message) -> bool:
        return any(button.data not in self._used for button in _moves(message))

    def _choose(self, moves: list[Button]) -> Button:
        draws = [button for button in moves if DRAW.search(button.label)]
        folds = [button for button in moves if FOLD.search(button.label)]
        if cards := [button for button in moves if button not in draws + folds]:  # Or Next round.
            return self._rng.choice(cards)
        return draws[0] if draws and self._rng.random() >= self._fold_chance else folds[0]

    def _tap(self, hand: Message, data: str | None) -> Tap:
        self.taps.append(self.person.press_nowait(hand, data))
        return self.taps[-1]

    async def _retry_when_told(self, tap: Tap) -> None:
        """Runs beside the game, since an answer may be lost while the move stands."""
        await tap.answered.wait()
        while tap.answer and TRY_AGAIN.search(tap.answer.text):
            await asyncio.sleep(RETRY_SECONDS)
            tap = self._tap(tap.message, tap.data)
            await tap.answered.wait()


def _moves(message: Message) -> list[Button]:
    """Folding is always legal, so a message without that button is no hand on turn."""
    buttons = [button for button in message.buttons if button.data]
    if not any(FOLD.search(button.label) for button in buttons):
        return [button for button in buttons if GO_ON.search(button.label)]
    return [b for b in buttons if any(kind.search(b.label) for kind in (CARD, DRAW, FOLD))]


def _result(message: Message) -> str | None:
    """What tells this message's result from an earlier game's."""
    found = next((b.data for b in message.buttons if REMATCH.search(b.label)), None)
    is_a_daily_deals = any(PLAY_NOW.search(button.label) for button in message.buttons)
    reviews = (b.data for b in message.buttons if is_a_daily_deals and REVIEW.search(b.label))
    return found or next(reviews, None)
