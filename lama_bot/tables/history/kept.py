"""A game that has ended, kept small so that its players can look back on it."""

from pydantic import Field

from engine.codes import decode
from lama_bot.tables.clock import DAY
from lama_bot.tables.history.holders import SeatHolder
from lama_bot.tables.history.journal import code_of
from lama_bot.tables.history.record import GameRecord
from lama_bot.tables.model import Document

LIFE = 30 * DAY
MOST_BYTES = 1800  # Of JSON, which leaves room for its key and for Redis's own bytes within 2 KB.
MOST_A_PERSON = 50  # Erasing a person reads every game that names them.


class KeptGame(Document):
    id: str  # Its table's.
    ended_at: int
    title: str | None  # Its group's.
    finished: bool
    scores: tuple[int, ...]
    winners: list[int]  # The seats that the records gave a win.
    stints: list[SeatHolder]
    code: str | None = Field(repr=False)  # None if not all of its moves are known, or fit.
    made_for: str = "0"  # In hex, a bit for each move that the clock or a stand-in made.

    @property
    def people(self) -> list[int]:
        return sorted({stint.user for stint in self.stints if stint.user})

    @property
    def fits(self) -> bool:
        return len(self.model_dump_json().encode()) <= MOST_BYTES

    def seat_of(self, user: int) -> int | None:
        """None for somebody whose seat was taken over."""
        last_holders = {stint.seat: stint.user for stint in self.stints}
        return next((seat for seat, holder in last_holders.items() if holder == user), None)

    def chronicle(self) -> GameRecord | None:
        if self.code is None:
            return None
        bits = int(self.made_for, 16)
        made_for = frozenset(n for n in range(bits.bit_length()) if bits >> n & 1)
        return GameRecord(self.id, self.title, True, decode(self.code), self.stints, made_for)


def keep(chronicle: GameRecord, winners: list[int], now: float) -> KeptGame | None:
    """A game of thousands of moves keeps only its result. None if not even that fits."""
    kept = KeptGame(
        id=chronicle.id,
        ended_at=int(now),
        title=chronicle.title,
        finished=bool(chronicle.game.winners),
        scores=chronicle.game.scores,
        winners=winners,
        stints=chronicle.stints,
        code=code_of(chronicle),
        made_for=f"{sum(1 << number for number in chronicle.made_for):x}",
    )
    if not kept.fits:
        kept.code, kept.made_for = None, "0"
    return kept if kept.fits else None
