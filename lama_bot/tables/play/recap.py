"""What has happened since a person last chose a move themselves."""

from typing import NamedTuple

from engine import Move
from lama_bot.tables.play.table import Table


class Recap(NamedTuple):
    moves: list[tuple[int, Move]]  # With their seats. Only this round's.
    auto_played: list[Move]  # For this person, in any round.
    is_new_round: bool


def of(table: Table, seat: int) -> Recap:
    history, auto_played = table.game.history, set(table.auto_played)
    not_chosen = auto_played | table.moves_made_for_somebody
    own = [n for n, moved in enumerate(history) if moved.seat == seat]
    chosen = (n for n in reversed(own) if n not in not_chosen)
    first = max(next(chosen, -1) + 1, table.seats[seat].sat_down_at)
    round_began = len(history) - len(table.game.moves)
    return Recap(
        moves=[(moved.seat, moved.move) for moved in history[max(first, round_began) :]],
        auto_played=[history[n].move for n in own if n >= first and n in auto_played],
        is_new_round=first <= round_began,
    )
