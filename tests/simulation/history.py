"""Behaviours of people who look back: at a journal in mid-game, and at a review afterwards."""

import asyncio
import math

from tests.simulation.playing import tap_label
from tests.simulation.visitors import Visitor, latest


async def read_the_journal(visitor: Visitor) -> bool:
    hand = latest(visitor.person.private)
    if not hand or not hand.button("Rules") or not visitor.is_time_to("journal", every=45):
        return False
    return await tap_label(visitor, hand, "Journal")


async def return_to_the_game(visitor: Visitor) -> bool:
    """What they looked at may have pushed a hand up the chat."""
    chat = visitor.person.private
    if not (last := latest(chat)):
        return False
    if await tap_label(visitor, last, "Back to the game"):
        return True
    is_hindsight = last.text.startswith(("📜", "🔍", "🗂"))
    if is_time := is_hindsight and visitor.is_time_to(("hand", last.id), every=math.inf):
        await asyncio.sleep(5)
        visitor.person.say(chat, "/hand")
    return is_time


async def ask_for_a_review(visitor: Visitor) -> bool:
    """Once from a result, and once more through the list of their games."""
    chat = visitor.person.private
    result = chat.newest(lambda message: message.button("Review"))
    button = result and result.button("Review")
    if not result or not button:
        return False
    if visitor.is_time_to(("review", result.text.startswith("🗂")), every=math.inf):
        await asyncio.sleep(3)
        await visitor.tap(result, button.data)
        return True
    if is_time := visitor.is_time_to("games", every=math.inf):
        visitor.person.say(chat, "/games")
    return is_time


LOOKING_BACK = (return_to_the_game, read_the_journal, ask_for_a_review)
