"""Takes a backup out of its gzip, xz, bz2, zip or tar. A format is recognised by its content."""

import gzip
import io
import json
import re
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from typing import IO, TypeVar, cast

from lama_bot.store.admin import refusals
from lama_bot.store.admin.refusals import BadBackup, OverLimit, cannot_unpack

MB = 2**20
LARGEST_FILE = 200 * MB  # As given, and after each layer is unpacked.
MOST_LAYERS = 4  # A .tar.gz has two.
MOST_MEMBERS = 100  # Files in one archive.
LARGEST_LISTING = 256 * 1024  # A zip's directory, or all of a tar's headers.
LARGEST_TAR_HEADER = 8 * 1024  # The time that `tarfile` needs grows with the square of this size.
MOST_XZ_MEMORY = 66 * MB  # Enough for `xz -9`.
# Size limits alone do not limit time: a crafted file can be very slow and unpack to nothing.
MOST_CPU_SECONDS = 1.5

CHUNK_BYTES = 64 * 1024
_ANY_SIZE = 2**40
_START_BYTES = 512  # Enough to recognise any format.
_ZIP_IS_ENCRYPTED = 1  # A bit of a member's flags.

T = TypeVar("T")
Unpacker = Callable[["_PackedFile"], Iterator[bytes]]


def unpacked(source: IO[bytes]) -> IO[bytes]:
    """Return a temporary file with the innermost content. `source` may be a pipe."""
    file, layers = _saved(_chunks(source)), 0
    deadline = time.thread_time() + MOST_CPU_SECONDS
    while form := _form_of(_start_of(file)):
        with file as packed:
            if isinstance(form, str):
                raise BadBackup(form)
            if (layers := layers + 1) > MOST_LAYERS:
                raise cannot_unpack(f"the file is packed over {MOST_LAYERS} times")
            file = _saved(_with_plain_errors(form(_PackedFile(packed, deadline))))
    return file


def check_file_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise OverLimit(f"a size of over {LARGEST_FILE // MB} MB")


def _chunks(file: IO[bytes] | io.BufferedIOBase) -> Iterator[bytes]:
    return iter(partial(file.read, CHUNK_BYTES), b"")


def _start_of(file: IO[bytes]) -> bytes:
    start = file.read(_START_BYTES)
    file.seek(0)
    return start


def _saved(chunks: Iterable[bytes]) -> IO[bytes]:
    with ExitStack() as on_failure:
        file = _on_disk(tempfile.TemporaryFile)
        on_failure.callback(_discard, file)
        size = 0
        for chunk in chunks:
            check_file_size(size := size + len(chunk))
            _on_disk(partial(file.write, chunk))
        _on_disk(partial(file.seek, 0))  # This also writes what is still buffered.
        on_failure.pop_all()
    return file


def _on_disk(action: Callable[[], T]) -> T:
    try:
        return action()
    except OSError as error:
        raise refusals.no_temporary_file(error) from None


def _discard(file: IO[bytes]) -> None:
    with suppress(OSError):  # Closing writes the buffer, which fails again on a full disk.
        file.close()


def _with_plain_errors(chunks: Iterator[bytes]) -> Iterator[bytes]:
    try:
        yield from chunks
    except BadBackup:
        raise
    except ImportError:
        raise cannot_unpack("this Python was built without support for the file's format") from None
    except Exception:  # For damaged input, the libraries raise errors of many types.
        raise BadBackup(refusals.DAMAGED) from None


class _PackedFile(io.BufferedIOBase):
    """The file that a library unpacks. The libraries have no limits, so each read checks ours."""

    def __init__(self, file: IO[bytes], deadline: float) -> None:
        self._file, self._deadline = file, deadline
        self._largest_read = self._left_to_read = _ANY_SIZE

    @contextmanager
    def listing(self, largest_read: int) -> Iterator[None]:
        """Limit the reading of an archive's headers, which the libraries keep in memory."""
        self._largest_read, self._left_to_read = largest_read, LARGEST_LISTING
        yield
        self._largest_read = self._left_to_read = _ANY_SIZE

    def read(self, size: int | None = -1) -> bytes:
        if time.thread_time() > self._deadline:
            raise cannot_unpack("the file takes too long to unpack")
        allowed = min(self._largest_read, self._left_to_read)
        content = self._file.read(
            size if size is not None and 0 <= size <= allowed else allowed + 1
        )
        if len(content) > allowed:
            raise cannot_unpack("the archive's list of files is too large")
        self._left_to_read -= len(content)
        return content

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        return self._file.seek(offset, whence)

    def seekable(self) -> bool:
        return True


