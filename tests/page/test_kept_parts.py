"""Pages and chats keep what no move changes, and draw it again after any other change."""

import asyncio
from dataclasses import replace

import orjson
import pytest

from engine import Move
from lama_bot.chats.only_moves import Setup, differ_only_by_moves
from lama_bot.chats.state import Contact, RoomDocument
from lama_bot.locales import Voice
from lama_bot.offers import surfaces
from lama_bot.page import drawing
from lama_bot.screens.buttons import Links
from lama_bot.tables.play import turns
from lama_bot.tables.scene import Asker
from tests.page.test_offers_and_questions import answer, ask
from tests.screens.positions import NAMES, dealt

pytestmark = pytest.mark.virtual_time


@pytest.fixture
async def club(party):
    return await (await party(3).deal()).rig((3, 3, 3, 5), (3, 3, 6), (3, 3, 6))


@pytest.fixture
async def pages(club, open_page):
    opened = [await open_page(person, f"table_{club.id}") for person in club.people]
    await asyncio.sleep(10)
    return opened


async def assert_as_on_a_new_page(page, club, open_page, seat):
    await asyncio.sleep(1)
    new = await open_page(club.people[seat], f"table_{club.id}")
    assert (page.screen["menu"], page.screen["buttons"]) == (
        new.screen["menu"],
        new.screen["buttons"],
    )


async def test_a_move_does_not_work_out_the_offers_again(club, pages, monkeypatch):
    for page in pages:  # Each person's first move notes where they play.
        await page.tap("Play 3")
    monkeypatch.setattr(drawing, "offers_on", lambda *_: pytest.fail("they were worked out"))

    await pages[0].tap("Play 3")
    await asyncio.sleep(1)

    assert pages[2].screen["moveCount"] == 4


async def test_whoever_takes_over_as_organiser_gets_the_organisers_menu(club, pages, open_page):
    before = pages[1].screen["menu"]

    await ask(pages[0], "Leave")
    await answer(pages[0], "Yes")

    await assert_as_on_a_new_page(pages[1], club, open_page, seat=1)
    assert pages[1].screen["menu"] != before


async def test_whoever_missed_a_turn_is_offered_to_come_back_until_their_next(club, pages):
    for page in pages:
        await page.tap("Play 3")
    await club.until(lambda table: table.seats[0].misses, timeout=100)
    await pages[1].tap("Play 3")
    await asyncio.sleep(1)
    assert "I'm back" in str(pages[0].screen["buttons"])

    await pages[2].tap("Play 3")
    await asyncio.sleep(1)

    assert "I'm back" not in str(pages[0].screen["buttons"])


async def move_in_chat(club, seat, label="3️⃣"):
    person = club.people[seat]
    await club.tap(person, label, await club.hand(person))
    await club.settle()


async def test_a_move_in_the_chat_does_not_work_out_the_offers_again(club, monkeypatch):
    await move_in_chat(club, 0)
    monkeypatch.setattr(surfaces, "candidates", lambda *_: pytest.fail("they were worked out"))

    await move_in_chat(club, 1)

    assert (await club.hand(club.people[2])).text.startswith("Your turn")


async def test_a_hand_offers_to_come_back_only_until_its_next_turn(club):
    await club.run_out_of_time()
    await move_in_chat(club, 1, "Draw")
    assert (await club.hand(club.people[0])).button("I'm back")

    await move_in_chat(club, 2, "Draw")

    assert not (await club.hand(club.people[0])).button("I'm back")


def drawn_for(user, table, kept, moves_seen=None):
    document = RoomDocument(id=table.id, room=table.model_copy(), chat=table.chat)
    reader = drawing.Reader(Voice("en"), Asker(user), moves_seen)
    return orjson.dumps(drawing.draw(document, None, reader, Links("bot"), 0, kept))


@pytest.mark.parametrize("moves", range(5))
@pytest.mark.parametrize("user", [1, 2, 3, 99])
async def test_however_many_saves_a_page_skips_it_is_sent_what_a_new_one_is(user, moves):
    table, kept = dealt(NAMES[:3]), drawing.Kept(Setup())
    drawn_for(user, table, kept)

    for _ in range(moves):
        turns.move(table, table.on_turn.user, table.turn, Move.DRAW, 0)

    assert drawn_for(user, table, kept, 0) == drawn_for(user, table, drawing.Kept(), 0)


async def test_those_who_wait_are_told_when_the_player_cannot_be_reached():
    table, kept = dealt(NAMES[:3]), drawing.Kept(Setup())
    waiting = table.seats[(table.game.turn + 1) % 3].user
    drawn_for(waiting, table, kept)

    table.chat.turn.is_unreached = True

    assert drawn_for(waiting, table, kept, 0) == drawn_for(waiting, table, drawing.Kept(), 0)


def start_another_round(document):
    game = document.room.game
    document.room.game = replace(game, sheets=(*game.sheets, "a score sheet"))


CHANGES = {
    "a name": lambda document: setattr(document.room.seats[2], "name", "Cyril"),
    "the round": start_another_round,
    "the group's title": lambda document: setattr(document.chat.place, "title", "Monday club"),
    "a new contact": lambda document: document.chat.contacts.update({7: Contact()}),
    "a call": lambda document: setattr([*document.chat.contacts.values()][2], "called_for", "x"),
}


@pytest.mark.parametrize("change", CHANGES)
async def test_a_save_that_changes_anything_else_is_more_than_a_move(club, pages, host, change):
    async def stored(tx):
        await tx.room(club.id)
        return tx.found[club.id].document.model_copy(deep=True)

    await pages[0].tap("Play 3")
    await pages[1].tap("Play 3")
    await pages[2].tap("Play 3")
    before = await host.read(stored)
    await pages[0].tap("Play 3")
    after = await host.read(stored)
    assert differ_only_by_moves(before, after)

    CHANGES[change](after)

    assert not differ_only_by_moves(before, after)
