"""Why a backup is refused. Each message is one line, with the cause and then the cure."""

_CHOOSE = "choose a file that `lama-bot export` or /backup made"
_UNPACK = "unpack it yourself, and use the backup that is inside"

NOT_A_BACKUP = f"this is not a lama-bot backup: {_CHOOSE}"
NOT_UNICODE = f"this is not a lama-bot backup, or it was not saved as UTF-8 or UTF-16: {_CHOOSE}"
EMPTY = "the file is empty: copy it again, or make a new backup"
DAMAGED = "the backup is cut short or damaged: copy it again, or use another backup"
TEXT_AFTER_THE_END = (
    "the backup is damaged by text after its end: remove it, or copy the file again"
)
BAD_TIME = "the backup is damaged, as its `taken_at` is no Unix time: use another backup"
TOO_NEW = "the backup is from a newer release: upgrade lama-bot"
WEB_PAGE = "this is a web page, not a backup: download the file itself, not the page that shows it"
RICH_TEXT = "this is an RTF document: use the original backup, or save this one as plain text"
MANGLED_GZIP = (
    "this gzip file was damaged by being saved as text, as PowerShell's > does: "
    "copy the original again, or make a new one with `lama-bot export backup.json`"
)
ENCRYPTED = f"the zip has a password: {_UNPACK}"
NO_BACKUP_INSIDE = f"the archive holds no backup: {_CHOOSE}"
SEVERAL_INSIDE = "the archive holds several files that may be backups: unpack it, and choose one"


class BadBackup(Exception):
    """The file is refused, and nothing has changed."""


class OverLimit(Exception):
    """The message says what is too much, such as "over 300,000 entries"."""


def cannot_unpack(cause: str) -> BadBackup:
    return BadBackup(f"{cause}: {_UNPACK}")


def too_much_to_read(excess: OverLimit) -> BadBackup:
    return BadBackup(f"the file has {excess}, which no backup has: {_CHOOSE}")


def too_much_to_write(excess: OverLimit) -> BadBackup:
    return BadBackup(f"a backup cannot have {excess}: use your Redis provider's backups")


def no_temporary_file(error: OSError) -> BadBackup:
    return BadBackup(
        f"a temporary copy cannot be written ({error.strerror}): "
        "free some disk space, or set TMPDIR to another folder"
    )
