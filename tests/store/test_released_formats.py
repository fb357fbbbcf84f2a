"""What a release stored, and the buttons that it left in chats, must work for ever.

Never edit the files of a released format. A new format gets a folder beside it.
"""

import json
from pathlib import Path

import pytest

from lama_bot.chats.messages import Shown
from lama_bot.chats.state import Contact, RoomDocument
from lama_bot.sandbox import Button, Message
from lama_bot.store import formats, keys
from lama_bot.tables.people import Group
from lama_bot.tables.play.public import PublicTable
from lama_bot.tables.play.table import Table
from tests.support.backups import bodies, export, restore
from tests.support.chatting import saying
from tests.support.waiting import quiet

FOLDER = Path(__file__).with_name("format-1")
STORED = json.loads((FOLDER / "redis.json").read_text("utf-8"))
GAME, ENDED, LOBBY, SOLO = "2a6c6c78be", "37d960bdda", "d88cdea522", "67c1d02c88"
ANA, BEN, CY, ZOE, DEE = 5000000001, 5000000002, 5000000003, 5000000094, 5000000098
CLUB, OTHER_CLUB = -5000000004, -5000000095
# What format 1 kept for a lobby at a table, for a table in a lobby, and for a group in a solo game.
UNUSED = {"coming": {}, "warned": False, "options_open": False, "title": "", "muted": False}
UNUSED |= {"game": None, "tutored": False, "turn": 0, "reminded": False, "fold_asked": False}
UNUSED |= {"news": []}


