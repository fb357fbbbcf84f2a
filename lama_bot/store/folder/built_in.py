"""The built-in store: commands run in memory, and what they change is written to SQLite.

Each command, script or EXEC is one SQLite transaction. Its reply, and any message that it
publishes, is sent only once that transaction is on the disk.
"""

import time
from collections.abc import Callable
from pathlib import Path

from lama_bot.store.folder import resp
from lama_bot.store.folder.files import BadFolder
from lama_bot.store.folder.memory import Memory, Session, UnsupportedType
from lama_bot.store.folder.resp import Command
from lama_bot.store.folder.sqlite_file import SqliteFile
from lama_bot.store.link.connection import FOLDER_ERROR

Send = Callable[[bytes], None]


class BuiltInStore:
    def __init__(self, path: Path) -> None:
        self._file, self._memory = SqliteFile(path), Memory()
        self._unsent: list[tuple[Send, bytes]] = []
        try:
            for key, entry in self._file.read_all().items():
                self._memory.load(key, entry)
        except BadFolder:
            self.close()
            raise

    def close(self) -> None:
        self._file.close()

    def new_session(self, send: Send) -> Session:
        return Session(self._memory, lambda reply: self._unsent.append((send, reply)))

    def run(self, session: Session, command: Command, send: Send) -> None:
        """Run one command. If the disk refuses it, it changes nothing and gets an error."""
        self._unsent.clear()
        try:
            self._undo_unsaved_changes()
            if command[0].lower() == b"info":
                self._unsent.append((send, self._info()))
            else:
                session.run(command)
            if self._memory.changed:  # A read never writes, so it works when the disk is full.
                self._save()
        except BadFolder as problem:
            send(resp.error(f"{FOLDER_ERROR}{problem}"))
        except UnsupportedType:
            send(resp.error("ERR the built-in store keeps only strings, hashes and sorted sets"))
        else:
            for send_to_client, reply in self._unsent:
                send_to_client(reply)

    def clean_up(self) -> None:
        """Remove expired and erased data from the disk."""
        self._undo_unsaved_changes()
        self._memory.time = time.time()
        self._memory.remove_expired()
        if self._memory.expired_keys:
            self._save()
        self._file.empty_the_log()

    def _save(self) -> None:
        memory = self._memory
        # A key that expired may have been made again since, and must not keep its old fields.
        changed = memory.changed | dict.fromkeys(memory.expired_keys)
        self._file.write(memory.change_of(key, fields) for key, fields in changed.items())
        memory.changed.clear()
        memory.expired_keys.clear()

    def _undo_unsaved_changes(self) -> None:
        """After a save that failed, read the changed keys back from the file."""
        for key in self._memory.changed:
            self._memory.load(key, self._file.read(key))
        self._memory.changed.clear()

    def _info(self) -> bytes:
        return resp.string(b"built_in_store:1\r\nused_memory:%d\r\n" % self._file.size())
