"""A person with a Telegram app: they type, tap buttons and follow links."""

import asyncio
from dataclasses import dataclass, field
from typing import Literal

from . import markup
from .chats import Chat, Message, Watcher
from .clock import monotonic
from .groups import CHANNEL, Group
from .private import PrivateChat
from .service import Service
from .users import User
from .wire import Json

Sent = Literal["whole", "id", "nothing"]
ANONYMOUS_ADMIN = {"id": 1087968824, "is_bot": True, "first_name": "Group"}
CHANNEL_POSTER = {"id": 136817688, "is_bot": True, "first_name": "Channel"}


@dataclass(frozen=True, slots=True)
class Answer:
    """The bot's answer to a tap: a toast, an alert, a link to open, or nothing to see."""

    text: str = ""
    alert: bool = False
    url: str | None = None


@dataclass(slots=True, eq=False)
class Tap:
    """One press of a button. `attempts` also holds the answers that came twice or too late."""

    person: User
    message: Message = field(repr=False)
    data: str
    time: float = field(default_factory=monotonic)
    answer: Answer | None = None
    attempts: list[Answer] = field(default_factory=list, repr=False)
    answered: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    async def wait(self, timeout: float = 10) -> Answer:
        try:
            async with asyncio.timeout(timeout):
                await self.answered.wait()
        except TimeoutError:
            transcript = self.message.chat.transcript()
            raise TimeoutError(f"No answer in {timeout} s to {self}.\n{transcript}") from None
        assert self.answer
        return self.answer


class Person(User):
    def __init__(
        self,
        world: Service,
        onlookers: list[Watcher],
        taps: dict[str, Tap],
        name: str,
        language: str | None,
        started: bool,
    ) -> None:
        """`taps` has everybody's, by the id that the bot answers to."""
        super().__init__(next(world.ids), name, language)
        self.world = world
        self.private = PrivateChat(world, onlookers, self, started)
        self._taps = taps

    def __repr__(self) -> str:
        return f"<Person {self.name!r}>"

    def say(
        self,
        chat: Chat,
        text: str,
        topic: int | None = None,
        *,
        anonymous: bool = False,
        as_channel: bool = False,
        age: float = 0,
        html: bool = False,
        forwarded: bool = False,
        reply_to: Message | None = None,
        file: bytes | None = None,
    ) -> Message:
        """Write in a chat. In a group the bot hears only commands, as in privacy mode."""
        message = Message(chat, self.user, *markup.parse(text, "HTML" if html else ""), topic=topic)
        message.reply_to = reply_to
        message.upload = None if file is None else self.world.keep_file(file)
        message.date -= int(age)
        if anonymous:
            message.sender, message.extra = ANONYMOUS_ADMIN, {"sender_chat": chat.to_json()}
        elif as_channel:
            message.sender, message.extra = CHANNEL_POSTER, {"sender_chat": CHANNEL}
        if forwarded:
            origin = {"type": "hidden_user", "sender_user_name": "Somebody", "date": message.date}
            message.extra |= {"forward_origin": origin}
        if chat is self.private:
            self.private.started = True
            self.unblock()
        if chat.passes_on(message):
            chat.report(message)
        return chat.post(message)

    async def tap(
        self, chat: Chat, label: str, *, follow: bool = True, timeout: float = 10
    ) -> Answer:
        """Tap the newest button whose label contains this one, waiting for it to show."""
        button = None
        while not button:  # An edit may take it away before this task wakes.
            message = await chat.until(lambda message: message.button(label), timeout)
            button = message.button(label)
        if button.data:
            return await self.press(message, button.data, follow=follow, timeout=timeout)
        return self._receive(Answer(url=button.url), follow)

    async def press(
        self, message: Message, data: str | None, *, follow: bool = True, timeout: float = 10
    ) -> Answer:
        """Send any data as a tap on a message, and wait for the answer."""
        return self._receive(await self.press_nowait(message, data).wait(timeout), follow)

    def press_nowait(self, message: Message, data: str | None, sent: Sent = "whole") -> Tap:
        """`sent` is how much of the message Telegram passes on with the tap."""
        if data is None:
            raise ValueError("This button has no data to send.")
        tap, query_id = Tap(self, message, data), str(next(self.world.ids))
        self._taps[query_id] = tap
        query: Json = {
            "id": query_id,
            "from": self.user,
            "chat_instance": str(message.chat.id),
            "data": data,
        }
        if sent == "whole":
            query["message"] = message.to_json()
        elif sent == "id":
            query["message"] = {"message_id": message.id, "chat": message.posted_in, "date": 0}
        else:
            query["inline_message_id"] = f"inline-{message.id}"
        self.world.updates.add("callback_query", self.id, query)
        return tap

    def follow(self, url: str, group: Group | None = None) -> None:
        """Open a link to the bot and press Start. A `startgroup` link needs the group picked."""
        match self.world.read_link(url):
            case ("start", payload):
                self.say(self.private, f"/start {payload}")
            case ("startgroup", payload) if group:
                if not group.has_bot:
                    group.add_bot(self)
                self.say(group, f"/start@{self.world.username} {payload}")

    def allow_writing(self) -> None:
        """Agree to a Mini App's request that the bot may write."""
        self.private.started = True
        message = Message(self.private, self.user, "", [])
        message.extra = {"write_access_allowed": {"from_request": True}}
        self.private.report(message)

    def block(self, *, announce: bool = True) -> None:
        self._set_blocked(True, announce)

    def unblock(self, *, announce: bool = True) -> None:
        self._set_blocked(False, announce)

    def _set_blocked(self, blocked: bool, announce: bool) -> None:
        if blocked == self.private.blocked:
            return
        before = self.private.member(self.world.bot)
        self.private.blocked = blocked
        if announce:
            self.private.report_bot_status(self.user, before)

    def _receive(self, answer: Answer, follow: bool) -> Answer:
        if follow and answer.url:
            self.follow(answer.url)
        return answer
