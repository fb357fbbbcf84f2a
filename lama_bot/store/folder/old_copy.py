"""A folder that was imported into another store. It knows of no later erasure or ban."""

import os
from pathlib import Path

from lama_bot.store.folder import files
from lama_bot.store.folder.files import BadFolder

_NOTE = """\
This folder was imported into another store, so no bot runs on it. Delete the folder once all is
well. If you delete only this file, the folder works again, without any later erasure or ban.
"""


def mark(folder: Path) -> None:
    with files.explained(folder):
        with (folder / files.IMPORTED).open("w") as note:
            note.write(_NOTE)
            note.flush()
            os.fsync(note.fileno())
        files.sync(folder)


def is_marked(folder: Path) -> bool:
    with files.explained(folder):
        return (folder / files.IMPORTED).exists()


def describe(folder: Path) -> str:
    return f"{folder.absolute()} is an old copy, which was imported into another store"


def how_to_use(folder: Path) -> str:
    return (
        f"delete {(folder / files.IMPORTED).absolute()} to use the copy, which brings back "
        "everybody who was erased or banned since"
    )


def refuse(folder: Path) -> None:
    if is_marked(folder):
        raise BadFolder(
            f"{describe(folder)}: keep REDIS_URL set to that store, or export from it, delete the "
            f"folder, and import that backup. If that store is lost, {how_to_use(folder)}"
        )