def holds(new, old):
    """Whether all of `old` is still there. New fields may stand beside it."""
    if isinstance(old, dict):
        return all(name == "format" or holds(new[name], value) for name, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.fixture
async def upgraded(host, telegram):
    """This release, started on what the old one stored a moment ago."""
    await host.stop()
    for user, name in {ANA: "Ana", BEN: "Ben", CY: "Cy", ZOE: "Zoé", DEE: "Dee"}.items():
        telegram.ids = iter([user])
        telegram.person(name)
    for chat in (CLUB, OTHER_CLUB):
        telegram.ids = iter([-chat])
        telegram.group("A club", telegram.people.values(), admins=[telegram.people[ANA]])
    telegram.ids = iter(range(1, 1000))
    for key, fields in STORED["hashes"].items():
        if "since" in (body := json.loads(fields["body"])):
            body["since"] = host.now()
        await host.redis.hset(key, mapping=fields | {"body": json.dumps(body)})
    await host.redis.zadd(keys.DUE, dict.fromkeys(STORED["due"], 0))
    host.start()
    return telegram


def in_the_old_shape(document):
    """Undo the migrations, so that a field which they lose is missed."""
    fields = document.model_dump(mode="json")
    if isinstance(document, Group):
        return fields | {"tables": {str(topic or 0): id for id, topic in document.open.items()}}
    if not isinstance(document, RoomDocument):
        return fields
    room, chat = document.room, document.chat
    fields = fields["chat"] | fields["room"]
    for seat in fields["seats"]:
        seat |= chat.contact(seat["user"]).model_dump()
        seat["edition"] = chat.resends.get(seat["user"], 0)
    fields["edition"] = chat.resends.get(0, 0)
    fields |= fields["place"] or {"chat": room.opener, "topic": chat.thread}
    if isinstance(room, Table):
        reminded = chat.contact(room.on_turn.user).called_for == f"turn {room.turn}"
        fields |= {"reminded": reminded, "news": PublicTable(room).news[-8:]}
        fields["fold_asked"] = chat.turn.fold_asked_at is not None
    else:
        fields |= {"turn": 0, "warned": chat.start_asked_at is not None}
        fields["options_open"] = bool(chat.menus)
    return UNUSED | {"phase": "lobby" if room.is_open else "ended"} | fields


def assert_whole(key, stored, old):
    document = formats.read(keys.kind_of(key), stored)
    if isinstance(document, Group):
        del old["deserted"]  # It was kept for ten minutes' wait, which now falls on a person.
    if isinstance(document, Group) and document.id > 0:
        old = old | {"tables": {}}  # A solo game is found through its player.
    if old.get("game"):
        old = old | {"options_open": False}  # Left over from the lobby, and never read.
    if old.get("reposted_at") == 0:  # It was not known.
        old = old | {"reposted_at": old["since"]}
    for seat in old.get("seats", ()):
        if not seat["user"]:  # A computer's seat had these too.
            seat |= {name: value for name, value in Contact() if name in seat}
    assert holds(json.loads(json.dumps(in_the_old_shape(document))), old), key


def test_every_stored_document_opens_whole():
    for key, fields in STORED["hashes"].items():
        if not keys.kind_of(key):  # A reply that waited, which lived for ten minutes.
            continue
        assert_whole(key, fields["body"].encode(), json.loads(fields["body"]))
        if shown := fields.get("shown"):
            opened = formats.read(Shown, shown.encode())
            old = json.loads(shown)
            assert opened.done == old["done"]
            assert {name: (m.chat, m.id, m.resends) for name, m in opened.messages.items()} == {
                name: (m["chat"], m["id"], m["edition"]) for name, m in old["messages"].items()
            }


async def test_a_backup_is_restored_whole(connection):
    file = (FOLDER / "backup.json").read_bytes()

    await restore(connection, file)

    again = bodies(await export(connection))
    for entry in json.loads(file)["entries"]:
        assert_whole(entry["key"], json.dumps(again.pop(entry["key"])).encode(), entry["body"])
    assert not again


async def test_what_is_due_and_is_no_room_is_dropped_from_the_due_set(upgraded, host):
    await quiet(host)

    assert not [key for key in await host.redis.zrange(keys.DUE, 0, -1) if b"table" not in key]
    assert not await host.redis.keys(f"{keys.UNREADABLE}*")


async def test_buttons_left_in_chats_still_do_what_they_say(upgraded):
    buttons = [
        (BEN, CLUB, f"p:{GAME}", "Your cards: 4️⃣ 6️⃣ 🦙"),
        (BEN, BEN, f"m:{GAME}:3:4", "You played 4️⃣"),
        (BEN, BEN, f"m:{GAME}:1:lama", "moved on"),
        (BEN, BEN, f"m:{GAME}:1:draw", "moved on"),
        (BEN, BEN, f"m:{GAME}:1:fold", "moved on"),
        (CY, CY, f"b:{GAME}", "Welcome back"),
        (DEE, DEE, f"h:{SOLO}", "I would"),
        (BEN, OTHER_CLUB, f"j:{LOBBY}", "You have a seat"),
        (BEN, OTHER_CLUB, f"a:{LOBBY}", "takes a seat"),
        (BEN, OTHER_CLUB, f"x:{LOBBY}", "gets up"),
        (BEN, OTHER_CLUB, f"o:{LOBBY}:1", "options are below"),
        (BEN, OTHER_CLUB, f"c:{LOBBY}:rules:literal", "do not know that button"),
        (BEN, OTHER_CLUB, f"s:{LOBBY}", "Léo"),
        (BEN, OTHER_CLUB, f"l:{LOBBY}", "You left"),
        (BEN, OTHER_CLUB, "n:", "already open"),
        (BEN, CLUB, "u:", "Fewest wins"),
        (BEN, CLUB, "t::1", ""),
        (ANA, ANA, "g::en", "English"),
        (ANA, CLUB, f"k:{GAME}:1", "do not know that button"),
        (ANA, CLUB, f"e:{GAME}:1", "do not know that button"),
        (ANA, CLUB, f"end:{GAME}:{ANA}:loss", "do not know that button"),
        (ANA, CLUB, f"r:{ENDED}", "already have a seat in a game"),
        (BEN, BEN, "f::0", "Cancelled"),
        (BEN, BEN, "f::1", "erased your records"),
    ]
    for user, chat, data, expected in buttons:
        message = Message(upgraded.chats[chat], upgraded.bot, "Old", [], [[Button("Old", data)]])
        answer = await upgraded.people[user].press(message, data)
        assert expected in answer.text, data
        assert bool(expected) == bool(answer.text), data


async def test_links_left_in_chats_still_lead_somewhere(upgraded):
    cy = upgraded.people[CY]
    links = {
        f"join_{LOBBY}": "You have a seat",
        f"hand_{GAME}": "You left",
        f"notify_{CLUB}": "I will tell you",
    }
    for payload, expected in links.items():
        cy.follow(f"https://t.me/lama_bot?start={payload}")
        assert await cy.private.until(saying(expected))
