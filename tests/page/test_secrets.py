"""Every byte that a page is sent stays the same when the hidden cards are dealt again."""

import asyncio
from random import Random

import orjson
import pytest
from hypothesis import given, settings

from engine.history import rounds
from lama_bot.locales import Voice
from lama_bot.offers.actions import Menu, ShowMenu
from lama_bot.offers.surfaces import NEWCOMER, Surface, offers_on
from lama_bot.screens.buttons import Links
from lama_bot.screens.page import games, score_pad
from lama_bot.screens.page import table as page
from lama_bot.tables.club.plans import Format
from lama_bot.tables.play.public import PublicTable
from lama_bot.tables.room import Phase
from lama_bot.tables.scene import Asker, Scene
from lama_bot.tables.seats import Presence
from tests.screens.positions import redealt, tables
from tests.support.club import members, newcomer


def sent_to(table, index):
    say, view = Voice(table.options.language), None if index is None else table.view(index)
    listed = [
        games.Listed(table.id, table.chat.place, table.seats, PublicTable(table), table.naming)
    ]
    asker = Asker(NEWCOMER if index is None else index + 1)
    reader = page.Reader(say, view)
    offers = offers_on(Surface.PAGE, Scene(table), asker)
    return orjson.dumps(
        [
            page.Shared(say, table.public()).state(moves_seen=0, now=0),
            page.personal(table.public(), reader),
            page.controls(table.public(), reader, offers, Links("bot")),
            games.games(say, games.Own(asker.user), listed, listed, [], 0, ""),
            score_pad.score_pad(say, table.public(), index, None),
        ]
    )


@settings(max_examples=80)
@given(tables())
def test_no_page_learns_anything_of_the_cards_that_its_reader_may_not_see(table):
    for index in (None, *range(len(table.seats))):
        other = redealt(table, index, Random(index))
        assert sent_to(other, index) == sent_to(table, index)


@settings(max_examples=80)
@given(tables().filter(lambda table: table.game.sheets))
def test_between_rounds_nothing_of_the_next_deal_is_sent(table):
    table.phase = Phase.BREAK

    assert sent_to(redealt(table, None, Random(0)), 0) == sent_to(table, 0)


@pytest.mark.virtual_time
async def test_nothing_on_the_wire_or_in_the_log_holds_an_id_a_seed_or_launch_data(
    party, open_page, telegram, caplog
):
    caplog.set_level("DEBUG", "lama_bot")
    club = await party(2).open()
    ana, ben = club.people
    page, watcher = [await open_page(p, f"table_{club.id}") for p in (ana, newcomer(club, "Wes"))]
    await page.tap("Start")
    watcher.send({"react": 0})

    _, table = await asyncio.gather(page.play_out(), club.play_out([ben]))
    replay = await page.show(f"replay_{club.id}")
    await page.show(f"games_{club.id}")

    wire = "".join(page.received + watcher.received)
    for secret in (table.game.seed, telegram.token, *(str(abs(id)) for id in telegram.chats)):
        assert secret not in wire
    assert not any('"hand"' in text for text in watcher.received)
    own_hands = [list(step.before.hands[0]) for one in rounds(table.game) for step in one.steps]
    assert [frame["hand"] for frame in replay["frames"] if "hand" in frame] == own_hands
    assert page.launch[-64:] not in caplog.text


@pytest.mark.virtual_time
@pytest.mark.parametrize("kind", ["lobby", "game", "championship"])
async def test_a_page_removes_the_person_who_is_picked_without_learning_any_id(
    party, open_page, telegram, host, kind
):
    club = party(*members(4))
    admin, picked = club.people[0], club.people[2]
    club.group.promote(admin)
    await club.open()
    if kind == "championship":
        await club.change(lambda lobby: setattr(lobby, "championship", Format()))
    if kind != "lobby":
        await club.tap(admin, "Start", club.lobby)
    page = await open_page(admin, f"watch_{club.id}")

    menu = (await page.press(ShowMenu(club.id, Menu.PEOPLE).data))["menu"]
    await page.press(tap_of(menu, picked.name))
    if kind == "championship":
        asking = await page.until(lambda screen: "question" in screen)
        await page.press(tap_of(asking["question"], "Yes"))

    room = await host.read(lambda tx: tx.room(club.id))
    still_here = {seat.user for seat in room.seats if seat.presence is Presence.HERE}
    assert [one for one in club.people if one.id not in still_here] == [picked]
    wire = "".join(page.received)
    assert not [id for id in telegram.chats if str(abs(id)) in wire]


def tap_of(dialog, label):
    buttons = (button for row in dialog["rows"] for button in row["buttons"])
    return next(button["tap"] for button in buttons if label in button["label"])
