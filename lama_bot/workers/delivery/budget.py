"""Keeps calls within Telegram's rate limits, and lets the most urgent message go first."""

import asyncio
import math
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from lama_bot.outside import monotonic
from lama_bot.workers.delivery.waiting import Ticket, Urgency, Waiting

# The share of the overall rate that each urgency may use. The rest is left for more urgent calls.
CEILING = {
    Urgency.FREE: math.inf,
    Urgency.TURN: 1.0,
    Urgency.CALL: 0.75,
    Urgency.MOVED: 0.75,
    Urgency.AWAITED: 0.75,
    Urgency.REPLY: 0.75,
    Urgency.TABLE: 0.75,
    Urgency.REST: 0.55,
    Urgency.BULK: 0.45,
}
# How many calls of a private chat's burst each urgency must leave unused.
PRIVATE_SPARE = {
    Urgency.TURN: 0.0,
    Urgency.CALL: 0.0,
    Urgency.MOVED: 1.0,
    Urgency.AWAITED: 0.5,
    Urgency.REPLY: 0.5,
    Urgency.TABLE: 0.5,
    Urgency.REST: 1.25,
    Urgency.BULK: 1.25,
}
RESERVE_SHARE = 0.15  # Of the overall rate, for calls other than turns.
RESERVE_BURST = 20
RESERVE_CEILING = 0.8  # The reserve waits for a lull in the turns, until it is full.
PRIVATE_BURST = 2.75  # Telegram allows 3. The margin is for network jitter.
GROUP_BURST = 2
DRAIN_STEP = 0.02


@dataclass(frozen=True)
class Rates:
    overall: float  # Calls per second.
    group: float  # Calls per minute.
    private: float  # Calls per minute.


@dataclass(slots=True)
class Bucket:
    """Holds `burst` calls, and gets one back every `interval` seconds."""

    interval: float
    burst: float
    full_at: float = 0
    held_until: float = 0

    def ready_at(self, spare: float = 0) -> float:
        """When a call can be taken and still leave `spare`."""
        return max(self.held_until, self.full_at - (self.burst - 1 - spare) * self.interval)

    def take(self, now: float) -> None:
        self.full_at = max(self.full_at, now) + self.interval

    def delay(self, seconds: float) -> None:
        """Account for a call that was sent this long after its grant."""
        self.full_at += seconds


