"""The calls that the bot makes."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from itertools import count
from typing import Any, NamedTuple, TypeVar

from telegram import Bot
from telegram.error import TelegramError

from lama_bot.botapi.client import READ_SECONDS, client_of
from lama_bot.botapi.errors import is_lasting, patience
from lama_bot.chats.messages import ANSWER_UNITS, Answer, Button, Screen

POLL_SECONDS = 25
DOWNLOAD_SECONDS = 300

T = TypeVar("T")


class SentFile(NamedTuple):
    """A file that somebody has sent to the bot."""

    id: str
    size: int
    message: int


async def poll(bot: Bot, offset: int | None, kinds: Sequence[str]) -> list[dict[str, Any]]:
    """Get updates as raw JSON, so that one unreadable update does not fail the whole batch."""
    fields = {"offset": offset, "timeout": POLL_SECONDS, "allowed_updates": kinds}
    return list(await _ask(bot, "getUpdates", fields, POLL_SECONDS + READ_SECONDS))


async def send(
    bot: Bot,
    chat: int,
    topic: int | None,
    screen: Screen,
    picture: bytes | None = None,
    silent: bool = False,
    quotes: int | None = None,
) -> int:
    fields = {"chat_id": chat, "disable_notification": silent or None} | _thread(topic, quotes)
    if picture:
        fields |= {"caption": screen.html} | _markup(screen)
        photo = await bot.send_photo(chat, picture, filename="chart.png", api_kwargs=fields)
        return photo.message_id
    message = await _ask(bot, "sendMessage", fields | _text(screen))
    return int(message["message_id"])


async def edit(bot: Bot, chat: int, message: int, screen: Screen, is_caption: bool = False) -> None:
    fields = {"chat_id": chat, "message_id": message}
    if is_caption:
        await _call(bot, "editMessageCaption", fields | {"caption": screen.html} | _markup(screen))
    else:
        await _call(bot, "editMessageText", fields | _text(screen))


async def answer(bot: Bot, tap: str, answer: Answer) -> None:
    text = answer.text.encode("utf-16-le")[: 2 * ANSWER_UNITS].decode("utf-16-le", "ignore")
    fields = {"text": text or None, "show_alert": answer.alert or None, "url": answer.url}
    await _call(bot, "answerCallbackQuery", {"callback_query_id": tap} | fields)


async def download(bot: Bot, file_id: str) -> bytes:
    file = await insist(partial(bot.get_file, file_id), READ_SECONDS)
    return bytes(await file.download_as_bytearray(read_timeout=DOWNLOAD_SECONDS))


async def show_typing(bot: Bot, chat: int) -> None:
    await _call(bot, "sendChatAction", {"chat_id": chat, "action": "typing"})


async def member(bot: Bot, chat: int, user: int) -> dict[str, Any]:
    return dict(await _ask(bot, "getChatMember", {"chat_id": chat, "user_id": user}))


async def webhook_info(bot: Bot) -> dict[str, Any]:
    """Get the webhook's status. Its count of pending updates also works for a bot that polls."""
    return dict(await _ask(bot, "getWebhookInfo", {}))


async def insist(call: Callable[[], Awaitable[T]], seconds: float) -> T:
    """Retry a call after temporary errors, while the waits add up to less than `seconds`."""
    for failures in count():
        try:
            return await call()
        except TelegramError as error:
            wait = patience(error, failures)
            seconds -= wait
            if is_lasting(error) or seconds < 0:
                raise
            await asyncio.sleep(wait)
    raise AssertionError


def _thread(topic: int | None, quotes: int | None) -> dict[str, Any]:
    """A negative topic is the thread of replies to that message, such as a post's comments."""
    if topic and topic < 0:
        quotes = quotes or -topic
        topic = None
    reply = {"message_id": quotes, "allow_sending_without_reply": True} if quotes else None
    return {"message_thread_id": topic, "reply_parameters": reply}


def _text(screen: Screen) -> dict[str, Any]:
    # A name that looks like a URL must not get a link preview.
    return {"text": screen.html, "link_preview_options": {"is_disabled": True}} | _markup(screen)


def _markup(screen: Screen) -> dict[str, Any]:
    rows = [list(map(_button, row)) for row in screen.keyboard]
    return {"parse_mode": "HTML", "reply_markup": {"inline_keyboard": rows} if rows else None}


def _button(button: Button) -> dict[str, Any]:
    fields = {name: value for name, value in zip(Button._fields, button, strict=True) if value}
    return fields | {"web_app": {"url": button.web_app}} if button.web_app else fields


async def _ask(bot: Bot, method: str, fields: dict[str, Any], seconds: float = READ_SECONDS) -> Any:
    return bot.request.parse_json_payload(await _call(bot, method, fields, seconds))["result"]


def _call(
    bot: Bot, method: str, fields: dict[str, Any], seconds: float = READ_SECONDS
) -> Awaitable[bytes]:
    return client_of(bot).call(f"{bot.base_url}/{method}", fields, seconds)
