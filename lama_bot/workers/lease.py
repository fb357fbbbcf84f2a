"""Keeps the lease while there is work. An idle lease expires, which costs no commands."""

from enum import Enum, auto

from lama_bot.outside import monotonic
from lama_bot.store.schedule import Claim, StoredLease
from lama_bot.workers.delivery.budget import Budget

LEASE_SECONDS = 8.0
RENEW_AFTER = 5.5
NOBODY, UNKNOWN = "", "?"  # In place of the last holder's name.


class Renewal(Enum):
    UNBROKEN = auto()
    AFTER_A_GAP = auto()  # The lease had expired, but no other holder is known.
    TAKEN_OVER = auto()  # From another process, or for the first time.
    REFUSED = auto()


class Lease:
    def __init__(self, stored: StoredLease, budget: Budget) -> None:
        self.renew_at = 0.0
        self.is_unclaimed = True  # The first claim is costly, so it is made at the start.
        self.free_at = 0.0  # After a refusal: when the other process's lease would end.
        self._stored, self._budget = stored, budget
        self._held_until = 0.0
        self._is_last_holder = False
        self._has_unanswered_claim = False

    def force_full_claim(self) -> None:
        """Redis may have lost the lease, and another process may hold it."""
        self._is_last_holder = False
        self.renew_at = 0

    async def renew(self) -> Renewal:
        """Unless the lease was unbroken, nothing is sent until `start_sending` is called."""
        asked_at = monotonic()
        if asked_at < self.renew_at:
            return Renewal.UNBROKEN
        last_holder = self._stored.holder
        if not await self._renew_in_one_command():
            asked_at = monotonic()
            self._is_last_holder = True  # Set first: `force_full_claim` may undo it meanwhile.
            claim = await self._claim()
            if not claim.granted:
                self.free_at = monotonic() + claim.wait
                self.stop_sending()
                return Renewal.REFUSED
            last_holder = claim.last_holder
        renewal = self._kind_of_renewal(last_holder)
        self._held_until = asked_at + LEASE_SECONDS
        self.renew_at = asked_at + RENEW_AFTER if self._is_last_holder else 0
        self._budget.open_until(self._held_until if renewal is Renewal.UNBROKEN else 0)
        if last_holder not in (NOBODY, self._stored.holder):
            self._budget.assume_groups_spent()
        return renewal

    def start_sending(self) -> None:
        self._budget.open_until(self._held_until)

    def stop_sending(self) -> None:
        self.force_full_claim()
        self._held_until = 0
        self._budget.open_until(0)

    async def release(self) -> None:
        await self._stored.release()

    async def _claim(self) -> Claim:
        was_unanswered = self._has_unanswered_claim
        # While the lease is still ours, no other process can have sent anything.
        self._has_unanswered_claim |= monotonic() >= self._held_until
        claim = await self._stored.claim(LEASE_SECONDS)
        # A claim whose answer was lost may have replaced the last holder's name with this one's.
        # And if a later claim finds no name, Redis has lost its data.
        is_name_lost = was_unanswered or (claim.last_holder == NOBODY and not self.is_unclaimed)
        self.is_unclaimed = self._has_unanswered_claim = False
        return claim._replace(last_holder=UNKNOWN) if is_name_lost else claim

    def _kind_of_renewal(self, last_holder: str) -> Renewal:
        if last_holder != self._stored.holder:
            return Renewal.TAKEN_OVER
        return Renewal.UNBROKEN if monotonic() < self._held_until else Renewal.AFTER_A_GAP

    async def _renew_in_one_command(self) -> bool:
        if not self._is_last_holder:
            return False
        if monotonic() >= self._held_until:
            return await self._stored.take_again(LEASE_SECONDS)
        # If the answer came after our lease ended, it may have extended another process's lease.
        return await self._stored.extend(LEASE_SECONDS) and monotonic() < self._held_until
