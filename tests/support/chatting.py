"""Typing in a chat and reading it, with or without a table."""

from tests.support.waiting import quiet


def move_buttons(message):
    return [button for button in message.buttons if (button.data or "").startswith("m:")]


def saying(text):
    return lambda message: message.from_bot and text in message.text


def as_read(message):
    """The text without the invisible characters that keep names inert and in their place."""
    return message.text.replace("\u2060", "").replace("\u200e", "")


def from_bot(chat):
    return [message for message in chat.messages if message.from_bot]


async def replies(host, person, chat, text, **how):
    """Type something, and give every new message that the bot then sends to that chat."""
    await quiet(host)
    typed = person.say(chat, text, **how)
    await quiet(host)
    return [message for message in from_bot(chat) if message.id > typed.id]


async def repeat_last_update(host):
    """Another update comes between, or the poll loop would pass over the repeat by itself."""
    await quiet(host)
    last, passer_by = host.telegram.updates.recent[-1], host.telegram.person("Passer-by")
    await replies(host, passer_by, passer_by.private, "/help@other_bot")
    host.telegram.redeliver(last)
    await quiet(host)


async def switch_to_words(host, person):
    [settings] = await replies(host, person, person.private, "/settings")
    await person.press(settings, settings.buttons[2].data)
    await quiet(host)


def mentioning(person):
    address = f"tg://user?id={person.id}"
    return lambda message: any(entity.url == address for entity in message.entities)
