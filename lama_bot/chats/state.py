"""A room's chat state: where it is shown, how its people are reached, and its open questions."""

from collections.abc import Set
from typing import Any, Literal

from pydantic import Field

from lama_bot.chats.messages import Answer
from lama_bot.chats.questions import Question, still_kept
from lama_bot.tables import waits
from lama_bot.tables.access import Membership
from lama_bot.tables.club.championship import Championship
from lama_bot.tables.lobby import Lobby
from lama_bot.tables.model import Document, Model
from lama_bot.tables.play.table import Table
from lama_bot.tables.room import Ending, Room
from lama_bot.tables.scene import Scene
from lama_bot.tables.scoreboard import Scoreboard
from lama_bot.tables.seats import Seat

GROUP = 0  # The group's key in dicts that are keyed by reader. No person has this id.
DOUBLE_TAP_SECONDS = 0.5
ANSWERS_IN_A_LOBBY = 40
ANSWERS_AT_A_TABLE = 12


class Place(Model):
    """A group, or one of its topics. A game that is played in private chats alone has none."""

    chat: int
    topic: int | None = None
    # In a thread of replies, the message to reply to. Telegram may not find the thread's first.
    anchor: int | None = None
    title: str = ""
    muted: bool = False  # The group does not let the bot write.

    def is_same_as(self, other: "Place | None") -> bool:
        return other is not None and (self.chat, self.topic) == (other.chat, other.topic)

    def move_to(self, chat: int) -> None:
        """Take the group's new id after it has become a supergroup."""
        self.chat = chat
        self.muted = False


class Contact(Model):
    """How one person of a room is reached."""

    language: str = ""
    tag: str = ""  # The language of their Telegram app, when it last gave one.
    words_only: bool = False  # For a screen reader: each turn is one new message, never edited.
    reachable: bool = True  # Their hand goes to their private chat.
    group_only: bool = False  # They chose to play with no private chat.
    in_group: bool = False  # Their last move came from the group's message.
    has_keypad: bool = False  # They have used the group's buttons, and not moved elsewhere since.
    thread: int | None = None  # The private chat's topic where they asked for it. 0 is no topic.
    newcomer: bool = False  # Until their first move, their hand explains the game.
    is_learning: bool = False  # It is their first game, so the card table points things out.
    gets_result: bool = False  # The result is sent to their private chat.
    left_page: bool = False  # They went on in a chat, although their page is still open.
    saw_the_end: bool = False  # On a page. Their chat gets no new message about it.
    left_group: bool = False  # They have left the group, so no rematch invites them.
    called_for: str = ""  # The name of the present wait, once a call for it is to be sent.
    # These two fields show which game a typed move is for.
    shown_at: float = 0  # When they were last sent a new message of this room.
    touched_at: float = 0  # When they last joined, moved or tapped here.
    # These three fields distinguish a new move from a repeat of the person's last move.
    moved_at: float = 0
    last_update: int = 0
    last_typed: int = 0  # The id of the message that was their last typed move.

    def carried_over(self) -> "Contact":
        """What stays true of this person at their next table."""
        lasting = {"language", "tag", "reachable", "group_only", "words_only"}
        return Contact(**self.model_dump(include=lasting))

    def play_in_group(self) -> None:
        self.group_only = True
        self.reachable = False

    def play_in_private(self) -> None:
        self.group_only = False
        self.reachable = True


class TurnNotes(Model):
    """What has been said and asked during this turn. The next turn starts with none."""

    is_unreached: bool = False  # The others are told that the player cannot be called.
    warned_at: float | None = None  # When the player was warned that the turn ends soon.
    fold_asked_at: float | None = None
    stop_asked: bool = False  # The other players were asked whether to stop.


class LobbyNews(Model):
    """The latest person to join a lobby, or to leave it."""

    seat: Seat
    has_joined: bool


class LeftOut(Model):
    """Somebody whom the deal left out."""

    seat: Seat
    why: Literal["busy", "not-there"]  # Names the message `left-out-<why>`.


