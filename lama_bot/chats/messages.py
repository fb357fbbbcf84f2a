"""Messages as values: answers to taps, replies that wait, and what the chats show."""

from typing import NamedTuple

from lama_bot.chats.screen import Screen
from lama_bot.tables.clock import Stopwatch
from lama_bot.tables.history.review import Curve
from lama_bot.tables.model import Document, Model
from lama_bot.tables.refusals import Refusal, Why

ANSWER_UNITS = 200  # Telegram counts UTF-16 units, of which an emoji takes two.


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

    chat: int
    topic: int | None = None
    replaces: int | None = None  # The message to edit, if it is not a new one.
    screen: Screen
    menu_language: str | None = None  # For this chat's command menu. Empty: Telegram's own again.
    is_bulk: bool = False  # One of many that nobody is waiting for, such as a notice.
    goes_first: bool = False  # Before its chat's other replies.
    curve: Curve | None = None  # To send as a chart, with the screen as its caption.
    expires_at: float | None = None


class Receipt(Document):
    """Says for a while that something has been done."""

    seconds: int
    answer: Answer | None = None  # For a tap, which gets the same one if it comes again.


class Posted(Model):
    """A message in a chat."""

    chat: int
    id: int
    has_picture: bool = False
    resends: int = 0  # How many requests to send it again it has met.
    digest: str | None = None  # None while it is not known what the message shows.


class Shown(Document):
    """What the chats show of a table. Saving it never changes the table's version."""

    format: int = 2
    messages: dict[str, Posted] = {}
    done: list[str] = []  # The messages that have reached their last state.
    finals: dict[str, Posted] = {}  # Where those are, in case one must be put right.
    to_delete: list[Posted] = []
    watch: Stopwatch | None = None
    bulk_version: int | None = None  # While the table has this version, nobody is playing at it.

    def doubt(self) -> None:
        for message in self.messages.values():
            message.digest = None
