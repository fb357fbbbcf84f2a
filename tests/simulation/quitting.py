"""People who leave or stop a game by its menu, manage a championship, and answer questions."""

import asyncio
from contextlib import suppress
from functools import partial

from lama_bot.sandbox import Message
from tests.simulation.visitors import Visitor, is_a_dialog, latest

ASK_EVERY = 25
WAIT_SECONDS = 8
DEEPEST_MENU = 4
ITEMS = ("Leave", "Stop the game", "Go on without", "Remove somebody", "End it")


async def use_the_menu(visitor: Visitor) -> bool:
    """On their hand, or as a championship's organiser on its standings."""
    hand = latest(visitor.person.private)
    menu = hand and hand.button("Journal") and hand.button("Menu")
    if not (hand and menu and visitor.is_time_to("menu", every=ASK_EVERY)):
        return False
    await asyncio.sleep(visitor.rng.uniform(0, ASK_EVERY))
    standings = visitor.newest(lambda message: message.button("Manage"))
    if standings and visitor.rng.random() < 0.5:
        await _follow_menus(visitor, standings, "Manage")
    elif visitor.home is not visitor.person.private and visitor.rng.random() < 0.3:
        visitor.person.say(visitor.home, "/stop", visitor.topic)
    else:
        await _follow_menus(visitor, hand, "Menu")
    return True


async def answer_questions(visitor: Visitor) -> bool:
    """Their own and other people's, often after the game has moved on."""
    asked = visitor.person.private.newest(_is_a_question) or visitor.newest(_is_a_question)
    if not (asked and visitor.is_time_to(asked.buttons[0].data)):
        return False
    await asyncio.sleep(visitor.rng.choice([0.2, 1, 4]))
    if asked.buttons:
        await visitor.tap(asked, visitor.rng.choice(asked.buttons).data)
    return True


async def _follow_menus(visitor: Visitor, message: Message, label: str) -> None:
    button = message.button(label)
    with suppress(TimeoutError):
        for _ in range(DEEPEST_MENU):
            await asyncio.sleep(visitor.rng.uniform(0.5, 2))
            if not (button and message.buttons):
                return
            is_next = partial(_is_another_dialog, message.buttons[0].data)
            await visitor.tap(message, button.data)
            message = await message.chat.until(is_next, WAIT_SECONDS)
            items = [one for one in message.buttons if one.label.startswith(ITEMS)]
            people = [one for one in message.buttons if (one.data or "").startswith("remove:")]
            button = visitor.rng.choice(items or people or [None])


def _is_another_dialog(first_button: str | None, message: Message) -> bool:
    return is_a_dialog(message) and message.buttons[0].data != first_button


def _is_a_question(message: Message) -> bool:
    return any((button.data or "").startswith("no:") for button in message.buttons)