def _gzip(file: _PackedFile) -> Iterator[bytes]:
    with gzip.open(file) as content:
        yield from _chunks(content)


def _bz2(file: _PackedFile) -> Iterator[bytes]:
    import bz2  # Imported late, because some builds of Python lack it.

    with bz2.open(file) as content:
        yield from _chunks(content)


def _xz(file: _PackedFile) -> Iterator[bytes]:
    """`lzma.open` would be shorter, but it has no limit on memory."""
    import lzma  # Imported late, because some builds of Python lack it.

    while packed := file.read(CHUNK_BYTES):  # The file may have several streams.
        if not (packed := packed.lstrip(b"\0")):  # Zeros may follow a stream, as padding.
            continue
        stream = lzma.LZMADecompressor(memlimit=MOST_XZ_MEMORY)
        while not stream.eof:
            if stream.needs_input and not (packed := packed or file.read(CHUNK_BYTES)):
                raise BadBackup(refusals.DAMAGED)
            try:
                yield stream.decompress(packed, CHUNK_BYTES)
            except lzma.LZMAError as error:
                if "Memory usage limit" in str(error):
                    raise cannot_unpack("the xz file needs too much memory") from None
                raise
            packed = b""
        file.seek(-len(stream.unused_data), io.SEEK_CUR)


def _zip(file: _PackedFile) -> Iterator[bytes]:
    with file.listing(largest_read=LARGEST_LISTING):
        archive = zipfile.ZipFile(file)
    members = archive.infolist()
    for member in members:
        if member.flag_bits & _ZIP_IS_ENCRYPTED:
            raise BadBackup(refusals.ENCRYPTED)
        # With any other method, `zipfile` unpacks without a limit on memory.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise cannot_unpack("the zip uses an unusual compression method")
    yield from _only_backup(members, archive.open)


def _tar(file: _PackedFile) -> Iterator[bytes]:
    import tarfile  # Imported late, since few bots ever need it.

    with file.listing(largest_read=LARGEST_TAR_HEADER):
        archive = tarfile.TarFile(fileobj=file)
        members = [member for member in archive if member.isfile()]
    yield from _only_backup(members, lambda member: cast(IO[bytes], archive.extractfile(member)))


def _only_backup(members: list[T], open_member: Callable[[T], IO[bytes]]) -> Iterator[bytes]:
    """Skip the other files, such as notes, and the hidden files that macOS adds."""
    if len(members) > MOST_MEMBERS:
        raise cannot_unpack(f"the archive has over {MOST_MEMBERS} files")
    candidates = []
    for member in members:
        with open_member(member) as content:
            if _may_be_a_backup(content.read(_START_BYTES)):
                candidates.append(member)
    if len(candidates) != 1:
        raise BadBackup(refusals.SEVERAL_INSIDE if candidates else refusals.NO_BACKUP_INSIDE)
    with open_member(candidates[0]) as content:
        yield from _chunks(content)


def _may_be_a_backup(start: bytes) -> bool:
    if form := _form_of(start):
        return callable(form)
    return start.decode(json.detect_encoding(start), "replace").lstrip().startswith("{")


def _not_supported(name: str) -> str:
    return str(cannot_unpack(f"lama-bot cannot open {name} files"))


# How a file starts, and either its unpacker or the reason to refuse it.
_FORMS: dict[bytes, Unpacker | str] = {
    rb".{257}ustar(\0|  \0)": _tar,  # First, because a tar may start with any name.
    rb"\x1f\x8b": _gzip,
    rb"BZh[1-9]": _bz2,
    rb"\xfd7zXZ\0": _xz,
    rb"PK(\x03\x04|\x05\x06)": _zip,
    rb"7z\xbc\xaf": _not_supported("7z"),
    rb"Rar!": _not_supported("RAR"),
    rb"\x28\xb5\x2f\xfd": _not_supported("Zstandard"),
    rb"(\xff\xfe|\xef\xbb\xbf)?\x1f": refusals.MANGLED_GZIP,  # Only gzip's first byte survives.
    rb"(\xff\xfe|\xef\xbb\xbf)?\s*<": refusals.WEB_PAGE,
    rb"\{\\rtf": refusals.RICH_TEXT,
}


def _form_of(start: bytes) -> Unpacker | str | None:
    matching = (form for pattern, form in _FORMS.items() if re.match(pattern, start, re.DOTALL))
    return next(matching, None)
