"""`lama-bot export` and `import`: the backup, to and from a file or a pipe."""

import errno
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO

from tqdm import tqdm

from lama_bot import storage
from lama_bot.admin.ended_games import amend_and_tell
from lama_bot.commands import PIPE
from lama_bot.settings import BadSetup, Settings
from lama_bot.store.admin import backup, census
from lama_bot.store.admin.backup_file import BadBackup
from lama_bot.store.admin.usage import StoredUsage, Usage
from lama_bot.store.folder import files, old_copy, opening
from lama_bot.store.folder.files import FOLDER
from lama_bot.store.link.connection import Connection, Unavailable
from lama_bot.store.outbox import Outbox
from lama_bot.store.sent import Sent
from lama_bot.tables.names import TITLE_WIDTH, tidy

tqdm.monitor_interval = 0  # Its monitor thread would reserve 70 MB of address space.

MOST_NAMED = 10


async def export(settings: Settings, file: str) -> None:
    if not settings.redis_url and not opening.holds_a_store(FOLDER):
        # Otherwise we would create an empty store, and export it over a good backup.
        why = "holds no store" if files.exists(FOLDER) else "is not here"
        raise BadSetup(f"Nothing to export: REDIS_URL is not set, and {FOLDER} {why}")
    try:
        with _draft_of(file) as draft, _bar("Exporting") as progress:
            async with storage.open_store(settings) as connection:
                contents = await backup.export(connection, draft, progress)
                await _count_against_the_quota(connection)
    except OSError as error:
        raise BadSetup(f"{file} cannot be written: {error.strerror}") from None
    except BadBackup as refusal:
        raise BadSetup(f"Nothing was exported: {refusal}") from None
    left_out = f"; unreadable, and left out: {', '.join(contents.unreadable)}"
    summary = contents.summary() + left_out * bool(contents.unreadable)
    print(f"Exported from {storage.name_of_store(settings)}: {summary}", file=sys.stderr)


async def import_(settings: Settings, file: str, overwrite: bool) -> None:
    if file != PIPE and os.path.isdir(file):  # noqa: ASYNC240, PTH112
        await _import_folder(settings, Path(file), overwrite)
    else:
        await _import_file(settings, file, overwrite)


async def _import_folder(settings: Settings, folder: Path, overwrite: bool) -> None:
    """Export a data folder to a temporary file, and import that."""
    _check_importable(settings, folder)
    with opening.without_a_bot(folder), ExitStack() as stack:
        try:
            file = Path(stack.enter_context(tempfile.TemporaryDirectory()), "backup")
            with _draft_of(str(file)) as draft, _bar("Reading") as progress:
                async with opening.connected(folder) as connection:
                    contents = await backup.export(connection, draft, progress)
                    sent = await Outbox(connection).all_sent(time.time())
        except OSError as error:
            raise BadSetup(
                f"Nothing was imported: a temporary file cannot be written ({error.strerror}): "
                "set TMPDIR to a folder with free space"
            ) from None
        except BadBackup as refusal:
            raise BadSetup(f"Nothing was imported: {refusal}") from None
        await _import_file(settings, str(file), overwrite, sent)
        old_copy.mark(folder)
    if contents.unreadable:
        print(f"Unreadable, and left out: {', '.join(contents.unreadable)}", file=sys.stderr)
    print(
        f"{folder} is now an old copy, on which no bot runs. /forgetme does not reach it: delete "
        "it once all is well.",
        file=sys.stderr,
    )


def _check_importable(settings: Settings, folder: Path) -> None:
    if not opening.holds_a_store(folder):
        raise BadSetup(
            f"Nothing was imported: {folder} is a folder with no store in it: name a backup "
            f"file, or a data folder such as {FOLDER}"
        )
    if not settings.redis_url and folder.resolve() == FOLDER.resolve():
        raise BadSetup(
            f"Nothing was imported: REDIS_URL is not set, so the bot already uses {folder}: "
            "set it to the Redis that should get the data"
        )


async def _import_file(
    settings: Settings, file: str, overwrite: bool, sent: Sequence[Sent] = ()
) -> None:
    """`sent` has the latest private replies, which no backup lists, for `/forgetme` to delete."""
    try:
        with _checked(file) as saved, _bar("Importing") as progress:
            saved.draft.sent += sent
            async with storage.open_store(settings) as connection:
                open_rooms = (await census.take(connection)).open_rooms if overwrite else []
                if ending := saved.contents.lacks(open_rooms):
                    titles = ", ".join(
                        tidy(room.title, TITLE_WIDTH, 0) for room in ending[:MOST_NAMED]
                    )
                    print(f"Ending {census.count_of_rooms(len(ending))}: {titles}", file=sys.stderr)
                await backup.restore(connection, saved, amend_and_tell, overwrite, progress)
                if not settings.redis_url:
                    await _check_it_reached_the_disk(connection)
                await _count_against_the_quota(connection)
    except BadBackup as refusal:
        raise BadSetup(f"Nothing was imported: {refusal}") from None
    summary = saved.contents.summary()
    place = storage.name_of_store(settings)
    print(f"Imported into {place}: {summary}. That is {saved.contents.name()}.", file=sys.stderr)


@contextmanager
def _checked(file: str) -> Iterator[backup.Checked]:
    if file == PIPE and sys.stdin.isatty():
        raise BadBackup("name a file, or pipe a backup in")
    with ExitStack() as stack:
        try:
            source = (
                sys.stdin.buffer if file == PIPE else stack.enter_context(Path(file).open("rb"))
            )
            with _bar("Checking") as progress:
                saved = stack.enter_context(backup.checked(source, time.time(), progress))
        except OSError as error:
            raise BadBackup(f"{file} cannot be read: {error.strerror}") from None
        yield saved


@contextmanager
def _draft_of(file: str) -> Iterator[IO[bytes]]:
    """Yield a temporary file that replaces `file` on success. It is private: it holds hands."""
    path = Path(file)
    if path.is_dir():  # Fail early, before any Redis command is spent.
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
    is_stream = file == PIPE or (path.exists() and not path.is_file())
    with tempfile.TemporaryDirectory(dir=None if is_stream else path.parent) as folder:
        draft = Path(folder, "backup")
        draft.touch(mode=0o600)
        with draft.open("r+b") as written:
            yield written
            written.flush()
            os.fsync(written.fileno())
        if is_stream:  # Copy only a complete draft, so that a failed export prints nothing.
            _copy_to_stream(draft, file)
        else:
            draft.replace(path)


def _copy_to_stream(draft: Path, file: str) -> None:
    target = os.dup(sys.stdout.fileno()) if file == PIPE else file
    with draft.open("rb") as source, open(target, "wb") as stream:  # noqa: PTH123
        shutil.copyfileobj(source, stream)


@contextmanager
def _bar(doing: str) -> Iterator[backup.Progress]:
    """A progress bar, shown only in a terminal."""
    with tqdm(desc=doing, unit=" entries", disable=None, leave=False) as bar:

        def show(done: int, size: int) -> None:
            bar.total = size or None
            bar.update(done - bar.n)

        yield show


async def _check_it_reached_the_disk(connection: Connection) -> None:
    """Redis confirms the first write that its disk refuses, and only then reports the fault."""
    try:
        await connection.check()
    except Unavailable as trouble:
        raise Unavailable(f"{trouble}. The backup may not be saved: import it again") from None


async def _count_against_the_quota(connection: Connection) -> None:
    with suppress(Unavailable):  # A Redis that is full can still be exported.
        await StoredUsage(connection).add(time.time(), Usage(commands=connection.meter.spent))
