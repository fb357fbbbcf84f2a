"""Behaviours that bring people to a table by another way than the lobby's Join."""

import asyncio

from lama_bot.sandbox import Person
from tests.simulation.pages import join_on_the_page
from tests.simulation.playing import seated_in, tap_label
from tests.simulation.visitors import Behaviour, Visitor, latest


async def take_a_seat(visitor: Visitor) -> bool:
    board = visitor.newest(lambda message: message.button("Take a seat"))
    if not board or visitor.person.name in board.text or not visitor.is_time_to("sit", every=60):
        return False
    await asyncio.sleep(visitor.rng.uniform(0, 40))
    return await tap_label(visitor, board, "Take a seat")


async def invite(visitor: Visitor) -> bool:
    chat = visitor.person.private
    if chat.newest(lambda message: message.keyboard and not message.button("Play now")):
        return False
    if welcome := latest(chat):
        return await tap_label(visitor, welcome, "Invite")
    if is_time := visitor.is_time_to("start", every=40):
        visitor.say("/start")
    return is_time


def follow_the_link_of(friend: Person) -> Behaviour:
    async def follow(visitor: Visitor) -> bool:
        page = friend.private.newest(lambda message: message.button("Add bot"))
        if not page or visitor.person.name in seated_in(page) or "Rematch" in page.text:
            return False
        if is_time := visitor.is_time_to("follow"):
            visitor.stage.trace.note(visitor.person.name, "follows the link")
            link = next(word for word in page.text.split() if word.startswith("https:"))
            if "startapp=" in link:
                await join_on_the_page(visitor, link.rpartition("=")[2])
            visitor.person.follow(link.replace("startapp=table", "start=join"))
        return is_time

    return follow


async def ask_for_one_rematch(visitor: Visitor) -> bool:
    result = visitor.person.private.newest(lambda message: message.button("Rematch"))
    if not result or not visitor.is_time_to("rematch", every=float("inf")):
        return False
    return await tap_label(visitor, result, "Rematch")


async def accept_a_rematch(visitor: Visitor) -> bool:
    invitation = visitor.person.private.newest(lambda message: message.button("No, thanks"))
    return invitation is not None and await tap_label(visitor, invitation, "Join")
