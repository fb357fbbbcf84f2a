"""Moves a private Redis's data into the built-in store, once the server has been uninstalled."""

import logging
from pathlib import Path

from lama_bot.store.folder import append_only, files, sqlite_file
from lama_bot.store.folder.files import BadFolder
from lama_bot.store.folder.memory import Memory, Session, UnsupportedType

log = logging.getLogger(__name__)


def convert(folder: Path, redis_data: Path) -> None:
    """If this is cut off, the next start finds either Redis's data or a complete copy."""
    needs_redis = BadFolder(
        f"{folder.absolute()} holds data that only Redis can read, and no server that reads it "
        "is installed: install redis-server again. After one start with it, you can remove it"
    )
    listed, old = append_only.list_files(folder), folder / files.OLD_REDIS
    if any(map(append_only.is_snapshot, listed)):
        raise needs_redis
    if old.exists():
        raise BadFolder(f"{old.absolute()} is left from an earlier change of store: move it away")

    def check(reply: bytes) -> None:
        if reply.startswith(b"-"):
            raise needs_redis

    memory = Memory()
    memory.expires_keys = False  # A later command may extend an expiry that has passed by now.
    torn = append_only.read(listed, Session(memory, check).run)
    try:
        sqlite_file.create(folder / files.CONVERTED, map(memory.change_of, list(memory)))
    except UnsupportedType:
        raise needs_redis from None
    files.rename(redis_data, old)
    files.rename(folder / files.CONVERTED, folder / files.DATABASE)
    log.warning(
        "The private Redis's server is no longer installed, so its data was moved into the "
        "built-in store%s. Once all is well, delete Redis's own files, %s",
        f", but for an unfinished write of {torn} bytes at its end" if torn else "",
        old.absolute(),
    )
