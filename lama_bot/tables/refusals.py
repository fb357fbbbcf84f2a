"""What a person is told: an answer, or the reason for a refusal."""

from enum import StrEnum
from typing import NamedTuple

ANSWER_UNITS = 200  # Telegram counts UTF-16 units, of which an emoji takes two.


class Answer(NamedTuple):
    """The private answer to a tap."""

    text: str = ""
    alert: bool = False
    url: str | None = None


class Why(StrEnum):
    """Each value names the message `why-<value>` in the catalogues."""

    ADMINS_ONLY = "admins-only"
    ALREADY_BACK = "already-back"
    ALREADY_PLAYING = "already-playing"
    ALREADY_REPLACED = "already-replaced"
    ALREADY_SEATED = "already-seated"
    ANONYMOUS = "anonymous"
    CANNOT_ASK = "cannot-ask"
    CANNOT_DRAW = "cannot-draw"
    CANNOT_STOP = "cannot-stop"
    DOES_NOT_FIT = "does-not-fit"
    FOLDED = "folded"
    FULL = "full"
    GONE = "gone"
    GROUP_ONLY = "group-only"
    LEAVE_BY_COMMAND = "leave-by-command"
    LOBBIES_FULL = "lobbies-full"
    LOBBY_FULL = "lobby-full"
    MOVES_NOT_KEPT = "moves-not-kept"
    NO_COMPUTER = "no-computer"
    NO_FREE_SEAT = "no-free-seat"
    NO_HAND_YET = "no-hand-yet"
    NO_MOVE = "no-move"
    NO_SEAT_FOR_COMPUTER = "no-seat-for-computer"
    NO_TABLE = "no-table"
    NOT_A_MEMBER = "not-a-member"
    NOT_DEALT = "not-dealt"
    NOT_HELD = "not-held"
    NOT_KEPT = "not-kept"
    NOT_LET_IN = "not-let-in"
    NOT_SEATED = "not-seated"
    NOT_TYPING = "not-typing"
    NOT_YOUR_GAME = "not-your-game"
    NOT_YOUR_QUESTION = "not-your-question"
    NOT_YOUR_TURN = "not-your-turn"
    OLD_BUTTON = "old-button"
    ONLY_A_GUEST = "only-a-guest"
    OPENER_ONLY = "opener-only"
    OTHERS_AWAITED = "others-awaited"
    OVER = "over"
    PAUSED = "paused"
    PLAN_SPENT = "plan-spent"
    PRIVATE_ONLY = "private-only"
    SEAT_TAKEN = "seat-taken"
    SEVERAL_TURNS = "several-turns"
    STAND_IN = "stand-in"
    STARTED = "started"
    STARTED_WITHOUT_YOU = "started-without-you"
    STILL_PLAYING = "still-playing"
    TABLES_FULL = "tables-full"
    TOO_FEW = "too-few"
    TOO_MANY_TABLES = "too-many-tables"
    TOO_SOON = "too-soon"
    TRY_AGAIN = "try-again"
    TYPED_EARLIER = "typed-earlier"
    UNKNOWN_BUTTON = "unknown-button"
    UNKNOWN_COMMAND = "unknown-command"
    UNSEATED = "unseated"


class Refusal(Exception):
    """The request changes nothing, and the person is told why."""

    def __init__(self, why: Why, postscript: Answer | None = None) -> None:
        super().__init__(why)
        self.why = why
        self.postscript = postscript
