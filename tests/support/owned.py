"""A bot that has an owner."""

import asyncio

from tests.support.chatting import from_bot
from tests.support.waiting import quiet


async def give_owner(host, **settings):
    owner = host.telegram.person("Olga")
    await host.restart(LAMA_OWNER=str(owner.id), **settings)
    await asyncio.sleep(5)
    return owner


async def hears(host, person, text, chat=None):
    """Type something, and give all that the bot sends there in the next half minute."""
    chat = chat or person.private
    typed = person.say(chat, text)
    await asyncio.sleep(31)
    await quiet(host)
    return [message for message in from_bot(chat) if message.id > typed.id]


async def reply_to(host, person, text, chat=None):
    [reply] = await hears(host, person, text, chat)
    return reply


def texts(chat):
    return [message.text for message in from_bot(chat)]
