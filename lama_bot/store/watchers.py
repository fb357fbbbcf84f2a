"""What a page gives to `audience.py`, and what processes tell each other of their pages."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from lama_bot.chats.state import RoomDocument
from lama_bot.store.documents import Stored
from lama_bot.store.seen_turns import Seen
from lama_bot.tables.model import Model


class Reaction(NamedTuple):
    room: str
    user: int
    name: str
    emoji: str


@dataclass(eq=False)
class Watcher:
    """One page's interest in one room. The documents that it is given are read-only."""

    on_save: Callable[[RoomDocument], None]
    on_reaction: Callable[[Reaction], None] = lambda _: None
    on_gone: Callable[[], None] = lambda: None
    player: int | None = None  # Its reader, if the room would otherwise write to their chat.
    is_attended: bool = True  # False once nobody has used the page for a long time.
    latest: Stored[RoomDocument] = field(default_factory=Stored)  # What it was last given.


class Notice(Model):
    """What one process tells the others."""

    sender: str
    is_roll_call: bool = False  # Every process is to list its pages again.
    pages: dict[str, list[int] | None] = {}  # By room: the players. None if nobody watches it.
    saved: str | None = None
    seen: tuple[str, Seen] | None = None  # With its room.
    reaction: Reaction | None = None