class PlanChange(Model):
    """The latest change to a planned game, which the people who signed up are told of."""

    what: Literal["fixed", "moved", "changed"]
    option: str = ""  # The option that was changed, if it was one.
    number: int = 0  # Counts the changes.
    told: list[int] = []  # Who had joined by then, apart from whoever made the change.


class ChatState(Model):
    place: Place | None = None
    thread: int | None = None  # The topic of the private chat where a solo game is played.
    contacts: dict[int, Contact] = {}  # By user.

    resends: dict[int, int] = {}  # By reader: how often their message had to be sent anew.
    reposted_at: float = 0  # When the group's message last came to the bottom of its chat.
    menus: dict[int, str] = {}  # By reader: which menu of the lobby's options is open.
    lobby_news: LobbyNews | None = None
    plan_change: PlanChange | None = None
    left_out: dict[int, LeftOut] = {}  # By user.
    scoreboard: str | None = None  # The id of the scoreboard that shows this table in its group.

    is_from_a_night: bool = False  # Then its first round gives way to games that are under way.
    turn: TurnNotes = TurnNotes()
    start_asked_at: float | None = None  # When Start asked to confirm a deal with people missing.
    questions: list[Question] = []  # The oldest first.
    answers: dict[int, Answer] = Field(default={}, repr=False)  # Tap answers, by update id.

    # Who has this room open on a page, and has used it lately. Not stored: see `store/audience.py`.
    open_pages: frozenset[int] = Field(default=frozenset(), exclude=True)

    @property
    def shown_in_group(self) -> bool:
        return self.place is not None and not self.place.muted

    def contact(self, user: int | None) -> Contact:
        """Return a person's contact. A computer or an unknown person gets a blank, unstored one."""
        return self.contacts.get(user or GROUP) or Contact()

    def is_on_page(self, user: int | None) -> bool:
        """Whether this person follows the room on a page, so that their chat is left alone."""
        return user in self.open_pages and not self.contact(user).left_page

    def note_where(self, user: int, on_page: bool) -> None:
        """This person has just acted on a page, or in a chat."""
        self.contact(user).left_page = not on_page and user in self.open_pages

    def follows_in_group(self, user: int | None) -> bool:
        """Whether this person watches the group's message rather than their hand."""
        contact = self.contact(user)
        chose_the_group = contact.in_group or contact.group_only
        return chose_the_group and self.shown_in_group and not self.is_on_page(user)

    def is_played_in_group(self, table: Table) -> bool:
        """Whether any player needs the card buttons on the group's message."""
        contacts = [
            self.contact(seat.user) for seat in table.players if not self.is_on_page(seat.user)
        ]
        return any(one.has_keypad or one.in_group or not one.reachable for one in contacts)

    def is_played_on_pages(self, room: Room) -> bool:
        """Whether a round is in play, and nobody who plays it needs a chat."""
        if not (self.open_pages and room.is_in_a_round):
            return False
        users = [seat.user for seat in room.players]
        return all(self.is_on_page(user) and not self.contact(user).called_for for user in users)

    def thread_of(self, user: int) -> int | None:
        """The topic of this person's private chat where their messages go."""
        asked_in = self.contact(user).thread
        return self.thread if asked_in is None else asked_in or None

    def can_be_called(self, user: int | None) -> bool:
        """By a message in their private chat, or else by a mention in the group."""
        return self.contact(user).reachable or self.shown_in_group

    def may_know(self, user: int) -> bool:
        """Whether this person has any way to learn what happens here."""
        return self.contact(user).reachable or self.place is not None or user in self.open_pages

    def send_anew(self, user: int | None, now: float, even_on_page: bool = False) -> None:
        """Mark a person's message to be replaced by a new one.

        A new message comes at the bottom of its chat and makes a sound. An edit does neither.
        """
        if user is not None and (even_on_page or not self.is_on_page(user)):
            self.resends[user] = self.resends.get(user, 0) + 1
            self.contact(user).shown_at = now

    def send_again(self, room: Room, user: int, now: float) -> None:
        """Like `send_anew`, but a championship writes only to those whom it has told to wait."""
        if user in self.resends or not isinstance(room, Championship):
            self.send_anew(user, now)

    def resend_hand(self, user: int, now: float) -> None:
        """Send the hand again. The person asked for it, so assume their private chat works."""
        self.contact(user).play_in_private()
        self.tell_in_chat(user, now)

    def tell_in_chat(self, user: int, now: float) -> None:
        """Send a new message, and keep it up to date although a page may still be open."""
        self.note_where(user, on_page=False)
        self.send_anew(user, now)

    def repost(self, now: float) -> None:
        """Bring the group's message to the bottom of its chat."""
        self.resends[GROUP] = self.resends.get(GROUP, 0) + 1
        self.reposted_at = now

    def set_muted(self, muted: bool) -> None:
        if self.place:
            self.place.muted = muted


