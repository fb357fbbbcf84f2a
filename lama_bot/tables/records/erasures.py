"""Who has been erased, and when. It holds a keyed digest of each id, and never the id."""

from hashlib import blake2b
from typing import NamedTuple

from lama_bot.tables.access import ALL
from lama_bot.tables.model import Document

KEY_BYTES = 16


class Erasure(NamedTuple):
    at: float
    daily_day: int | None = None  # The day of their last daily deal, which has no second try.


class Erasures(Document):
    id: str = ALL
    # By key, then by digest. A backup from another installation brings a key of its own.
    by_key: dict[str, dict[str, Erasure]] = {}

    def latest_of(self, user: int) -> Erasure | None:
        found = (erased.get(_digest(key, user)) for key, erased in self.by_key.items())
        return max(filter(None, found), key=lambda erasure: erasure.at, default=None)

    def add(self, user: int, erasure: Erasure, new_key: str) -> None:
        """`new_key` is used only for the very first erasure."""
        key = next(iter(self.by_key), new_key)
        self.by_key.setdefault(key, {})[_digest(key, user)] = erasure

    def merge(self, other: "Erasures") -> None:
        for key, erased in other.by_key.items():
            own = self.by_key.setdefault(key, {})
            own |= {id: one for id, one in erased.items() if id not in own or own[id].at < one.at}


def _digest(key: str, user: int) -> str:
    return blake2b(b"%d" % user, key=key.encode()[:64], digest_size=10).hexdigest()
