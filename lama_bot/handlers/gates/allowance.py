"""How much one person may do in a minute and in a day. Only a flood reaches either limit.

Each process counts in its own memory, so an update that is refused costs no Redis command.
"""

from dataclasses import dataclass, field
from enum import Enum

from cachetools import TTLCache

from lama_bot.handlers.updates import Origin
from lama_bot.outside import expiring, monotonic
from lama_bot.tables.model import DAY, MINUTE

PER_MINUTE = 80  # Actions of any kind but moves.
PER_DAY = 1200  # In changes. Other activities count for less: see `Activity`.
USUAL_PRIVATE_RATE = 60


class Activity(Enum):
    """What an update did. The value is its weight in the daily limit."""

    MOVE = 0
    GLANCE = 0.1  # It was answered in a pop-up, as My cards and Hint are.
    QUESTION = 0.25  # It was answered with a message or a page, and changed nothing.
    CHANGE = 1


@dataclass(slots=True)
class _Window:
    """A counter that resets `seconds` after its first action."""

    seconds: float
    used: float = 0
    ends_at: float = 0

    def add(self, amount: float) -> None:
        if monotonic() >= self.ends_at:
            self.used, self.ends_at = 0, monotonic() + self.seconds
        self.used = max(0, self.used + amount)

    def wait(self, limit: float) -> float:
        return max(0, self.ends_at - monotonic()) if self.used >= limit else 0


@dataclass(slots=True)
class _Use:
    minute: _Window = field(default_factory=lambda: _Window(MINUTE))
    day: _Window = field(default_factory=lambda: _Window(DAY))
    warned_by: int | None = None  # The update whose reply told them to wait.
    is_erased: bool = False  # The person erased their data, and has done nothing since.


class Allowances:
    def __init__(self, private_rate: float) -> None:
        """The limits grow with `LAMA_RATE_PRIVATE`, the bot's rate limit for one private chat."""
        self._scale = max(1, private_rate / USUAL_PRIVATE_RATE)
        self._uses: TTLCache[int, _Use] = expiring(DAY)

    def wait(self, origin: Origin) -> float:
        """Seconds until this person may do more. 0 if they may now."""
        use, scale = self._use_of(origin), self._scale
        return max(use.minute.wait(scale * PER_MINUTE), use.day.wait(scale * PER_DAY))

    def begin(self, origin: Origin) -> None:
        """Count an update in the minute's limit before handling, as hundreds may come at once."""
        use = self._use_of(origin)
        if not self.wait(origin):
            use.warned_by, use.is_erased = None, False
        use.minute.add(1)

    def end(self, origin: Origin, activity: Activity) -> None:
        use = self._use_of(origin)
        use.day.add(activity.value)
        if activity is Activity.MOVE:
            use.minute.add(-1)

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
        # Anonymous admins of all groups share one user id, so count them by chat.
        who = origin.chat if origin.user.is_anonymous else origin.user.id
        self._uses[who] = use = self._uses.get(who) or _Use()
        return use
