"""Who had which seat, and from when."""

from typing import Self

from lama_bot.tables.model import Model
from lama_bot.tables.seats import Presence, Seat


class SeatHolder(Model):
    """Somebody's time in a seat. It lasts until the seat's next stint starts."""

    seat: int
    start: int = 0  # How many moves the game had by then.
    user: int | None = None  # None for a computer, and for somebody who had their data erased.
    name: str
    twin: int = 1
    computer: bool = False

    @classmethod
    def of(cls, index: int, seat: Seat) -> Self:
        return cls(
            seat=index,
            start=seat.sat_down_at,
            user=seat.user,
            name=seat.name,
            twin=seat.twin,
            computer=seat.presence is Presence.COMPUTER,
        )


def erase(stints: list[SeatHolder], user: int) -> None:
    for stint in stints:
        if stint.user == user:
            stint.user, stint.name = None, ""
