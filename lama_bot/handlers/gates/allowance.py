"""How much one person may do in a minute and in a day. Only a flood reaches either limit.

The day's limit is in Redis commands: those of the person's own updates, and those that the workers
send because of them. They are counted in memory, so an update that is refused costs no command.
"""

import hmac
from collections import OrderedDict
from contextlib import suppress
from dataclasses import dataclass, field

from lama_bot.handlers.gates.quiet_counts import QuietCounts
from lama_bot.handlers.updates import Origin
from lama_bot.outside import monotonic
from lama_bot.store.link import meter
from lama_bot.store.link.connection import Unavailable
from lama_bot.store.spending import StoredSpending
from lama_bot.tables.model import DAY, MINUTE

PER_MINUTE = 80  # Actions of any kind but moves.
PER_DAY = 37_000  # Commands. After that, only legal moves and erasure are served.
PER_DAY_WITH_MOVES = 42_000  # After that, only the moves that another person is waiting for.
STORE_EVERY = 1000  # Commands. Somebody who costs less is never stored.
USUAL_PRIVATE_RATE = 60
MOST_PEOPLE = 10_000  # In memory. Whoever has been quiet the longest makes way.
SWEEP_SECONDS = 30  # How often a newcomer has the quiet people moved to `QuietCounts`.


@dataclass(slots=True)
class _Window:
    """A counter that resets `seconds` after its first action."""

    seconds: float
    used: int = 0
    ends_at: float = 0

    def add(self, amount: int) -> None:
        if (now := monotonic()) >= self.ends_at:
            self.used, self.ends_at = 0, now + self.seconds
        self.used = max(0, self.used + amount)

    def count(self, now: float) -> int:
        return self.used if now < self.ends_at else 0

    def wait(self, limit: float) -> float:
        return max(0, self.ends_at - monotonic()) if self.used >= limit else 0


@dataclass(slots=True)
class _Use:
    minute: _Window = field(default_factory=lambda: _Window(MINUTE))
    day: _Window = field(default_factory=lambda: _Window(DAY))
    unstored: int = 0  # The part of `day.used` that Redis does not know of.
    warned_by: int | None = None  # The update whose reply told them to wait.
    is_erased: bool = False  # The person erased their data, and has done nothing since.

    def charge(self, commands: int) -> None:
        self.day.add(commands)
        self.unstored = min(self.unstored + commands, self.day.used)

    def is_quiet(self, now: float) -> bool:
        """Whether they are far from both limits, so that only the day's count matters."""
        return now >= self.minute.ends_at and self.day.count(now) < STORE_EVERY


class Allowances:
    def __init__(self, private_rate: float, stored: StoredSpending, secret: str) -> None:
        """The limits grow with `LAMA_RATE_PRIVATE`, the bot's rate limit for one private chat.

        `secret` keeps people's ids out of the stored counts.
        """
        self._scale = max(1, private_rate / USUAL_PRIVATE_RATE)
        self._stored, self._secret = stored, secret.encode()
        self._uses: OrderedDict[int, _Use] = OrderedDict()  # Who was active last comes last.
        self._quiet, self._sweep_at = QuietCounts(), 0.0

    def charge_to(self, origin: Origin) -> None:
        """Have this person pay for the Redis commands of the current task."""

        def charge(commands: int) -> None:
            self._use_of(origin).charge(commands)

        meter.charge_to(lambda: charge)

    def wait(self, origin: Origin) -> float:
        """Seconds until this person may do more. 0 if they may now."""
        use, scale = self._uses.get(_account(origin)) or _Use(), self._scale
        return max(use.minute.wait(scale * PER_MINUTE), use.day.wait(scale * PER_DAY))

    def has_spent_the_day(self, origin: Origin) -> bool:
        use = self._uses.get(_account(origin))
        return use is not None and use.day.wait(self._scale * PER_DAY_WITH_MOVES) > 0

    async def store(self, origin: Origin) -> None:
        """Now and then, add a heavy user's commands to those that other processes counted."""
        use = self._use_of(origin)
        use.charge(0)  # Begins a new day, if the last is over.
        if use.unstored < STORE_EVERY:
            return
        commands, use.unstored = use.unstored, 0
        name = hmac.new(self._secret, b"spent %d" % _account(origin), "sha256").hexdigest()[:20]
        with suppress(Unavailable):
            total, left = await self._stored.add(name, commands, use.day.ends_at - monotonic())
            use.day.used = max(use.day.used, total + use.unstored)
            use.day.ends_at = monotonic() + left

    def begin(self, origin: Origin) -> None:
        """Count an update in the minute's limit before handling, as hundreds may come at once."""
        use = self._use_of(origin)
        if not self.wait(origin):
            use.warned_by, use.is_erased = None, False
        use.minute.add(1)

    def note_move(self, origin: Origin) -> None:
        self._use_of(origin).minute.add(-1)

    def must_warn(self, origin: Origin) -> bool:
        """True for the first refused update since they were last served."""
        use = self._use_of(origin)
        use.warned_by = use.warned_by or origin.update
        return use.warned_by == origin.update

    def note_erasure(self, origin: Origin) -> None:
        self._use_of(origin).is_erased = True

    def is_erased(self, origin: Origin) -> bool:
        return self._use_of(origin).is_erased

    def _use_of(self, origin: Origin) -> _Use:
        account = _account(origin)
        if account not in self._uses:
            self._make_room()
            self._uses[account] = _Use()
            self._uses[account].charge(self._quiet.take(account))
        self._uses.move_to_end(account)
        return self._uses[account]

    def _make_room(self) -> None:
        if (now := monotonic()) >= self._sweep_at:
            self._sweep_at = now + SWEEP_SECONDS
            for account in [account for account, use in self._uses.items() if use.is_quiet(now)]:
                self._quiet.add(account, self._uses.pop(account).day.count(now))
        if len(self._uses) >= MOST_PEOPLE:
            self._uses.popitem(last=False)


def _account(origin: Origin) -> int:
    """Anonymous admins of all groups share one user id, so they are counted by chat."""
    return origin.chat if origin.user.is_anonymous else origin.user.id
