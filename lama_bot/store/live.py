"""The tables that this process's workers attend to, kept in memory.

A move then costs no read: the handler starts from the copy here, the compare-and-set catches a
copy that is stale, and the worker is handed what was saved.
"""

from collections.abc import Callable
from dataclasses import dataclass

from lama_bot.store import formats
from lama_bot.store.documents import Attendant, Stored
from lama_bot.tables.room import Room


@dataclass(slots=True)
class LiveTable:
    latest: Stored[Room]  # Shared with the worker, so never changed in place.
    worker: str  # The ticket that the table's hash holds while this worker attends to it.
    on_change: Callable[[], None]
    in_doubt: bool = False  # Redis may hold something else, now or once a late write lands.
    rider: bytes = b""  # What the chats show, while that waits to be saved with the next change.

    @property
    def attendant(self) -> Attendant:
        return Attendant(self.worker, self.rider)

    def carried(self, attendant: Attendant) -> None:
        if attendant.shown is self.rider:
            self.rider = b""

    def copy(self) -> Stored[Room]:
        document = formats.parse(Room, self.latest.body.known)
        return Stored(document, self.latest.version, self.latest.body)

    def saved(self, stored: Stored[Room]) -> None:
        if stored.document is None:
            self.doubt()
        elif stored.version > self.latest.version:
            self.latest = stored
            self.on_change()

    def doubt(self) -> None:
        self.in_doubt = True
        self.on_change()
