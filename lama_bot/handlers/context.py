"""What a handler is given: who asks, from where, and the transaction to work in."""

from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass

from telegram.constants import ChatID

from lama_bot.handlers.cooldown import Cooldowns
from lama_bot.handlers.lookups import Lookups, Membership
from lama_bot.handlers.updates import Origin, User
from lama_bot.locales import Voice, supported
from lama_bot.screens import replies
from lama_bot.screens.names import looks, tidy
from lama_bot.screens.plain import plain, spoken
from lama_bot.screens.screen import Screen
from lama_bot.store.delivery import Reply
from lama_bot.store.transaction import Transaction
from lama_bot.tables.options import Options
from lama_bot.tables.people import MOST_OPEN_TABLES, Person
from lama_bot.tables.place import Place
from lama_bot.tables.play.table import Table
from lama_bot.tables.refusals import Answer, Refusal, Why
from lama_bot.tables.room import Room
from lama_bot.tables.seats import Guest, Seat

REPEAT_SECONDS = 5  # The first reply is still in sight, or on its way.
CROWD_SECONDS = 30
REPLIES_ALOUD = 3  # On one subject, in that time. Further askers are answered in private.


@dataclass(slots=True)
class Context:
    bot: str  # Its username.
    defaults: Options
    telegram: Lookups
    cooldowns: Cooldowns
    origin: Origin
    say: Voice
    tx: Transaction
    message: int | None = None  # The one whose button was tapped.
    subject: str = ""  # What is being replied to.
    group_language: str | None = None
    words_only: bool = False
    has_moved: bool = False  # Moves do not count in the allowance.

    @property
    def aloud(self) -> Voice:
        """For what this whole chat reads. `say` is for this person alone."""
        return Voice(self.group_language) if self.group_language else self.say

    @property
    def user(self) -> User:
        return self.origin.user

    @property
    def chat(self) -> int:
        return self.origin.chat

    @property
    def in_private(self) -> bool:
        return self.origin.in_private

    @property
    def now(self) -> float:
        return self.tx.now

    def require_group(self) -> None:
        if self.in_private:
            raise Refusal(Why.GROUP_ONLY)

    def require_private(self) -> None:
        if not self.in_private:
            raise Refusal(Why.PRIVATE_ONLY)

    async def person(self) -> Person:
        if self.user.is_anonymous:
            raise Refusal(Why.ANONYMOUS)
        return await self.tx.person(self.user.id)

    async def guest(self, place: Place | None = None) -> Guest:
        person = await self.person()
        if len(person.tables) >= MOST_OPEN_TABLES:
            await self._require_room_for_a_table(person)
        return Guest(
            user=self.user.id,
            name=self.user.name,
            language=self.say.language,
            tag=self.user.language or "",
            newcomer=not person.stats.games,
            words_only=person.words_only,
            twin=await self._twin_number(place),
        )

    async def find_language(self, room: Room | None = None) -> None:
        """Their own choice, or else Telegram's, the table's and the host's, in that order."""
        if room:
            common: str | None = room.options.language
        else:
            common = None if self.in_private else (await self.tx.group(self.chat)).language
        self.group_language = None if self.in_private else common
        seat = room.seat_of(self.user.id) if room else None
        if seat and self.user.language in (None, seat.tag):  # Which saves a read.
            self.say, self.words_only = Voice(seat.language), seat.words_only
        else:
            person = await self.tx.person(self.user.id)
            self.say = voice(self.user, self.defaults, person.language, common)
            self.words_only = person.words_only
        if seat and room and room.is_open:
            await self._keep_fresh(room, seat)

    async def is_reachable(self) -> bool:
        return self.in_private or await self.telegram.is_reachable()

    async def is_admin(self, place: Place | None) -> bool:
        if place is None:
            return False
        if self.user.is_anonymous:
            return self.user.id == ChatID.ANONYMOUS_ADMIN and self.chat == place.chat
        return await self.telegram.membership(place.chat) is Membership.ADMIN

    async def require_member(self, chat: int, seen_there: bool = False) -> None:
        """Links can be forwarded, so whoever comes from elsewhere is checked with Telegram."""
        if chat == self.chat:
            return
        membership = await self.telegram.membership(chat)
        if membership is Membership.BANNED or (
            membership is Membership.OUTSIDER and not seen_there
        ):
            raise Refusal(Why.NOT_A_MEMBER)

    async def own_rooms(self) -> list[Room]:
        named_in = await self.tx.rooms((await self.person()).tables)
        return [room for room in named_in if room.takes_part(self.user.id)]

    async def solo_game(self) -> Table | None:
        tables = (own for own in await self.own_rooms() if isinstance(own, Table))
        return next((t for t in tables if t.solo and t.thread == self.origin.topic), None)

    async def open_here(self) -> list[Room]:
        """The lobbies and tables of this group or topic."""
        return [] if self.in_private else await self.tx.open_in(self.chat, self.origin.topic)

    async def reply(self, screen: Screen) -> None:
        """A group is spared one person's repeats, and a crowd that all ask the same."""
        if not self.in_private and self.is_repeat(screen.digest):
            return
        if not (self.in_private or screen.keyboard) and await self._is_one_of_a_crowd():
            await self.post(Reply(chat=self.user.id, screen=screen))
        else:
            await self.post(Reply(chat=self.chat, topic=self.origin.topic, screen=screen))

    async def post(self, reply: Reply, say: Voice | None = None) -> None:
        """`say` is its reader's voice, if that is somebody else."""
        is_own = reply.chat == self.user.id
        if reply.chat > 0 and (self.words_only if is_own else await self._wants_words(reply.chat)):
            reply.screen, reply.curve = plain(say or self.say, reply.screen), None
        self.tx.post(reply)

    def worded(self, answer: Answer) -> Answer:
        return answer._replace(text=spoken(self.say, answer.text)) if self.words_only else answer

    def allow_asking_again(self, *rooms: Room) -> None:
        """The next reply is no repeat of one from before a question of theirs was settled."""
        self.subject += str(sum(room.questions_settled for room in rooms))

    def is_repeat(self, request: str) -> bool:
        """Whether this person has just asked for the same, in the same place."""
        same = self.user.id, self.origin.topic, self.subject, request
        return not self.is_first(same, REPEAT_SECONDS)

    def is_first(self, what: Hashable, seconds: float) -> bool:
        """True unless another update of this chat has asked for the same in the last `seconds`."""
        return self.cooldowns.start((self.chat, what), seconds, self.origin.update)

    async def replace_tapped(self, screen: Screen, menu_language: str | None = None) -> None:
        if not self.message:
            raise Refusal(Why.UNKNOWN_BUTTON)
        reply = Reply(
            chat=self.chat,
            topic=self.origin.topic,
            replaces=self.message,
            screen=screen,
            menu_language=menu_language,
        )
        await self.post(reply)

    async def settle(self, text: str, menu_language: str | None = None) -> Answer:
        """Put the outcome in place of the question whose button was tapped."""
        await self.replace_tapped(replies.line(text), menu_language)
        return Answer(text)

    async def _require_room_for_a_table(self, person: Person) -> None:
        """A table that has expired unattended is still on their list."""
        person.tables = [own.id for own in await self.tx.rooms(person.tables)]
        if len(person.tables) >= MOST_OPEN_TABLES:
            raise Refusal(Why.TOO_MANY_TABLES)

    async def _wants_words(self, user: int) -> bool:
        return (await self.tx.person(user)).words_only

    async def _is_one_of_a_crowd(self) -> bool:
        for turn in range(REPLIES_ALOUD):
            if self.is_first(("aloud", self.subject, turn), CROWD_SECONDS):
                return False
        with suppress(Refusal):
            return not self.user.is_anonymous and await self.is_reachable()
        return False

    async def _keep_fresh(self, room: Room, seat: Seat) -> None:
        """Whatever Telegram says of a person or a group may have been missing, or may change."""
        if seat.language != self.say.language:
            seat.language, seat.tag = self.say.language, self.user.language or ""
        if self.user.name and seat.name != self.user.name:
            seat.name, seat.twin = self.user.name, await self._twin_number(room.place)
        if (place := room.place) and place.chat == self.chat and self.origin.title:
            place.title = self.origin.title

    async def _twin_number(self, place: Place | None) -> int:
        if place is None:
            return 1
        group = await self.tx.group(place.chat)
        (await self.person()).belong_to(group.id)
        return group.number_of(self.user.id, looks(tidy(self.user.name)))


def voice(
    user: User, defaults: Options, chosen: str | None = None, common: str | None = None
) -> Voice:
    return Voice(supported(chosen) or supported(user.language) or common or defaults.language)
