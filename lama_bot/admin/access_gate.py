"""Keeps out whoever is banned, and with `LAMA_ACCESS=approved` whoever has not been let in."""

from collections import deque
from dataclasses import replace

from lama_bot.admin.access_list import Register
from lama_bot.admin.membership import Footing, Strangers
from lama_bot.admin.messenger import Messenger
from lama_bot.handlers.context import voice
from lama_bot.handlers.updates import BotStatus, Event, Migration, Origin, Tap, Text, Update
from lama_bot.locales import Voice
from lama_bot.outside import monotonic
from lama_bot.screens import replies
from lama_bot.screens.actions import Forget
from lama_bot.screens.admin import notices
from lama_bot.tables.access import Verdict
from lama_bot.tables.options import Options
from lama_bot.tables.refusals import Answer, Refusal, Why
from lama_bot.tables.room import Room

REQUESTS_AN_HOUR = 20
MOST_TOLD = 10_000
_SHUT_OUT = (Verdict.REFUSED, Verdict.BANNED)


class Door:
    def __init__(
        self,
        owner_id: int,
        needs_approval: bool,
        register: Register,
        strangers: Strangers,
        messenger: Messenger,
        defaults: Options,
    ) -> None:
        self._owner, self._needs_approval = owner_id, needs_approval
        self._register, self._strangers, self._messenger = register, strangers, messenger
        self._defaults = defaults
        self._requests: deque[float] = deque(maxlen=REQUESTS_AN_HOUR)
        self._told: dict[int, None] = {}

    async def admits(self, update: Update) -> bool:
        await self._register.refresh()
        is_waiting = self._register.verdict(update.origin.chat) is Verdict.ASKED
        if is_waiting and isinstance(update, Tap) and update.message:
            await self._register.refresh(1)  # Another process may just have sent that button.
        if not isinstance(update, Text | Tap):
            return await self._admits_event(update)
        origin = update.origin
        if self._register.verdict(origin.user.id) is Verdict.BANNED:
            if origin.in_private and _asks_to_be_forgotten(update):
                return True
            self._turn_away(update, in_writing=origin.in_private)
            return False
        if origin.in_private:
            return await self._admits_person(update)
        if await self._admits_group(origin):
            self._strangers.saw_in_an_allowed_group(origin.user.id)
            return True
        await self._knock(update)
        return False

    def check_opening(self, origin: Origin, room: Room, is_new: bool) -> None:
        """A private chat can open a table in a group, by Rematch, and a guest can open none."""
        verdict = self._register.verdict(room.place.chat) if room.place else None
        if verdict is Verdict.BANNED or (verdict is Verdict.REFUSED and self._needs_approval):
            raise Refusal(Why.NOT_LET_IN)
        is_allowed = self._register.verdict(origin.user.id) is Verdict.ALLOWED
        if is_new and not is_allowed and self._strangers.is_guest(origin.user.id):
            raise Refusal(Why.ONLY_A_GUEST)

    async def _admits_person(self, update: Text | Tap) -> bool:
        origin = update.origin
        verdict = self._register.verdict(origin.chat)
        if not self._needs_approval or origin.chat == self._owner or verdict is Verdict.ALLOWED:
            return True
        footing = await self._strangers.footing(update)
        if footing is Footing.GUEST and verdict in (None, Verdict.ASKED):
            await self._ask_owner(origin, Verdict.GUEST)
        if footing is not Footing.STRANGER or (verdict and _asks_to_be_forgotten(update)):
            return True
        await self._knock(update)
        return False

    async def _admits_group(self, origin: Origin, chat: int | None = None) -> bool:
        chat = chat or origin.chat
        verdict = self._register.verdict(chat)
        if not self._needs_approval or verdict is Verdict.ALLOWED:
            return verdict is not Verdict.BANNED
        if verdict in _SHUT_OUT:
            return False
        if origin.user.id == self._owner:
            await self._register.record(chat, Verdict.ALLOWED)
            return True
        return chat in await self._register.allowed_groups()

    async def _admits_event(self, event: Event) -> bool:
        origin = event.origin
        if isinstance(event, Migration):
            return await self._follow_migration(event)
        if origin.in_private:
            return not self._strangers.is_stranger(origin.chat)
        if isinstance(event, BotStatus) and event.is_in and not event.was_in:
            if not (is_admitted := await self._admits_group(origin)):
                await self._knock(event)
            return is_admitted
        # A game that was running when its group was banned must still hear of who leaves.
        if not self._needs_approval or self._register.verdict(origin.chat) is Verdict.BANNED:
            return True
        return origin.chat in await self._register.allowed_groups()

    async def _follow_migration(self, migration: Migration) -> bool:
        """A group keeps its verdict when it becomes a supergroup."""
        is_admitted = await self._admits_group(migration.origin, migration.old)
        verdict = self._register.verdict(migration.old)
        if is_admitted and self._needs_approval:
            verdict = Verdict.ALLOWED
        if verdict is Verdict.ASKED:  # The buttons of its first request name its old id.
            await self._ask_owner(replace(migration.origin, chat=migration.new), verdict)
        elif verdict:
            await self._register.record_unless_decided(migration.new, verdict)
        return is_admitted or verdict in _SHUT_OUT

    async def _knock(self, update: Update) -> None:
        origin = update.origin
        verdict = self._register.verdict(origin.chat)
        if verdict is None and self._may_ask_owner():
            if await self._ask_owner(origin, Verdict.ASKED):
                self._tell_once(origin, self._voice(origin)("host-is-asked"))
            verdict = Verdict.ASKED
        self._turn_away(update, in_writing=verdict in (None, Verdict.BANNED))

    def _may_ask_owner(self) -> bool:
        """A crowd of strangers must flood neither the owner nor Redis."""
        return len(self._requests) < REQUESTS_AN_HOUR or monotonic() - self._requests[0] > 3600

    async def _ask_owner(self, origin: Origin, verdict: Verdict) -> bool:
        self._requests.append(monotonic())
        if is_news := await self._register.record_unless_decided(origin.chat, verdict):
            user, language = origin.user, self._voice(origin).language
            request = notices.Request(origin.chat, origin.title, user.id, user.name, language)
            say = Voice(self._defaults.language)
            self._messenger.notify(notices.request(say, request, verdict is Verdict.GUEST))
        return is_news

    def _turn_away(self, update: Update, in_writing: bool) -> None:
        say = self._voice(update.origin)
        is_waiting = self._register.verdict(update.origin.chat) is Verdict.ASKED
        line = say("host-is-asked") if is_waiting else say("why-not-let-in")
        if isinstance(update, Tap):
            self._messenger.answer(update, Answer(line))
        elif in_writing:
            self._tell_once(update.origin, line)

    def _tell_once(self, origin: Origin, line: str) -> None:
        if origin.chat not in self._told:
            self._told[origin.chat] = None
            self._messenger.tell(origin.chat, origin.topic, replies.line(line))
        if len(self._told) > MOST_TOLD:
            del self._told[next(iter(self._told))]

    def _voice(self, origin: Origin) -> Voice:
        return voice(origin.user, self._defaults)


def _asks_to_be_forgotten(update: Text | Tap) -> bool:
    if isinstance(update, Tap):
        return isinstance(update.action, Forget)
    return update.command == "forgetme"
