"""What is kept about a person, and about a group, from one game to the next."""

from collections.abc import Container
from itertools import count

from engine import Level, Move
from lama_bot.tables.model import DAY, Document, Model
from lama_bot.tables.options import Options, is_slow
from lama_bot.tables.records.daily import Streak
from lama_bot.tables.records.result import Placing

ENDED_TABLE_LIFE = DAY
ABANDONS_ALLOWED = {60: 3, 600: 15}  # Seconds: how many lobbies a person may abandon in that time.
# Erasing a person reads every document that names them, so each list of documents has a limit.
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
    finished: int = 0  # Games played to the end. Only these add to `points`.
    points: int = 0
    went_out: int = 0
    streak: int = 0
    best_streak: int = 0
    solo: Tally = Tally()
    at_tables: Tally = Tally()

    unsorted: Tally = Tally()  # Games that are not known to be of either kind.
    by_level: dict[str, Tally] = {}  # Of solo games.

    def add(self, placing: Placing, solo: bool, level: Level | None = None) -> None:
        tallies = [self, self.solo if solo else self.at_tables]
        if solo and level:
            tallies.append(self.by_level.setdefault(level, Tally()))
        for tally in tallies:
            tally.games += 1
            tally.wins += placing.won
        self.went_out += placing.went_out
        self.streak = self.streak + 1 if placing.won else 0
        self.best_streak = max(self.best_streak, self.streak)
        if placing.points is not None:
            self.finished += 1
            self.points += placing.points


class TypedMove(Model):
    """A typed move that waits for its player to say which game it is for."""

    move: Move
    message: int  # The id of the message that they typed.
    turns: dict[str, int]  # By table: the turn that waited for them when they typed it.


class NumberedList(Model):
    """A list of games, from which a typed number chooses."""

    games: list[str]
    at: float  # When it was sent.
    is_answered: bool = False
    is_of_ended_games: bool = False
    typed: TypedMove | None = None


class Person(Document):
    format: int = 2
    id: int
    language: str | None = None  # If chosen, it overrides the person's Telegram language.
    taught: bool = False  # Has finished a solo game.
    tips: bool | None = None  # None if not chosen: tips are shown until they finish a solo game.
    words_only: bool = False
    came_as_guest: bool = False  # If set, past games do not give access: see `access.role`.
    stats: Stats = Stats()
    daily_streak: Streak = Streak()
    championships: int = 0  # How many they have won.
    months_led: dict[str, int] = {}  # By month: in how many groups they lead its standings.
    abandoned: list[int] = []  # When each of their latest lobbies closed without a game.
    feats: list[str] = []
    seen_in: list[int] = []  # The groups where they have used the bot, and that they have not left.
    numbered_list: NumberedList | None = None  # The last that they were sent, in Words only.
    # The documents that name this person, so that the person can be erased from them.
    tables: list[str] = []
    past_tables: dict[str, float] = {}  # When each table ended, by its id.
    groups: list[int] = []  # In the order of joining.
    kept_games: dict[str, int] = {}  # When each game ended, by its id. Oldest first.

    @property
    def wants_tips(self) -> bool:
        return not self.taught if self.tips is None else self.tips

    @property
    def has_settings(self) -> bool:
        return bool(self.language) or self.tips is not None or self.words_only

    def titles(self, this_month: str) -> int:
        months = sum(groups for month, groups in self.months_led.items() if month < this_month)
        return self.championships + months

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

    def note_seen_in(self, chat: int) -> None:
        if chat not in self.seen_in:
            self.seen_in = [*self.seen_in, chat][-MOST_GROUPS:]

    def note_abandoned(self, now: float) -> None:
        self.abandoned = [*self.abandoned, int(now)][-max(ABANDONS_ALLOWED.values()) :]

    def keeps_abandoning(self, now: float) -> bool:
        """Whether they abandon lobbies too often. Each lobby posts a message in the group."""
        return any(
            sum(now - at < seconds for at in self.abandoned) >= allowed
            for seconds, allowed in ABANDONS_ALLOWED.items()
        )


class Group(Document):
    """A chat where lobbies open. A private chat also has a `Group`, for its solo options."""

    format: int = 3
    id: int
    moved_to: int | None = None  # Its id since it became a supergroup.
    choices: dict[str, str] = {}  # The options that its players have chosen.
    slow_clock: str | None = None  # The last clock that they chose, if it is a slow one.
    open: dict[str, int | None] = {}  # Its open lobbies and tables, each with its topic.
    scoreboards: dict[str, int | None] = {}  # Its open scoreboards, each with its topic.
    zone: str | None = None  # Its time zone, such as "Europe/Paris".
    waiting: dict[int, str] = {}  # People to notify of the next lobby, with their language.
    told: dict[int, str] = {}  # People moved from `waiting` when notified of the open lobby.
    false_starts: int = 0  # Lobbies that people were notified of, and that closed with no deal.
    language: str | None = None  # Its first opener's, until its players choose another.
    names: dict[int, tuple[str, int]] = {}  # By recent player: `looks(name)` and `number_of`.

    @property
    def has_settings(self) -> bool:
        return any((self.choices, self.slow_clock, self.zone, self.moved_to))

    def open_in(self, topic: int | None) -> list[str]:
        return [id for id, its_topic in self.open.items() if its_topic == topic]

    def move_to(self, new: "Group") -> None:
        new.choices = self.choices | new.choices
        new.waiting = self.waiting | new.waiting
        new.told = self.told | new.told
        new.names = new.names | self.names
        new.open = self.open | new.open
        new.zone = new.zone or self.zone
        new.slow_clock = new.slow_clock or self.slow_clock
        new.scoreboards, self.scoreboards = self.scoreboards | new.scoreboards, {}
        new.language = self.language or new.language
        self.moved_to = new.id
        self.choices, self.waiting, self.told, self.names, self.open = {}, {}, {}, {}, {}

    def number_of(self, user: int, looks: str) -> int:
        """Return a number, from 1, that distinguishes this person from others of the same name."""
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
        """Return the people to notify of a new lobby: nobody, if lobbies keep closing undealt."""
        if self.false_starts >= FALSE_STARTS_ALLOWED:
            return {}
        to_tell = {user: self.waiting.pop(user) for user in [*self.waiting] if user not in banned}
        self.told |= to_tell
        return to_tell

    def usual_options(self, defaults: Options) -> Options:
        """The options for a new lobby. A slow clock is for one game, unless the host's is slow."""
        options = defaults.with_choices(self.choices)
        options.language = self.choices.get("language") or self.language or options.language
        if self.slow_clock and defaults.is_slow:
            return options.with_choices({"clock": self.slow_clock})
        return options

    def remember(self, choice: dict[str, str]) -> None:
        if "clock" in choice:
            self.slow_clock = choice["clock"] if is_slow(float(choice["clock"])) else None
        if not ("clock" in choice and self.slow_clock):
            self.choices |= choice

    def note_deal(self) -> None:
        self.told = {}
        self.false_starts = 0

    def note_false_start(self) -> None:
        """A lobby closed with no deal: put the people who were notified back in `waiting`."""
        self.false_starts += bool(self.told)
        self.waiting, self.told = self.told | self.waiting, {}

    def stop_waiting(self, user: int) -> None:
        self.waiting.pop(user, None)
        self.told.pop(user, None)
