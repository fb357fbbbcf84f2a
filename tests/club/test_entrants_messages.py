"""An entrant is told that they wait for the next game only if they do."""

import asyncio

import pytest

from tests.support.chatting import replies, switch_to_words
from tests.support.club import members, tables_of
from tests.support.party import open_in

pytestmark = pytest.mark.virtual_time


@pytest.fixture
async def club(party, host):
    club = party(*members(7))
    lobby = await club.ask(club.people[0], "/championship")
    club.id = (await open_in(host, club.group)).id
    await club.people[0].press(lobby, f"page:{club.id}::0")
    for person in club.people[1:]:
        await person.press(lobby, f"j:{club.id}")
    await club.tap(club.people[0], "Start", lobby)
    await asyncio.sleep(3)
    return club


async def choose_words_only(club, person):
    await switch_to_words(club.host, person)


async def choose_another_language_in_words(club, person):
    await switch_to_words(club.host, person)
    [languages] = await replies(club.host, person, person.private, "/language")
    await club.tap(person, "Français", languages)


async def block_and_unblock(club, person):
    person.block()
    await asyncio.sleep(2)
    person.unblock()


@pytest.mark.parametrize(
    "change", [choose_words_only, choose_another_language_in_words, block_and_unblock]
)
async def test_somebody_at_a_table_gets_their_hand_again_and_nothing_else(club, change):
    table = await (await tables_of(club))[0].table()
    person = club.telegram.people[table.on_turn.user]

    await change(club, person)
    await asyncio.sleep(2)

    shown = [message for message in person.private.messages if not message.deleted]
    with_buttons = [[button.data or "" for button in one.buttons] for one in shown]
    assert any(data.startswith(f"m:{table.id}") for row in with_buttons for data in row)
    assert not any(club.id in data for row in with_buttons for data in row)