class RoomDocument(Document):
    """A room and its chat state. They are stored together, so one save changes both."""

    format: int = 4
    id: str
    room: Lobby | Table | Scoreboard | Championship = Field(discriminator="kind")
    chat: ChatState

    @property
    def people(self) -> set[int]:
        """Everybody whose id is stored here."""
        questions = self.chat.questions
        askers = {user for one in questions for user in (one.asker, one.answered_by) if user}
        return self.room.people.union(askers, self.chat.left_out)

    @property
    def scene(self) -> Scene:
        return local_scene(self.room, self.chat)

    def admits(self, user: int, membership: Membership) -> bool:
        """Whether this person may see a group's room, given what is known of their membership."""
        if membership.is_in:
            return True
        if not self.room.seat_of(user) or self.chat.contact(user).left_group:
            return False
        # People can comment on a channel's post, and so play, without being in its group.
        is_in_comments = bool(self.chat.place and (self.chat.place.topic or 0) < 0)
        return (
            membership is Membership.UNKNOWN
            or (membership is Membership.OUTSIDER and is_in_comments)
            or self.room.ending is Ending.REMOVED  # Then Telegram knows of no member.
        )

    def prune(self) -> None:
        """Remove the chat state of people who are gone, and the oldest answers to taps."""
        room, chat = self.room, self.chat
        if chat.questions:
            chat.questions = still_kept(chat.questions, self.scene)
        for user in list(filter(room.seat_of, chat.left_out)):
            del chat.left_out[user]
        if (news := chat.lobby_news) and news.has_joined and not room.seat_of(news.seat.user or 0):
            chat.lobby_news = None
        if change := chat.plan_change:
            change.told = [user for user in change.told if room.seat_of(user)]
        readers = {seat.user for seat in (*room.seats, *room.invitees)} | {GROUP}
        _keep_only(chat.contacts, self.people)
        _keep_only(chat.resends, readers)
        _keep_only(chat.menus, readers)
        wait = waits.of(room)
        for user, contact in chat.contacts.items():
            if not (wait and contact.called_for == wait.name and user in wait.people):
                contact.called_for = ""
        if isinstance(room, Table) and room.unaware and room.is_open:
            room.unaware = [user for user in room.unaware if not chat.may_know(user)]
        most = ANSWERS_AT_A_TABLE if room.is_dealt else ANSWERS_IN_A_LOBBY
        for update in list(chat.answers)[:-most]:
            del chat.answers[update]


def _keep_only(by_user: dict[int, Any], users: Set[int | None]) -> None:
    for user in list(by_user):
        if user not in users:
            del by_user[user]


def local_scene(room: Room, chat: ChatState) -> Scene:
    """The scene as far as one room shows it: a table does not hold its championship."""
    return Scene(room, chat.place is not None, room if isinstance(room, Championship) else None)


def confirms(asked_at: float | None, now: float) -> bool:
    """True if we asked for confirmation, and this tap is too late to be a double tap."""
    return asked_at is not None and abs(now - asked_at) >= DOUBLE_TAP_SECONDS
