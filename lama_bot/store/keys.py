"""What is stored under which key, and for how long.

A document is a hash of a `version` and a JSON `body`; a table's also has `shown` and `worker`.
Scripts never look inside the JSON, since Redis's Lua would round long ids and turn `[]` into `{}`.
"""

from lama_bot.chats.messages import Receipt
from lama_bot.chats.state import RoomDocument
from lama_bot.store.migrations import RankingPart
from lama_bot.tables.access import Access
from lama_bot.tables.history import kept
from lama_bot.tables.history.kept import KeptGame
from lama_bot.tables.model import DAY, HOUR, Document
from lama_bot.tables.people import ENDED_TABLE_LIFE, Group, Person
from lama_bot.tables.records.champions import Champions
from lama_bot.tables.records.daily import DAYS_KEPT, Attempts, DailyRanking
from lama_bot.tables.records.erasures import Erasures
from lama_bot.tables.records.leaderboards import LONGEST_SPAN, Ranking, Standings
from lama_bot.tables.scoreboard import Scoreboard

PREFIX = "lama:"
DUE = f"{PREFIX}due"  # Sorted set: when each table next needs a worker.
WAKE = f"{PREFIX}wake"  # Channel: what has just become due, a new lease holder, or a verdict.
NEW_VERDICT = "verdict"  # A message on WAKE: the owner has changed the access list.
PAGES = f"{PREFIX}pages"  # Channel: which rooms are open on pages, and their saves.
PAGE_CHECK = f"{PREFIX}page-check"  # Channel: the host has opened the page for `doctor --live`.
OUTBOX = f"{PREFIX}replies"  # Hash: replies that wait, and the updates that have been handled.
LEASE = f"{PREFIX}worker"  # String that expires: which process runs the workers.
LAST_LEASE = f"{PREFIX}lease"  # Hash: which process held the lease last.
QUESTION = f"{PREFIX}restore-question:"  # Strings that expire, and that any restore deletes.
UNREADABLE = f"{PREFIX}unreadable:"
HOST = f"{PREFIX}host:"  # This installation's own data, which no backup includes.

BULK = 0  # The due time of bulk work, which runs when nothing else needs the workers.

OPEN_TABLE_LIFE = 30 * DAY
UNREADABLE_LIFE = 30 * DAY
IDLE_LIFE = 365 * DAY
SHORTEST_TABLE_LIFE = 600

BACKED_UP: dict[str, type[Document]] = {
    "table": RoomDocument,
    "access-list": Access,
    "erasures": Erasures,
    "person": Person,
    "group": Group,
    "ranking": Ranking,
    "ranked": RankingPart,
    "standings": Standings,
    "champions": Champions,
    "game": KeptGame,
    "daily-games": Attempts,
    "daily-ranking": DailyRanking,
}
KINDS: dict[str, type[Document]] = BACKED_UP | {"mark": Receipt}
_NAMES = {kind: name for name, kind in KINDS.items()}


def key(kind: type[Document], id: str | int) -> str:
    return f"{PREFIX}{_NAMES[kind]}:{id}"


def of_room(id: str) -> str:
    return key(RoomDocument, id)


def id_of(key: str) -> str:
    return key.removeprefix(PREFIX).partition(":")[2]


def copy_of(key: str) -> str | None:
    """The key of a string copy of a kept game's JSON, so that one MGET can list ten games."""
    return key.replace(":game:", ":game-copy:", 1) if kind_of(key) is KeptGame else None


def kind_of(key: str) -> type[Document] | None:
    return KINDS.get(key.removeprefix(PREFIX).partition(":")[0])


def needs_a_worker(document: Document) -> bool:
    return isinstance(document, RoomDocument)


def at_once(now: float) -> float:
    """A due time that means now, even to a process whose clock is behind."""
    return now - HOUR


def life(document: Document, now: float) -> int:
    """Seconds to keep a document after a save; 0 means no expiry."""
    match document:
        case RoomDocument() if document.room.is_open:
            return OPEN_TABLE_LIFE
        case RoomDocument(room=Scoreboard()):  # It has names, and erasure can no longer find it.
            return SHORTEST_TABLE_LIFE
        case RoomDocument():  # A day after its end, and always long enough to show this change.
            return max(SHORTEST_TABLE_LIFE, round(document.room.since + ENDED_TABLE_LIFE - now))
        case Standings():
            return LONGEST_SPAN
        case KeptGame():
            return max(1, round(document.ended_at + kept.LIFE - now))
        case Attempts() | DailyRanking():
            return max(1, round((max(document.by_day, default=0) + DAYS_KEPT) * DAY - now))
        case Receipt():
            return document.seconds
        case Person() if not (document.stats.games or document.has_settings or document.groups):
            return IDLE_LIFE
        case Group() if not (document.has_settings or document.waiting or document.told):
            return IDLE_LIFE
    return 0
