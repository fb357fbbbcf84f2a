"""What is kept about a person, and about a group, from one game to the next."""

from collections.abc import Container
from itertools import count

from lama_bot.tables.model import DAY, Document, Model
from lama_bot.tables.options import Options
from lama_bot.tables.records.result import Placing

ENDED_TABLE_LIFE = DAY
ABANDONS_ALLOWED = {60: 3, 600: 15}  # Seconds: how many lobbies a person may abandon in that time.
# Erasing a person reads every document that names them, so each of their lists has a limit.
MOST_OPEN_TABLES = 30
MOST_PAST_TABLES = 30
MOST_GROUPS = 200
MOST_WAITING = 1000  # People who asked to be notified of one group's next lobby.
FALSE_STARTS_ALLOWED = 3
NAMES_KEPT = 200


class Tally(Model):
    games: int = 0
    wins: int = 0


class Stats(Tally):
    finished: int = 0  # The games that were played to the end, whose points count.
    points: int = 0
    went_out: int = 0
    streak: int = 0
    best_streak: int = 0
    # Games from before these two were counted (format 1) are only in the totals.
    solo: Tally = Tally()
    at_tables: Tally = Tally()

    def add(self, placing: Placing, solo: bool) -> None:
        for tally in (self, self.solo if solo else self.at_tables):
            tally.games += 1
            tally.wins += placing.won
        self.went_out += placing.went_out
        self.streak = self.streak + 1 if placing.won else 0
        self.best_streak = max(self.best_streak, self.streak)
        if placing.points is not None:
            self.finished += 1
            self.points += placing.points


class Person(Document):
    id: int
    language: str | None = None  # Their own choice, above Telegram's.
    taught: bool = False  # Has finished a solo game.
    tips: bool | None = None  # Their own choice. Without one, a first solo game has them.
    words_only: bool = False
    came_as_guest: bool = False  # Then having played does not let them in: see `access.role`.
    stats: Stats = Stats()
    abandoned: list[int] = []  # When the latest lobbies that they opened closed without a game.
    feats: list[str] = []  # As text, since a later release may know more of them.
    # Everywhere that names them, so that they can be erased.
    tables: list[str] = []
    past_tables: dict[str, float] = {}  # With the time of their end.
    groups: list[int] = []  # The one that they joined first comes first.
    kept_games: dict[str, int] = {}  # With the time of their end, the oldest first.

    @property
    def wants_tips(self) -> bool:
        return not self.taught if self.tips is None else self.tips

    @property
    def has_settings(self) -> bool:
        return bool(self.language) or self.tips is not None or self.words_only

    def sit_at(self, table: str) -> None:
        if table not in self.tables:
            self.tables.append(table)

    def get_up_from(self, table: str, now: float) -> None:
        self.tables = [other for other in self.tables if other != table]
        recent = now - 2 * ENDED_TABLE_LIFE
        self.past_tables = {id: at for id, at in self.past_tables.items() if at > recent}
        self.past_tables.pop(table, None)
        self.past_tables[table] = now

    def belong_to(self, chat: int) -> None:
        if chat not in self.groups:
            self.groups.append(chat)

    def note_abandoned(self, now: float) -> None:
        self.abandoned = [*self.abandoned, int(now)][-max(ABANDONS_ALLOWED.values()) :]

    def keeps_abandoning(self, now: float) -> bool:
        """Opening and leaving lobbies in turn would otherwise post in a group without end."""
        return any(
            sum(now - at < seconds for at in self.abandoned) >= allowed
            for seconds, allowed in ABANDONS_ALLOWED.items()
        )


class Group(Document):
    """A chat where lobbies open. A private chat has one too, for its solo games' options."""

    format: int = 2
    id: int
    moved_to: int | None = None  # Its id since it became a supergroup.
    choices: dict[str, str] = {}  # The options that its players have chosen.
    open: dict[str, int | None] = {}  # Its open lobbies and tables, each with its topic.
    waiting: dict[int, str] = {}  # Who asked to hear of the next table, with their language.
    told: dict[int, str] = {}  # Those of `waiting` who have heard of the lobby that is open.
    false_starts: int = 0  # Lobbies that they heard of, and that closed with no deal.
    language: str | None = None  # Its latest lobby's.
    names: dict[int, tuple[str, int]] = {}  # How its latest players' names look, and their number.

    def open_in(self, topic: int | None) -> list[str]:
        return [id for id, its_topic in self.open.items() if its_topic == topic]

    def move_to(self, new: "Group") -> None:
        new.choices = self.choices | new.choices
        new.waiting = self.waiting | new.waiting
        new.told = self.told | new.told
        new.names = new.names | self.names
        new.open = self.open | new.open
        new.language = new.language or self.language
        self.moved_to = new.id
        self.choices, self.waiting, self.told, self.names, self.open = {}, {}, {}, {}, {}

    def number_of(self, user: int, looks: str) -> int:
        """Return the number that tells this person from others of that name. The first gets 1."""
        known_as, number = self.names.pop(user, ("", 0))
        if known_as != looks or not number:
            taken = {number for name, number in self.names.values() if name == looks}
            number = next(number for number in count(1) if number not in taken)
        self.names[user] = looks, number
        for longest_gone in list(self.names)[:-NAMES_KEPT]:
            del self.names[longest_gone]
        return number

    def start_waiting(self, user: int, language: str) -> None:
        self.waiting[user] = language
        for longest_waiting in list(self.waiting)[:-MOST_WAITING]:
            del self.waiting[longest_waiting]

    def tell_of_lobby(self, banned: Container[int]) -> dict[int, str]:
        """Return who is to hear of a new lobby: nobody, if lobbies keep closing with no deal."""
        if self.false_starts >= FALSE_STARTS_ALLOWED:
            return {}
        to_tell = {user: self.waiting.pop(user) for user in [*self.waiting] if user not in banned}
        self.told |= to_tell
        return to_tell

    def forget_slow_clock(self, options: Options) -> None:
        """A slow clock holds for one game only. The group's next lobby must not inherit it."""
        if options.is_slow and options.with_choices(self.choices).is_slow:
            self.choices.pop("clock", None)

    def note_deal(self) -> None:
        self.told = {}
        self.false_starts = 0

    def note_false_start(self) -> None:
        """A lobby closed with no deal, so those who were notified of it wait for the next."""
        self.false_starts += bool(self.told)
        self.waiting, self.told = self.told | self.waiting, {}

    def stop_waiting(self, user: int) -> None:
        self.waiting.pop(user, None)
        self.told.pop(user, None)
