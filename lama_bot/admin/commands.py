"""The owner's commands and buttons, in their private chat. None of them waits for a worker."""

import asyncio
import re
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from telegram import BotCommandScopeChat
from telegram.error import BadRequest, TelegramError

from lama_bot.admin.access_list import Register
from lama_bot.admin.membership import Strangers
from lama_bot.admin.messenger import Messenger
from lama_bot.admin.status import Status
from lama_bot.botapi import calls
from lama_bot.handlers.context import voice
from lama_bot.handlers.updates import Origin, Tap, Text, Update
from lama_bot.locales import Voice
from lama_bot.screens import replies
from lama_bot.screens.actions import Admit
from lama_bot.screens.admin import notices
from lama_bot.screens.screen import Screen
from lama_bot.store.link.connection import Unavailable
from lama_bot.store.store import Store
from lama_bot.tables.access import Verdict
from lama_bot.tables.options import Options
from lama_bot.tables.refusals import Answer

REMEMBERED_UPDATES = 100
LANGUAGE_SECONDS = 1
MENU_PATIENCE = 900


class Desk:
    def __init__(
        self,
        owner_id: int,
        store: Store,
        register: Register,
        strangers: Strangers,
        status: Status,
        messenger: Messenger,
        defaults: Options,
    ) -> None:
        self._owner, self._store, self._defaults = owner_id, store, defaults
        self._register, self._strangers = register, strangers
        self._status, self._messenger = status, messenger
        self._handled: deque[int] = deque(maxlen=REMEMBERED_UPDATES)
        self._in_order = asyncio.Lock()
        self._verdicts: dict[str, Callable[[Voice, int], Awaitable[str]]] = {
            "allow": self._allow,
            "ban": self._ban,
            "unban": self._unban,
        }

    async def takes(self, update: Update) -> bool:
        """Whether it was one of the owner's own, and so is dealt with."""
        origin = update.origin
        if origin.user.id != self._owner or origin.chat != self._owner:
            return False
        if isinstance(update, Tap) and isinstance(update.action, Admit):
            async with self._in_order:
                await self._on_button(update, update.action)
            return True
        if not isinstance(update, Text) or update.in_a_sentence:
            return False
        if update.command not in notices.COMMANDS:
            return False
        if origin.update not in self._handled:
            self._handled.append(origin.update)
            async with self._in_order:
                await self._on_command(update)
        return True

    async def publish_menu(self) -> None:
        say, bot = Voice(self._defaults.language), self._messenger.bot
        menu = [*notices.menu(say), *replies.menu(say, private=True)]
        publish = partial(bot.set_my_commands, menu, BotCommandScopeChat(self._owner))
        with suppress(TelegramError):  # They have not started the bot yet.
            await calls.insist(publish, MENU_PATIENCE)

    async def _on_command(self, text: Text) -> None:
        say = await self._voice(text.origin)
        if text.command == "status":
            self._messenger.later(self._status.send(say))
            return
        try:
            reply = await self._decide(say, text)
        except Unavailable as trouble:
            reply = replies.line(say("verdict-not-saved", problem=str(trouble)))
        self._messenger.notify(reply)

    async def _decide(self, say: Voice, text: Text) -> Screen:
        await self._register.refresh()
        # As it is copied from a message: in brackets, or with the dash that a phone puts in.
        typed = re.fullmatch(r"[(\[]?([-−–—]?)([0-9]{1,16})[)\].,]?", text.argument)
        if not typed or not int(typed[2]):
            return notices.how_to_decide(say, text.command, self._register.access)
        id = -int(typed[2]) if typed[1] else int(typed[2])
        if id == self._owner:
            return replies.line(say("verdict-yourself"))
        return replies.line(await self._verdicts[text.command](say, id))

    async def _on_button(self, tap: Tap, action: Admit) -> None:
        say = await self._voice(tap.origin)
        if action.allowed:
            outcome = await self._allow(say, action.chat, Voice(action.language))
        else:
            await self._record(action.chat, Verdict.REFUSED)
            outcome = say("verdict-refused", id=str(action.chat))
        self._messenger.answer(tap, Answer(outcome))
        if message := tap.message:
            tick = partial(self._tick, message, notices.choices(say, action, is_made=True))
            self._messenger.later(self._messenger.call_owner(tick))

    async def _tick(self, message: int, choices: Screen, chat: int) -> None:
        """The buttons stay, so that the owner can change their mind."""
        with suppress(BadRequest):  # It is ticked already, or deleted.
            await calls.edit_keyboard(self._messenger.bot, chat, message, choices)

    async def _allow(self, say: Voice, id: int, to_them: Voice | None = None) -> str:
        before = await self._record(id, Verdict.ALLOWED)
        if before in (Verdict.ASKED, Verdict.REFUSED):
            good_news = notices.let_in(to_them or say, id, self._messenger.bot.username)
            self._messenger.tell(id, None, good_news)
        return say("verdict-allowed", id=str(id))

    async def _ban(self, say: Voice, id: int) -> str:
        await self._record(id, Verdict.BANNED)
        return say("verdict-banned", id=str(id))

    async def _unban(self, say: Voice, id: int) -> str:
        if self._register.verdict(id) not in (Verdict.BANNED, Verdict.REFUSED):
            return say("verdict-not-banned", id=str(id))
        await self._record(id, None)
        return say("verdict-unbanned", id=str(id))

    async def _record(self, id: int, verdict: Verdict | None) -> Verdict | None:
        before = await self._register.record(id, verdict)
        self._strangers.forget(id)
        return before

    async def _voice(self, origin: Origin) -> Voice:
        chosen = None
        with suppress(Unavailable, TimeoutError):
            async with asyncio.timeout(LANGUAGE_SECONDS):
                chosen = (await self._store.change(lambda tx: tx.person(self._owner))).language
        return voice(origin.user, self._defaults, chosen)
