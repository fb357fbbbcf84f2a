"""Message types: screens, answers to taps, queued replies, and records of sent messages.

A screen is written as plain text and escaped here, once, so a name can never become markup.
"""

from collections.abc import Iterable
from hashlib import blake2b
from html import escape
from typing import Literal, NamedTuple

from lama_bot.tables.history.review import Curve
from lama_bot.tables.model import Document, Model
from lama_bot.tables.refusals import Refusal, Why

# Placeholders for < and > in tags. `names.tidy` removes control characters from users' text.
_OPEN, _CLOSE = "\x02", "\x03"

Style = Literal["primary", "success", "danger"]
ANSWER_UNITS = 200  # Telegram counts UTF-16 units, of which an emoji takes two.


class Button(NamedTuple):
    text: str
    callback_data: str | None = None
    url: str | None = None
    style: Style | None = None
    web_app: str | None = None  # The address of a page to open. Only a private chat can have one.


class Screen(NamedTuple):
    html: str
    keyboard: tuple[tuple[Button, ...], ...] = ()

    @property
    def digest(self) -> str:
        buttons = [
            f"{b.text}{b.callback_data or b.url or b.web_app}" for row in self.keyboard for b in row
        ]
        return blake2b("\0".join([self.html, *buttons]).encode(), digest_size=6).hexdigest()


def bold(text: str) -> str:
    return _tag("b", text)


def mention(user: int, name: str) -> str:
    """A mention notifies the person, even in a group that they have muted."""
    return _tag("a", name, f' href="tg://user?id={user}"')


def relative_time(unix: float) -> str:
    """A relative time that Telegram's apps keep up to date. Old apps show the time in UTC."""
    minutes, seconds = divmod(int(unix), 60)
    hours, minutes = divmod(minutes, 60)
    hour = f"{hours % 24:02}:{minutes:02}:{seconds:02} UTC"
    return _tag("tg-time", hour, f' unix="{int(unix)}" format="r"')


def local_time(unix: float, fallback: str) -> str:
    """A weekday, date and time that Telegram's apps show in each reader's own time zone."""
    return _tag("tg-time", fallback, f' unix="{int(unix)}" format="wdt"')


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def copyable(text: str) -> str:
    """Monospace text, which Telegram copies when it is tapped."""
    return _tag("code", text)


def screen(*paragraphs: Iterable[str], keyboard: Iterable[Iterable[Button | None]] = ()) -> Screen:
    """Join paragraphs of lines. Empty lines, paragraphs, buttons and rows are left out."""
    text = "\n\n".join(filter(None, ["\n".join(filter(None, lines)) for lines in paragraphs]))
    html = escape(text, quote=False).replace(_OPEN, "<").replace(_CLOSE, ">")
    rows = [tuple(filter(None, row)) for row in keyboard]
    return Screen(html, tuple(filter(None, rows)))


def _tag(name: str, text: str, attributes: str = "") -> str:
    return f"{_OPEN}{name}{attributes}{_CLOSE}{text}{_OPEN}/{name}{_CLOSE}"


class Answer(NamedTuple):
    """The private answer to a tap."""

    text: str = ""
    alert: bool = False
    url: str | None = None


class Explained(Refusal):
    """A refusal, with a line to add after its reason."""

    def __init__(self, why: Why, postscript: Answer) -> None:
        super().__init__(why)
        self.postscript = postscript


class Reply(Document):
    """A message outside any table, such as the answer to a command, waiting for its budget."""

    format: int = 2
    chat: int
    topic: int | None = None
    replaces: int | None = None  # The id of the message to edit. None sends a new message.
    deletes: bool = False  # Delete the message that it `replaces`, and send nothing.
    quotes: int | None = None  # The id of the message that this one answers.
    screen: Screen
    menu_language: str | None = None  # Sets the chat's command menu language. "" resets it.
    is_bulk: bool = False  # One of many that nobody is waiting for, such as a notice.
    goes_first: bool = False  # Send before the chat's other queued replies.
    is_about_games: bool = True
    deletes_earlier: bool = False  # Also delete this private chat's recent replies about games.
    curve: Curve | None = None  # To send as a chart, with the screen as its caption.
    expires_at: float | None = None


class Receipt(Document):
    """A short-lived record that something was done, so that a repeat is recognised."""

    seconds: int
    answer: Answer | None = None  # A tap's answer, reused if its update is delivered again.


class Posted(Model):
    """A message in a chat."""

    chat: int
    id: int
    has_picture: bool = False
    resends: int = 0  # The value of `ChatState.resends` when it was sent.
    digest: str | None = None  # None while it is not known what the message shows.


class Stopwatch(Model):
    """The clock of one wait, such as a turn. `deadlines.py` runs it."""

    wait: str  # The wait's name.
    started: float
    is_shown: bool = False  # It starts again when the wait is first shown.
    called: list[int] = []
    stopped_after: float | None = None  # Seconds on it when a call left that has not arrived.
    restarted: bool = False
    read_at: float = 0  # When a worker last looked at it.
    resends_before: int = 0  # Of the player's hand, when their turn began.


class Shown(Document):
    """What the chats show of a table. Saving it never changes the table's version."""

    format: int = 3
    messages: dict[str, Posted] = {}
    done: list[str] = []  # The names of messages that need no more edits.
    finals: dict[str, Posted] = {}  # The `done` messages, in case one must be corrected.
    to_delete: list[Posted] = []
    watch: Stopwatch | None = None
    bulk_version: int | None = None  # The table is bulk work while it has this version.

    def forget_contents(self) -> None:
        """Forget what the messages show, so that each is edited again."""
        for message in self.messages.values():
            message.digest = None
