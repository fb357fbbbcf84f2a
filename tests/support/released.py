"""What a release had stored and shown when it was stopped, for this one to start on.

A sample, `format-<number>/evening.json`, holds a finished game, a game in its second round, a lobby
and a solo game, with a backup of the same moment. `format-3/club.json` has the same shape, and
holds what takes days: championships, a game night, daily deals and rematches. Never edit a sample.
"""

import json
from itertools import count
from pathlib import Path

from lama_bot.sandbox import Button, Message
from lama_bot.store import keys
from tests.support.backups import restore
from tests.support.party import Party

SAMPLES = Path(__file__).parents[1] / "store"
LATER_IDS = 6_000_000_000


class ReleasedEvening:
    def __init__(self, host, format, name="evening"):
        self.host, self.telegram = host, host.telegram
        self.sample = json.loads((SAMPLES / f"format-{format}/{name}.json").read_text("utf-8"))

    async def start(self, from_a_backup, **settings):
        host, sample = self.host, self.sample
        await host.stop()
        host.step_clock(sample["time"] + 1 - host.now())
        self._restore_chats()
        if from_a_backup:
            await restore(host.connection, sample["backup"].encode(), host.now())
        else:
            for key, fields in sample["hashes"].items():
                await host.redis.hset(key, mapping=fields)
            for key, value in sample.get("strings", {}).items():
                await host.redis.set(key, value)
            await host.redis.zadd(keys.DUE, sample["due"])
        await host.restart(**settings)
        return self

    def stored(self, table):
        """A table's JSON, as that release wrote it. From format 3, its room with its place."""
        old = json.loads(self.sample["hashes"][keys.of_room(self.sample["tables"][table])]["body"])
        return old["room"] | {"place": old["chat"]["place"]} if "room" in old else old

    def person(self, name):
        return next(person for person in self.telegram.people.values() if person.name == name)

    def group(self, title):
        """Its members, at no table."""
        [group] = [group for group in self.sample["groups"] if group["title"] == title]
        people = [self.telegram.people[id] for id in group["members"]]
        return Party(self.host, people, self.telegram.chats[group["id"]])

    def party(self, table):
        old = self.stored(table)
        people = [self.telegram.people[seat["user"]] for seat in old["seats"] if seat["user"]]
        chat = old.get("chat") or (old["place"]["chat"] if old["place"] else people[0].id)
        party = Party(self.host, people, self.telegram.chats[chat])
        party.id = old["id"]
        return party

    def message(self, chat, label):
        """A copy, as that release left it, whatever has been edited since."""
        for fields in reversed(self.sample["messages"]):
            if fields["chat"] == chat.id and (old := self._message(fields)).button(label):
                old.id = fields["id"]
                return old
        raise LookupError(label)

    def _message(self, fields):
        keyboard = [[Button(*button) for button in row] for row in fields["keyboard"]]
        chat = self.telegram.chats[fields["chat"]]
        return Message(chat, self.telegram.bot, fields["text"], [], keyboard)

    def _restore_chats(self):
        telegram = self.telegram
        for person in self.sample["people"]:
            telegram.ids = iter([person["id"]])
            telegram.person(person["name"], person["language"])
        for group in self.sample["groups"]:
            telegram.ids = iter([-group["id"]])
            telegram.group(group["title"], [telegram.people[id] for id in group["members"]])
        telegram.ids = count(LATER_IDS)
        telegram.updates.ids = count(LATER_IDS)
        for fields in self.sample["messages"]:
            chat = telegram.chats[fields["chat"]]
            chat.message_ids = count(fields["id"])
            chat.post(self._message(fields))
