"""The calls that wait for the flood budget, and the order in which they go."""

import asyncio
from bisect import insort
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from heapq import merge
from operator import attrgetter

from lama_bot.outside import monotonic

MOST_PASSED_OVER = 2  # So every third call to a busy chat is the one that is most overdue.
FIRST_LOOK = 10  # Thousands of calls can wait, and the budget is usually spent on the first few.


class Urgency(IntEnum):
    FREE = 0  # A deletion: it costs no budget, but it also waits after a 429.
    TURN = 1  # The message that the player on turn is watching.
    CALL = 2  # Any other call, such as a roll call, and the turns of a night's first round.
    MOVED = 3  # The hand of the player who just moved.
    AWAITED = 4  # Lobbies, deals, results, and tables that somebody plays in the group.
    REPLY = 5
    TABLE = 6  # Other tables in a group. If the group has several, their edits are REST.
    REST = 7
    BULK = 8  # Notices, and tables where nobody is playing.


# A part of the overall rate is reserved for calls other than turns, so that none of them starves.
# It goes to the call with the longest wait, after these seconds are subtracted from each wait.
RESERVE_DELAY = {
    Urgency.CALL: -10,
    Urgency.MOVED: 10,
    Urgency.AWAITED: -10,
    Urgency.REPLY: -30,
    Urgency.TABLE: 0,
    Urgency.REST: 30,
    Urgency.BULK: 60,
}


@dataclass(eq=False, slots=True)
class Ticket:
    """One call's place in the queue."""

    chat: int
    urgency: Urgency
    waited: float = 0  # Seconds that it had waited elsewhere before it came here.
    arrived_at: float = 0
    since: float = 0  # When the first of its chat's calls of this urgency arrived.
    passed_over: int = 0  # How often another call went first while this one was the most overdue.
    is_waiting: bool = False
    granted: asyncio.Future[float] = field(init=False)  # Its result is the time of the grant.

    @property
    def reserve_at(self) -> float:
        return self.since + RESERVE_DELAY[self.urgency]

    @property
    def due_at(self) -> float:
        return self.arrived_at - self.waited + RESERVE_DELAY[self.urgency]


class Waiting:
    def __init__(self) -> None:
        self._by_urgency: dict[Urgency, list[Ticket]] = {urgency: [] for urgency in Urgency}
        self._by_chat: dict[int, list[Ticket]] = {}  # In order of arrival.

    def __bool__(self) -> bool:
        return bool(self._by_chat)

    def add(self, ticket: Ticket) -> None:
        ticket.is_waiting, ticket.arrived_at = True, monotonic()
        self._by_chat.setdefault(ticket.chat, []).append(ticket)
        self._rank(ticket)

    def remove(self, ticket: Ticket) -> None:
        ticket.is_waiting = False
        self._by_urgency[ticket.urgency].remove(ticket)
        self._by_chat[ticket.chat].remove(ticket)
        if not self._by_chat[ticket.chat]:
            del self._by_chat[ticket.chat]

    def rerank(self, ticket: Ticket, urgency: Urgency) -> None:
        self._by_urgency[ticket.urgency].remove(ticket)
        ticket.urgency = urgency
        self._rank(ticket)

    @property
    def urgencies(self) -> list[Urgency]:
        """Those that have a ticket, the most urgent first."""
        return [urgency for urgency, tickets in self._by_urgency.items() if tickets]

    def having(self, urgency: Urgency) -> Iterator[Ticket]:
        """The tickets of this urgency, oldest first. Some may have been granted meanwhile."""
        tickets = self._by_urgency[urgency]
        first = tickets[:FIRST_LOOK]
        yield from first
        yield from [ticket for ticket in tickets if ticket not in first]

    def for_the_reserve(self) -> Iterable[Ticket]:
        lines = [self.having(urgency) for urgency in self.urgencies if urgency in RESERVE_DELAY]
        return merge(*lines, key=attrgetter("reserve_at"))

    def take_next(self, chat: int) -> Ticket:
        """Remove and return the chat's most urgent call, or now and then its most overdue."""
        line = [ticket for ticket in self._by_chat[chat] if ticket.urgency is not Urgency.FREE]
        chosen = min(line, key=attrgetter("urgency"))
        others = (ticket for ticket in line if ticket.urgency > chosen.urgency)
        overdue = min(others, key=attrgetter("due_at"), default=chosen)
        if overdue.passed_over >= MOST_PASSED_OVER:
            chosen = overdue
        overdue.passed_over += 1
        self.remove(chosen)
        return chosen

    def _rank(self, ticket: Ticket) -> None:
        """Queue a ticket beside its chat's others of the same urgency, so they go together."""
        alike = (
            other
            for other in self._by_chat[ticket.chat]
            if other.urgency is ticket.urgency and other is not ticket
        )
        ticket.since = next((other.since for other in alike), monotonic())
        insort(self._by_urgency[ticket.urgency], ticket, key=attrgetter("since"))
