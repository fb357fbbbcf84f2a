"""About how long a game takes."""

from typing import NamedTuple

from engine.game import LIMIT, MIN_SEATS
from lama_bot.tables.model import DAY
from lama_bot.tables.options import ONE_ROUND

# By length: a game's mean number of moves, at two to six seats. The `lengths` benchmark gives them.
MOVES = {
    LIMIT: (86, 130, 161, 173, 177),
    20: (45, 66, 78, 86, 89),
    ONE_ROUND: (14, 21, 31, 41, 46),
}
# This one is assumed, not measured, so the options state it: 10 s of 60, and 4 h of 24.
SHARE_OF_THE_CLOCK = 1 / 6
SOLO_CLOCK = 30  # A solo game has no clock. People are taken to play it as briskly as this.


class Estimate(NamedTuple):
    seconds: float
    seconds_a_move: float  # Of a person. A computer's time is left out.


def estimate(limit: int, clock: float, people: int, computers: int, games: int = 1) -> Estimate:
    """An empty seat of the first two is taken for a person's."""
    people = max(people, MIN_SEATS - computers)
    seats, pace = people + computers, (clock or DAY) * SHARE_OF_THE_CLOCK
    moves = MOVES.get(limit, MOVES[LIMIT])[seats - MIN_SEATS]
    return Estimate(games * moves * people / seats * pace, pace)
