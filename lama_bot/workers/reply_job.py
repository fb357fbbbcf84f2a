"""Sends one chat's replies, one at a time, so that the chat's tables also get budget."""

import logging
from collections.abc import Callable

from telegram.error import ChatMigrated

from lama_bot.chats.messages import Posted, Reply, Shown
from lama_bot.store.outbox import REPLY_SECONDS, Unsent
from lama_bot.store.sent import Sent
from lama_bot.store.wake_ups import WakeUp
from lama_bot.workers.delivery import closed_chats
from lama_bot.workers.delivery.courier import Courier
from lama_bot.workers.delivery.waiting import Urgency
from lama_bot.workers.delivery.wanted import Wanted
from lama_bot.workers.jobs import Job, Priority, Runtime

log = logging.getLogger(__name__)

_NAME = "reply"
DELETIONS_AT_ONCE = 10
MOST_WAIT_COUNTED = 60  # Seconds. With no limit, a long queue of replies would starve a table.


class ReplyJob(Job):
    def __init__(
        self, key: str, runtime: Runtime, priority: Priority, on_going_live: Callable[[], None]
    ) -> None:
        super().__init__(key, runtime, priority, on_going_live)
        self.subject = "a reply"  # Its key holds a chat's id, which stays out of the log.
        self._outbox = runtime.store.outbox
        self._unsent: dict[str, Unsent] = {}  # Kept until they are marked as sent in Redis.
        self._sending: list[Unsent] = []  # The replies that the current send covers.
        self._courier: Courier | None = None
        self._to_delete: list[Posted] | None = None  # Set while a reply deletes earlier ones.

    async def run(self) -> None:
        try:
            await super().run()
        finally:
            if self._courier:
                self._courier.cancel()

    def wake(self, wake_up: WakeUp) -> None:
        if wake_up.unsent:
            self._unsent[wake_up.unsent.id] = wake_up.unsent
            self._attention.set()

    async def hand_over(self) -> None:
        """Record the sent replies in Redis, so that the next worker does not repeat them."""
        if self._courier and not self._courier.owes(_NAME) and self._to_delete is None:
            self._end_sending()
        await self._save_sent()

    async def _step(self) -> float | None:
        if self._courier:
            await self._take_refusal(self._courier)
            seconds_left = self._seconds_left(self._sending[-1].reply)
            if not self._courier.is_idle and (seconds_left is None or seconds_left > 0):
                return seconds_left
            if await self._delete_earlier_replies(self._courier):
                return 0
            self._end_sending()
        if not await self._save_sent():
            await self._start_sending()
        return 0

    async def _start_sending(self) -> None:
        waiting = sorted(self._unsent.values(), key=lambda one: one.order)
        if not waiting:
            self._is_done = True
            return
        self._sending = [one for one in waiting if _share_a_message(waiting[0], one)]
        reply = self._sending[-1].reply
        if (seconds_left := self._seconds_left(reply)) is not None and seconds_left <= 0:
            self._end_sending()
            return
        if any(one.reply.deletes_earlier for one in self._sending):
            earlier = await self._outbox.sent_in(reply.chat, self._runtime.outside.now())
            self._to_delete = [Posted(chat=reply.chat, id=id) for id in earlier]
        posted = {_NAME: Posted(chat=reply.chat, id=reply.replaces)} if reply.replaces else {}
        shown = Shown(messages=posted)
        self._courier = Courier(self._runtime, shown, self.subject, self._attention.set)
        urgency = Urgency.BULK if reply.is_bulk else Urgency.REPLY
        wanted = Wanted(
            reply.chat, reply.topic, reply.screen, urgency, chart=reply.curve, quotes=reply.quotes
        )
        if seconds_left and not reply.is_bulk:
            wanted = wanted._replace(waited=min(REPLY_SECONDS - seconds_left, MOST_WAIT_COUNTED))
        self._courier.aim({} if reply.deletes else {_NAME: wanted})
        for one in self._sending:
            if (language := one.reply.menu_language) is not None:
                await self._runtime.menus.set_for_chat(reply.chat, language)

    async def _delete_earlier_replies(self, courier: Courier) -> bool:
        """Start to delete the next few. False if none is left."""
        if self._to_delete and courier.is_idle:
            courier.shown.to_delete += self._to_delete[:DELETIONS_AT_ONCE]
            del self._to_delete[:DELETIONS_AT_ONCE]
            courier.carry_on()
            return True
        if self._to_delete is not None:
            await self._outbox.forget_sent_in(
                self._sending[0].reply.chat, self._runtime.outside.now()
            )
            self._to_delete = None
        return False

    def _end_sending(self) -> None:
        sent = None
        if self._courier:
            self._courier.cancel()
            posted = self._courier.shown.messages.get(_NAME)
            reply = self._sending[-1].reply
            if posted and posted.chat > 0 and reply.is_about_games and posted.id != reply.replaces:
                sent = Sent(posted.chat, posted.id)
        self._outbox.sent.update({one.id: sent for one in self._sending})
        self._courier, self._sending = None, []

    async def _save_sent(self) -> bool:
        """False if there was nothing to save."""
        if sent := [id for id in self._unsent if id in self._outbox.sent]:
            await self._outbox.finish(sent, self._runtime.outside.now())
        for id in sent:
            del self._unsent[id]
        return bool(sent)

    def _seconds_left(self, reply: Reply) -> float | None:
        return reply.expires_at and reply.expires_at - self._runtime.outside.now()

    async def _take_refusal(self, courier: Courier) -> None:
        if _NAME not in courier.refusals:
            return
        wanted, error = courier.refusals[_NAME]
        await self._runtime.store.change(lambda tx: closed_chats.on_refusal(tx, wanted.chat, error))
        courier.refusals.clear()
        if isinstance(error, ChatMigrated):
            courier.aim({_NAME: wanted._replace(chat=error.new_chat_id)})
        else:
            log.info("%s was refused (%s)", self.subject, error)
            courier.aim({})


def _share_a_message(first: Unsent, other: Unsent) -> bool:
    """True if one send covers both: edits of the same message, or equal replies in a group."""
    one, two = first.reply, other.reply
    if one.replaces or two.replaces:
        return one.replaces == two.replaces
    is_equal = (one.topic, one.screen) == (two.topic, two.screen)
    return other is first or (one.chat < 0 and is_equal)
