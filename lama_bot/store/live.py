"""The tables that this process's workers attend to, kept in memory.

A move then costs no read: the handler starts from the copy here, the compare-and-set catches a
copy that is stale, and the worker is handed what was saved.
"""

from collections.abc import Callable
from dataclasses import dataclass

from lama_bot.chats.state import RoomDocument
from lama_bot.store import formats
from lama_bot.store.documents import OwnWorker, Stored


@dataclass(slots=True)
class LiveTable:
    latest: Stored[RoomDocument]  # Shared with the worker, so never changed in place.
    token: str  # The token that the table's hash holds while this worker attends to it.
    on_change: Callable[[], None]
    in_doubt: bool = False  # Redis may hold something else, now or once a late write lands.
    unsaved_shown: bytes = (
        b""  # What the chats show, while that waits to be saved with the next change.
    )

    @property
    def document(self) -> RoomDocument:
        assert self.latest.document
        return self.latest.document

    @property
    def worker(self) -> OwnWorker:
        return OwnWorker(self.token, self.unsaved_shown)

    def note_shown_saved(self, worker: OwnWorker) -> None:
        if worker.shown is self.unsaved_shown:
            self.unsaved_shown = b""

    def copy(self) -> Stored[RoomDocument]:
        document = formats.parse(RoomDocument, self.latest.body.known)
        return Stored(document, self.latest.version, self.latest.body)

    def saved(self, stored: Stored[RoomDocument]) -> None:
        if stored.document is None:
            self.doubt()
        elif stored.version > self.latest.version:
            self.latest = stored
            self.on_change()

    def doubt(self) -> None:
        self.in_doubt = True
        self.on_change()