class Budget:
    def __init__(self, rates: Rates) -> None:
        self._rates = rates
        self._waiting = Waiting()
        self._chats: dict[int, Bucket] = {}
        self._reserve = Bucket(1 / (RESERVE_SHARE * rates.overall), RESERVE_BURST)
        self._groups_spent_at = -math.inf
        self._open_until = 0.0
        self._timer: asyncio.Handle | None = None
        # A call counts against the overall limit until a second after its answer. Telegram got
        # the call before answering, so network jitter cannot push any second over the limit.
        self.in_flight = 0
        self._counted_until: deque[float] = deque()

    @asynccontextmanager
    async def spend(self, ticket: Ticket) -> AsyncIterator[None]:
        """Wait until the budget allows one call."""
        while True:
            ticket.granted = asyncio.Future()
            self._waiting.add(ticket)
            self._review()
            started = ticket.arrived_at
            try:
                granted_at = await ticket.granted
                started = monotonic()
                if ticket.urgency is not Urgency.FREE:
                    self._bucket(ticket.chat).delay(started - granted_at)
                # A process that froze since the grant may have lost its lease.
                if started < self._open_until:
                    yield
                    return
            finally:
                self._give_back(ticket, started)

    def _give_back(self, ticket: Ticket, started: float) -> None:
        if ticket.is_waiting:
            self._waiting.remove(ticket)
        elif ticket.urgency is not Urgency.FREE:
            self.in_flight -= 1
            self._counted_until.append(max(monotonic() + 1, started + 1.05))
            self._review()

    def take_without_lease(self, chat: int, urgency: Urgency) -> bool:
        """Count a call that cannot wait for Redis to come back. False if no budget is left."""
        now, bucket = monotonic(), self._bucket(chat)
        self._forget_old_calls(now)
        if bucket.ready_at() > now or self._is_full(CEILING[urgency]):
            return False
        bucket.take(now)
        self._counted_until.append(now + 1.05)
        return True

    def rerank(self, ticket: Ticket, urgency: Urgency) -> None:
        if urgency is not ticket.urgency and ticket.is_waiting:
            self._waiting.rerank(ticket, urgency)
            self._review()

    def seconds_for_group(self, calls: int) -> float:
        return calls * 60 / self._rates.group

    def hold(self, chat: int, seconds: float) -> None:
        """After a 429, pause the calls to this chat only."""
        bucket = self._bucket(chat)
        bucket.held_until = max(bucket.held_until, monotonic() + seconds)

    def open_until(self, time: float) -> None:
        """Allow calls until `time`, when this process's lease ends."""
        self._open_until = time
        self._review()

    async def drain(self, seconds: float) -> None:
        """Wait up to `seconds` for the running calls to end."""
        for _ in range(round(seconds / DRAIN_STEP)):
            await asyncio.sleep(DRAIN_STEP)
            if not self.in_flight:
                return

    def assume_groups_spent(self) -> None:
        """After a takeover, assume that the other process used up each group's burst."""
        self._groups_spent_at = now = monotonic()
        for chat, bucket in self._chats.items():
            if chat < 0:
                bucket.full_at = now + GROUP_BURST * bucket.interval

    def forget_quiet_chats(self) -> None:
        now = monotonic()
        self._chats = {c: b for c, b in self._chats.items() if max(b.full_at, b.held_until) > now}

    def _bucket(self, chat: int) -> Bucket:
        if chat not in self._chats:
            if chat > 0:
                self._chats[chat] = Bucket(60 / self._rates.private, PRIVATE_BURST)
            else:
                # Space calls evenly, or a burst could block the group for the rest of the minute.
                # The burst plus this pace stays within the limit: 3.2 s apart for 20 a minute.
                interval = 60 / (self._rates.group - GROUP_BURST + 0.75)
                full_at = self._groups_spent_at + GROUP_BURST * interval
                self._chats[chat] = Bucket(interval, GROUP_BURST, full_at)
        return self._chats[chat]

    def _review(self) -> None:
        """Schedule `_grant`, so that tickets added in the same moment are ranked together."""
        if self._timer:
            self._timer.cancel()
        if self._waiting:
            self._timer = asyncio.get_running_loop().call_soon(self._grant)

    def _grant(self) -> None:
        now = monotonic()
        self._forget_old_calls(now)
        if now >= self._open_until:
            return
        again = self._serve_reserve(now)
        for urgency in self._waiting.urgencies:
            again = min(again, self._serve(urgency, now))
        if again < math.inf and self._waiting:
            self._timer = asyncio.get_running_loop().call_later(again - now, self._grant)

    def _forget_old_calls(self, now: float) -> None:
        while self._counted_until and self._counted_until[0] <= now:
            self._counted_until.popleft()

    def _is_full(self, ceiling: float) -> bool:
        room = max(1, ceiling * self._rates.overall)
        return self.in_flight + len(self._counted_until) + 1 > room

    def _overall_ready_at(self, ceiling: float) -> float:
        """When to check again for budget under this ceiling. 0 if there is budget now."""
        if not self._is_full(ceiling):
            return 0
        return self._counted_until[0] if self._counted_until else math.inf

    def _chat_ready_at(self, ticket: Ticket) -> float:
        bucket = self._bucket(ticket.chat)
        if ticket.urgency is Urgency.FREE:
            return bucket.held_until
        return bucket.ready_at(PRIVATE_SPARE[ticket.urgency] if ticket.chat > 0 else 0)

    def _serve(self, urgency: Urgency, now: float) -> float:
        """Grant the tickets of one urgency, oldest first. Returns when to look again."""
        again = math.inf
        for ticket in self._waiting.having(urgency):
            while ticket.is_waiting:
                if (ready_at := self._overall_ready_at(CEILING[urgency])) > now:
                    return min(again, ready_at)
                if (ready_at := self._chat_ready_at(ticket)) > now:
                    again = min(again, ready_at)
                    break
                self._grant_for(ticket, now)
        return again

    def _serve_reserve(self, now: float) -> float:
        """Grant the reserved share to the oldest tickets, even if turns could use all budget."""
        again, ready_at = math.inf, self._reserve_ready_at()
        for ticket in self._waiting.for_the_reserve() if ready_at <= now else ():
            while ticket.is_waiting and ready_at <= now:
                if (its_time := max(ticket.reserve_at, self._chat_ready_at(ticket))) > now:
                    again = min(again, its_time)
                    break
                self._grant_for(ticket, now)
                self._reserve.take(now)
                ready_at = self._reserve_ready_at()
            if ready_at > now:
                break
        return again if ready_at <= now else ready_at

    def _reserve_ready_at(self) -> float:
        in_a_lull = max(self._reserve.ready_at(), self._overall_ready_at(RESERVE_CEILING))
        when_full = self._reserve.ready_at(spare=RESERVE_BURST - 2)  # Nearly full.
        return min(in_a_lull, max(when_full, self._overall_ready_at(1.0)))

    def _grant_for(self, ticket: Ticket, now: float) -> None:
        """Grant a call to this ticket's chat. A more urgent ticket of that chat may get it."""
        if ticket.urgency is Urgency.FREE:
            self._waiting.remove(ticket)
        else:
            ticket = self._waiting.take_next(ticket.chat)
            self.in_flight += 1
            self._bucket(ticket.chat).take(now)
        if not ticket.granted.cancelled():
            ticket.granted.set_result(now)
