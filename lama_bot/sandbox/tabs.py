"""One browser tab on the page: what its person does, and the events that they see."""

import asyncio
import json
from collections.abc import Iterable
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qs, urlsplit

from .chats import Change, Chat, Message
from .crowd import Crowd
from .groups import Group
from .mini_apps import launch_address, launch_data
from .people import Person, Tap
from .wire import Json
from .world import World

LANGUAGES = ("en", "fr", "de", "es", "it", "pt-BR", "ru", "ar")
SHARE = "https://t.me/share/url?"
MAX_NAME = 64
MAX_TEXT = 4096


def language_of(tag: str) -> str:
    code = tag.partition("-")[0].lower()
    return next((known for known in LANGUAGES if known.partition("-")[0] == code), "en")


class Tab:
    def __init__(
        self, world: World, person: Person, group: Group, crowd: Crowd, open_tabs: Iterable["Tab"]
    ) -> None:
        self.events: asyncio.Queue[Json] = asyncio.Queue()
        self._person = person
        self._group = group
        self._crowd = crowd
        self._world = world
        self._chats: dict[str, Chat] = {"group": group, "private": person.private}
        self._open_tabs = open_tabs
        self._waiting: set[asyncio.Task[None]] = set()
        self.show_people()
        self._show_chats()

    def close(self) -> None:
        for task in self._waiting:
            task.cancel()

    def act(self, frame: str) -> None:
        """Do what the browser asks. A request that makes no sense changes nothing."""
        with suppress(ValueError, KeyError):
            match json.loads(frame):
                case {"do": "say", "chat": str(chat), "text": str(text)} if text.strip():
                    self._person.say(self._chats[chat], text[:MAX_TEXT])
                case {"do": "tap", "chat": str(chat), "message": int(number), "data": str(data)}:
                    self._tap(chat, number, data)
                case {"do": "open", "url": str(url)}:
                    self._open(url)
                case {"do": "app", "url": str(url)}:
                    self._open_app(url)
                case {"do": "start"}:
                    plain = f"t.me/{self._world.username}?start"
                    self._person.follow(self._person.private.opened_by or plain)
                case {"do": "menu", "chat": str(chat)}:
                    self._show_menu(chat)
                case {"do": "add", "name": str(name), "language": str(tag)} if name.strip():
                    self._add_person(name.strip()[:MAX_NAME], language_of(tag))
                case {"do": "crowd"}:
                    self._crowd.arrive()
                    self._tell_every_tab()
                    self._emit("show", chat="group")
                case {"do": "speak", "language": str(tag)}:
                    self._person.language = language_of(tag)
                    self._tell_every_tab()

    def on_change(self, change: Change, message: Message) -> None:
        if message.chat in self._chats.values():
            chat = "group" if message.chat is self._group else "private"
            self._emit("message", chat=chat, change=change, message=_describe(message))
        elif change == "send" and message.from_bot and not message.silent:
            self._emit("unread", person=message.chat.id)

    def show_people(self) -> None:
        everybody = self._world.people.values()
        people = [person.user for person in everybody if person not in self._crowd.people]
        descriptions = self._world.menus.descriptions
        about = descriptions.get(self._person.language or "") or descriptions.get("", "")
        me, bot, scripted = self._person.user, self._world.bot, len(self._crowd.people)
        self._emit(
            "people",
            me=me,
            people=people,
            scripted=scripted,
            bot=bot,
            about=about,
            app=self._world.main_app,
        )

    def _show_chats(self) -> None:
        messages = {name: list(map(_describe, chat.messages)) for name, chat in self._chats.items()}
        started = self._person.private.started
        self._emit("chats", title=self._group.title, started=started, messages=messages)

    def _show_menu(self, chat: str) -> None:
        person = self._person
        is_admin = self._group.status(person.id) == "administrator"
        commands = self._world.menus.shown(
            self._chats[chat].id, person.id, person.language or "", is_admin
        )
        self._emit("menu", chat=chat, commands=commands)

    def _tap(self, chat: str, message_id: int, data: str) -> None:
        if message := self._chats[chat].message(message_id):
            tap = self._person.press_nowait(message, data)
            task = asyncio.create_task(self._show_answer(chat, tap))
            self._waiting.add(task)
            task.add_done_callback(self._waiting.discard)

    async def _show_answer(self, chat: str, tap: Tap) -> None:
        shown: Json = {}
        with suppress(TimeoutError):
            answer = await tap.wait(self._world.answer_seconds)
            shown = {"text": answer.text, "alert": answer.alert}
            if answer.url:
                self._open(answer.url)
        self._emit("answer", chat=chat, message=tap.message.id, **shown)

    def _open(self, url: str) -> None:
        if url.startswith(SHARE):  # Telegram would ask for a chat, and there is only one.
            shared = parse_qs(urlsplit(url).query)
            self._person.say(self._group, " ".join(shared.get("text", []) + shared["url"]))
            self._emit("show", chat="group")
        if not (link := self._world.read_link(url)):
            return
        kind, payload = link
        if kind == "startapp" and self._world.main_app:
            self._open_app(self._world.main_app, payload)
            return
        if kind == "start" and not self._person.private.started:
            self._person.private.opened_by = url
        else:
            self._person.follow(url, self._group)
        self._emit("show", chat="group" if kind == "startgroup" else "private")

    def _open_app(self, page: str, start: str | None = None) -> None:
        if page.startswith(self._world.main_app or "https://"):
            data = launch_data(self._world, self._person, start)
            self._emit("app", url=launch_address(page, data))

    def _add_person(self, name: str, language: str) -> None:
        person = self._world.person(name, language, started=False)
        self._group.join(person)
        self._tell_every_tab()
        self._emit("become", person=person.id)

    def _tell_every_tab(self) -> None:
        for tab in self._open_tabs:
            tab.show_people()

    def _emit(self, event: str, **details: Any) -> None:
        self.events.put_nowait({"event": event, **details})


def _describe(message: Message) -> Json:
    return {
        "id": message.id,
        "sender": message.sender,
        "date": message.date,
        "silent": message.silent,
        "text": message.text,
        "entities": [entity.to_json() for entity in message.entities],
        "keyboard": [[button.to_json() for button in row] for row in message.keyboard],
        "photo": f"/photos/{message.chat.id}/{message.id}" if message.photo else None,
    }
