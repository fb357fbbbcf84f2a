"""Joins the host's features, and is all that the rest of the bot knows of them."""

import asyncio
from contextlib import suppress
from weakref import WeakValueDictionary

from cachetools import TTLCache
from telegram.error import RetryAfter, TelegramError

from lama_bot.admin.access_gate import Door
from lama_bot.admin.access_list import Register
from lama_bot.admin.alarms import RedisAlarm, TelegramAlarm
from lama_bot.admin.commands import Desk
from lama_bot.admin.membership import Strangers
from lama_bot.admin.messenger import Messenger
from lama_bot.admin.profile import Profile
from lama_bot.admin.quota import CLOSED, SPARING, Plan
from lama_bot.admin.scheduled_backup import ScheduledBackup
from lama_bot.admin.status import Status
from lama_bot.handlers import routes
from lama_bot.handlers.context import voice
from lama_bot.handlers.messages import usernames
from lama_bot.handlers.updates import Origin, Tap, Text, Update
from lama_bot.locales import Voice
from lama_bot.outside import expiring
from lama_bot.screens import answers, replies
from lama_bot.screens.actions import AboutTable, Admit, Forget
from lama_bot.screens.buttons import Link
from lama_bot.settings import Settings
from lama_bot.store.link.connection import Connection, Unavailable
from lama_bot.tables.options import Options
from lama_bot.tables.play.table import Table
from lama_bot.tables.records.result import outcomes
from lama_bot.tables.refusals import Answer, Refusal, Why
from lama_bot.tables.room import Room
from lama_bot.workers.jobs import Tools

LAST_SAVE_SECONDS = 1
REPEAT_SECONDS = 30
# What is still served when the plan is all but spent, beside a table's buttons and typed moves.
ESSENTIAL = ("hand", "table", "leave", "stop", "replace", "forgetme")


class Admin:
    def __init__(
        self, settings: Settings, connection: Connection, tools: Tools, defaults: Options
    ) -> None:
        bot, store = tools.bot, tools.store
        self._bot, self._defaults = bot, defaults
        owner, say, now = settings.lama_owner, Voice(defaults.language), tools.outside.now
        self._keeps_count = bool(owner or settings.lama_redis_quota)
        self._messenger = messenger = Messenger(bot, tools.budget, owner)
        self.profile = Profile(bot, connection, defaults.language)
        self.plan = Plan(connection, settings.lama_redis_quota, now)
        self._backup = ScheduledBackup(connection, self.plan, messenger, say, now)
        self.plan.on_saved = self._backup.look
        self._redis_alarm = RedisAlarm(connection, messenger, say)
        self._telegram_alarm = TelegramAlarm(messenger, say)
        self._queues: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._told: TTLCache[int, bool] = expiring(REPEAT_SECONDS)
        self._desk: Desk | None = None
        self._door: Door | None = None
        if owner:
            register = Register(connection, store)
            strangers = Strangers(bot, store, register)
            status = Status(connection, self.plan, register, messenger, now)
            needs_approval = settings.lama_access == "approved"
            self._desk = Desk(owner, store, register, strangers, status, messenger, defaults)
            self._door = Door(owner, needs_approval, register, strangers, messenger, defaults)

    async def run(self) -> None:
        """Work until cancelled."""
        try:
            async with asyncio.TaskGroup() as tasks:
                if self._keeps_count:
                    tasks.create_task(self.plan.run())
                    tasks.create_task(self._backup.run())
                if self._desk:
                    tasks.create_task(self._desk.publish_menu())
                    tasks.create_task(self._redis_alarm.run())
                await asyncio.Future()
        finally:
            self._messenger.stop()

    async def save_count(self) -> None:
        """For a process that stops, once its workers have."""
        if self._keeps_count:
            with suppress(Unavailable, TimeoutError):
                async with asyncio.timeout(LAST_SAVE_SECONDS):
                    await self.plan.save()

    async def admits(self, update: Update) -> bool:
        """Whether the handlers get this update. If not, it has been dealt with here."""
        if isinstance(update, Text) and not routes.for_text(update, usernames(self._bot)):
            return False
        try:
            return await self._admits(update)
        except Unavailable:
            if not isinstance(update, Tap):
                raise
            say = voice(update.origin.user, self._defaults)
            self._messenger.answer(update, Answer(say("cannot-save-tap")))
            return False

    def check_opening(self, origin: Origin, room: Room, is_new: bool) -> None:
        """Refuse a new lobby, or a deal, that must not be."""
        if self._door:
            self._door.check_opening(origin, room, is_new)
        if self.is_closed():
            raise Refusal(Why.PLAN_SPENT)

    def is_closed(self) -> bool:
        return self.plan.has_reached(CLOSED)

    def on_closed(self, room: Room) -> None:
        if isinstance(room, Table) and outcomes(room):
            self.plan.count_game()
            self._backup.on_game_ended()

    def on_sent(self, error: Exception | None) -> None:
        if isinstance(error, RetryAfter):
            self.plan.count_flood()
        if isinstance(error, TelegramError | None):
            self._telegram_alarm.on_call("sending", error)

    def on_polled(self, error: TelegramError | None) -> None:
        self._telegram_alarm.on_call("polling", error)

    async def _admits(self, update: Update) -> bool:
        if self._desk and await self._desk.takes(update):
            return False
        if isinstance(update, Tap) and isinstance(update.action, Admit):
            self._refuse(update, Why.UNKNOWN_BUTTON)
            return False
        if not self._desk and _asks_for_status(update):
            say = voice(update.origin.user, self._defaults)
            self._tell(update.origin, say("status-no-owner", id=str(update.origin.chat)))
            return False
        with suppress(Unavailable):  # The handlers meet that too, and know what to say.
            await self.plan.wait_until_known()
        if isinstance(update, Text | Tap) and self._is_spared(update):
            self._refuse(update, Why.PLAN_SPENT)
            return False
        if not self._door:
            return True
        # What a chat sends must reach the handlers in order, though some of it waits here.
        async with self._queues.setdefault(update.origin.chat, asyncio.Lock()):
            return await self._door.admits(update)

    def _is_spared(self, update: Text | Tap) -> bool:
        if not self.plan.has_reached(SPARING):
            return False
        if isinstance(update, Tap):
            return not isinstance(update.action, AboutTable | Forget)
        asks_for_a_hand = update.command == "start" and update.argument.startswith(f"{Link.HAND}_")
        return not (update.command in ESSENTIAL or update.move or asks_for_a_hand)

    def _refuse(self, update: Text | Tap, why: Why) -> None:
        say = voice(update.origin.user, self._defaults)
        answer = answers.refused(say, Refusal(why), self._bot.username)
        if isinstance(update, Tap):
            self._messenger.answer(update, answer)
        else:
            self._tell(update.origin, answer.text)

    def _tell(self, origin: Origin, line: str) -> None:
        if not self._told.get(origin.chat):
            self._told[origin.chat] = True
            self._messenger.tell(origin.chat, origin.topic, replies.line(line))


def _asks_for_status(update: Update) -> bool:
    return isinstance(update, Text) and update.command == "status" and update.origin.in_private
