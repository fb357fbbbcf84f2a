"""Classifies Telegram's errors by what can be done about them."""

from datetime import timedelta
from enum import Enum, auto

from telegram.error import (
    BadRequest,
    ChatMigrated,
    Forbidden,
    InvalidToken,
    RetryAfter,
    TelegramError,
)


class Fault(Enum):
    PASSING = auto()  # Try again. The call may have taken effect.
    FLOOD = auto()  # Wait as long as told.
    UNCHANGED = auto()  # The message already shows this.
    MIGRATED = auto()  # The group has a new id.
    REMOVED = auto()  # The bot is out of the group.
    DELETED = auto()  # The person has deleted their account.
    CLOSED = auto()  # The chat or topic does not let the bot write, for now.
    NO_THREAD = auto()  # The topic is gone, or topics are off. The main chat may still work.
    REJECTED = auto()  # This one call will never work: its message is gone, or it is malformed.

    @property
    def mends_with_time(self) -> bool:
        return self in (Fault.PASSING, Fault.FLOOD)


_SIGNS = {
    Fault.UNCHANGED: ("message is not modified",),
    Fault.PASSING: ("temporary failure",),  # A DNS failure for the webhook's host.
    Fault.NO_THREAD: ("thread not found", "topic_deleted", "topic_id_invalid"),
    Fault.DELETED: ("user is deactivated",),
    Fault.REMOVED: (
        "was kicked",
        "not a member",
        "chat was deleted",
        "chat not found",
        "channel_private",
    ),
    Fault.CLOSED: (
        "rights to send text",
        "no write access",
        "chat_write_forbidden",
        "chat_restricted",
        "chat_send_plain_forbidden",
        "topic_closed",
        "peer_id_invalid",
    ),
}


def fault(error: TelegramError) -> Fault:
    if isinstance(error, RetryAfter):
        return Fault.FLOOD
    if isinstance(error, ChatMigrated):
        return Fault.MIGRATED
    # Beware: in the library, BadRequest is a kind of NetworkError.
    if not isinstance(error, BadRequest | Forbidden):
        return Fault.PASSING
    text = error.message.lower()
    otherwise = Fault.CLOSED if isinstance(error, Forbidden) else Fault.REJECTED
    return next((f for f, signs in _SIGNS.items() if any(s in text for s in signs)), otherwise)


def is_lasting(error: TelegramError) -> bool:
    return isinstance(error, InvalidToken) or not fault(error).mends_with_time


def patience(error: TelegramError, failures: int, longest: float = 30) -> float:
    """Seconds to wait before the next try."""
    if not isinstance(error, RetryAfter):
        return min(0.1 * 2.0 ** min(failures, 10), longest)
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait
