"""What anybody may see of a table. Screens get this and a seat's view, never the game."""

from dataclasses import dataclass

from engine import PublicView
from lama_bot.tables.options import Options
from lama_bot.tables.phases import Ending, Phase
from lama_bot.tables.place import Place
from lama_bot.tables.play.log import News
from lama_bot.tables.seats import Guest, Seat


@dataclass(frozen=True, slots=True)
class PublicTable:
    id: str
    place: Place | None
    number: int | None
    solo: bool
    tutored: bool
    options: Options
    phase: Phase
    ending: Ending | None
    seats: list[Seat]
    turn_number: int
    deadline: float | None
    warned: bool
    ranks: list[int]
    conceded: int | None
    is_decided: bool
    leavers: list[Guest]  # Whose seats others have taken over.
    new_feats: dict[int, list[str]]
    news: list[News]  # This round's.
    latest: News | None  # Even if it ended the last round.
    game: PublicView
