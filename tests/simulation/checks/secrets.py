"""No seed or hidden card reaches the wrong reader, in a message or in the answer to a tap."""

import json
import re
from collections import defaultdict
from functools import cache

from engine import Card
from lama_bot.sandbox import Message
from tests.harness.pages import Json
from tests.simulation.bot_state import Saved
from tests.simulation.stage import Stage

FACE = "(?:[1-6]\ufe0f\u20e3|🦙)"
CARDS = rf"{FACE}(?:×\d+)?(?: {FACE}(?:×\d+)?)*"
COUNTED_FACE = re.compile(rf"({FACE})(?:×(\d+))?")
ROW_OF_CARDS = re.compile(rf"(Your cards: |drew:? )?({CARDS})")
MOST_MOVES_A_SAVE = 3  # Among which a solo player's may be a draw.
LONGEST_EXAMPLE = 2  # A text may name the two cards that fit.

Hand = tuple[Card, ...]


class Secrets:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._held: dict[int | None, set[Hand]] = defaultdict(set)
        self._drawn: dict[int | None, set[Hand]] = defaultdict(set)
        self._revealed: set[Hand] = set()
        self._seeds_in_play: set[str] = set()

    def on_save(self, table: Saved) -> None:
        if not (game := table.game):
            return
        if table.is_open:
            self._seeds_in_play.add(game.seed)
        else:
            self._seeds_in_play.discard(game.seed)
        for user, hand in zip(table.users, game.hands, strict=True):
            self._held[user].add(hand)
        for moved in game.history[-MOST_MOVES_A_SAVE if table.is_solo else -1 :]:
            if moved.drawn:
                self._drawn[table.users[moved.seat]].add((moved.drawn,))
        if game.sheets:
            self._revealed.update(game.sheets[-1].hands)

    def on_message(self, change: str, message: Message) -> None:
        if message.from_bot and change != "delete":
            self.check(message.chat.id, message.text)

    def check(self, reader: int, text: str) -> None:
        """A group, as a reader, has held and drawn nothing."""
        if any(seed in text for seed in self._seeds_in_play):
            self._stage.trace.fail(f"secrets: the seed of a game in play is shown in {text!r}")
        for label, row in ROW_OF_CARDS.findall(text):
            if not self._may_know(reader, label, _read_cards(row)):
                title = self._stage.telegram.chats[reader].title
                self._stage.trace.fail(f"secrets: {title} is shown {label}{row} in {text!r}")

    def check_page(self, reader: int, message: Json) -> None:
        text, fail = json.dumps(message), self._stage.trace.fail
        if any(seed in text for seed in self._seeds_in_play):
            fail("secrets: a page is sent the seed of a game in play")
        if any(str(abs(id)) in text for id in self._stage.telegram.chats):
            fail(f"secrets: a page is sent a Telegram id in {text}")
        stacks = message.get("hand", ())
        hand = tuple(Card(stack["card"]) for stack in stacks for _ in range(stack["count"]))
        if hand and hand not in self._held[reader]:
            fail(f"secrets: a page shows {hand} to somebody who never held that")

    def _may_know(self, reader: int, label: str, cards: Hand) -> bool:
        if label.startswith("drew"):
            return cards in self._drawn[reader]
        if cards in self._held[reader]:
            return True
        return not label and (len(cards) <= LONGEST_EXAMPLE or cards in self._revealed)


@cache
def _read_cards(row: str) -> Hand:
    cards = []
    for face, count in COUNTED_FACE.findall(row):
        card = Card.LAMA if face == "🦙" else Card(int(face[0]))
        cards += [card] * int(count or 1)
    return tuple(cards)
