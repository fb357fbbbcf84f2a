"""How a game that has ended counts for each of its people."""

from typing import NamedTuple

from engine.game import LIMIT
from lama_bot.tables.options import ONE_ROUND
from lama_bot.tables.phases import Ending
from lama_bot.tables.play.table import Table
from lama_bot.tables.seats import Presence, Seat


class Outcome(NamedTuple):
    """One person's game."""

    user: int
    name: str
    twin: int
    rank: int  # 0 for a winner.
    rated: bool
    beaten: float | None  # The share of the other people, a tie as half. None with no others.
    points: int | None  # None unless it had its full length, and they had the seat from the deal.
    went_out: int


class _Entrant(NamedTuple):
    user: int
    seat: Seat
    chair: int | None  # Their seat's number, unless somebody has taken it over.
    rank: int
    has_quit: bool


def outcomes(table: Table) -> list[Outcome]:
    """A game that was not decided counts only for those who had left it, as their loss."""
    entrants = _entrants(table)
    counted = [entrant for entrant in entrants if table.is_decided or entrant.has_quit]
    return [_outcome(table, entrant, entrants) for entrant in counted]


def _entrants(table: Table) -> list[_Entrant]:
    last, ranks = len(table.seats), table.ranks
    entrants = [_Entrant(leaver.user, leaver, None, last, True) for leaver in table.leavers]
    for index, seat in enumerate(table.seats):
        if seat.user:
            has_quit = table.has_quit(index)
            rank = last if has_quit else ranks[index]
            entrants.append(_Entrant(seat.user, seat, index, rank, has_quit))
    return entrants


def _outcome(table: Table, entrant: _Entrant, entrants: list[_Entrant]) -> Outcome:
    game, seat, index = table.game, entrant.seat, entrant.chair
    others = [other.rank for other in entrants if other is not entrant]
    last = len(table.seats)
    others += [last for other in table.seats if _was_erased(other)]  # They had left.
    in_full = table.ending is Ending.FINISHED and game.limit == LIMIT and not seat.took_over
    return Outcome(
        user=entrant.user,
        name=seat.name,
        twin=seat.twin,
        rank=entrant.rank,
        rated=table.is_decided and game.limit != ONE_ROUND and not seat.took_over,
        beaten=_share_beaten(table, entrant.rank, others),
        points=game.scores[index] if in_full and index is not None else None,
        went_out=sum(index is not None and sheet.went_out == index for sheet in game.sheets),
    )


def _share_beaten(table: Table, rank: int, others: list[int]) -> float | None:
    if not others:
        return None
    if not table.is_decided:
        return 0
    beaten = sum(other > rank for other in others) + others.count(rank) / 2
    return beaten / len(others)


def _was_erased(seat: Seat) -> bool:
    return not seat.user and seat.presence is not Presence.COMPUTER
