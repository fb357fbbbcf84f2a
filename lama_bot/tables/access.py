"""Who may play: the owner's verdicts, and the rule that gives each person a role."""

from enum import Enum, StrEnum, auto

from lama_bot.tables.model import Document, Model
from lama_bot.tables.people import Person
from lama_bot.tables.refusals import Why

ALL = "all"
MOST_WAITING = 200


class Verdict(StrEnum):
    ASKED = "asked"  # The owner has not answered yet.
    GUEST = "guest"  # Like ASKED, but the person came by a friend's invitation.
    ALLOWED = "allowed"
    REFUSED = "refused"
    BANNED = "banned"


class Membership(Enum):
    """A person's status in a group."""

    ADMIN = auto()
    MEMBER = auto()
    OUTSIDER = auto()
    BANNED = auto()
    UNKNOWN = auto()  # Telegram guarantees an answer only if the bot is a group admin.

    @property
    def is_in(self) -> bool:
        return self in (Membership.ADMIN, Membership.MEMBER)

    @property
    def refusal(self) -> Why:
        """What to tell somebody who is not known to be in the group."""
        return Why.MEMBERSHIP_UNKNOWN if self is Membership.UNKNOWN else Why.NOT_A_MEMBER


class Role(Enum):
    PLAYER = auto()
    GUEST = auto()  # May join a friend's table, but may not open a table.
    STRANGER = auto()


class Request(Model):
    """A request to play. For a group, `user` is the person who asked on its behalf."""

    chat: int
    title: str
    user: int
    name: str
    language: str


class Access(Document):
    """The access list. It is a single document, so that a process can cache all of it."""

    id: str = ALL
    needs_approval: bool = False  # Whether the latest process had `LAMA_ACCESS=approved`.
    verdicts: dict[int, Verdict] = {}  # By the id of a person or a group.
    before_ban: dict[int, Verdict] = {}  # The verdict that `/unban` restores.
    names: dict[int, str] = {}  # Of those who wait or are kept out, where they are known.
    unsent: dict[int, Request] = {}  # Requests not yet sent to the owner, by the same id.

    @property
    def banned(self) -> set[int]:
        return set(self.having(Verdict.BANNED))

    def having(self, *verdicts: Verdict) -> list[int]:
        return [id for id, verdict in self.verdicts.items() if verdict in verdicts]

    def named(self, *verdicts: Verdict) -> dict[int, str]:
        """The ids with these verdicts, each with its name or else "". The latest is first."""
        return {id: self.names.get(id, "") for id in reversed(self.having(*verdicts))}

    def lets_in_group(self, id: int) -> bool:
        verdict = self.verdicts.get(id)
        return verdict is Verdict.ALLOWED if self.needs_approval else verdict is not Verdict.BANNED

    def record(self, id: int, verdict: Verdict | None, request: Request | None = None) -> None:
        before = self.verdicts.pop(id, None)
        if verdict is not Verdict.BANNED:
            self.before_ban.pop(id, None)
        elif before in (Verdict.ALLOWED, Verdict.GUEST):
            self.before_ban[id] = before
        self.unsent.pop(id, None)
        if verdict:
            self.verdicts[id] = verdict
        if verdict in (None, Verdict.ALLOWED):
            self.names.pop(id, None)
        if request:
            self.unsent[id] = request
            self.names[id] = request.title if id < 0 else request.name
        for unanswered in (Verdict.ASKED, Verdict.GUEST):
            for oldest in self.having(unanswered)[:-MOST_WAITING]:
                self.record(oldest, None)

    def erase_name(self, user: int) -> None:
        self.names.pop(user, None)
        for request in self.unsent.values():
            if request.user == user:
                request.name = ""


def role(verdict: Verdict | None, person: Person, is_in_a_group: bool, is_invited: bool) -> Role:
    """Return a person's role in their private chat, when the owner's approval is needed.

    `is_in_a_group`: is in an allowed group. `is_invited`: has a link to a friend's open room.
    """
    if verdict is Verdict.BANNED:
        return Role.STRANGER
    has_played = person.stats.games or person.tables or person.past_tables or person.groups
    played_before = has_played and not person.came_as_guest and verdict in (None, Verdict.ASKED)
    if verdict is Verdict.ALLOWED or is_in_a_group or played_before:
        return Role.PLAYER
    if person.tables:  # Even somebody who was refused may finish their game.
        return Role.GUEST
    is_guest = verdict is Verdict.GUEST or person.came_as_guest or is_invited
    return Role.GUEST if is_guest and verdict is not Verdict.REFUSED else Role.STRANGER
