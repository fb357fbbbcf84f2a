"""Which reactions reach the others at a table."""

import asyncio
import json

import pytest

from tests.support.club import newcomer
from tests.support.owned import give_owner, hears

pytestmark = pytest.mark.virtual_time


async def react(page, number):
    """Reactions get no answer, and one that follows another too soon is dropped."""
    page.send({"react": number})
    await asyncio.sleep(3)


def who_reacted(page):
    return [one["name"] for one in map(json.loads, page.received) if one["type"] == "reaction"]


async def test_somebody_banned_while_watching_can_react_no_more(host, party, open_page):
    owner, club = await give_owner(host), await party(2).open()
    wes = newcomer(club, "Wes")
    watching, anas = [await open_page(one, f"table_{club.id}") for one in (wes, club.people[0])]
    await react(watching, 0)

    await hears(host, owner, f"/ban {wes.id}")
    await react(watching, 0)
    await react(anas, 0)

    assert who_reacted(anas) == ["Wes", "Ana"]


@pytest.mark.parametrize("number", [-1, 99])
async def test_a_reaction_that_is_not_on_offer_is_shown_to_nobody(party, open_page, number):
    club = await party(2).deal()
    anas, bens = [await open_page(person, f"table_{club.id}") for person in club.people]

    await react(anas, number)
    await react(bens, 0)

    assert who_reacted(bens) == ["Ben"]


async def test_an_outsiders_reaction_does_not_reach_the_table(party, open_page, telegram):
    club = await party(2).deal()
    anas = await open_page(club.people[0], f"table_{club.id}")
    eves = await open_page(telegram.person("Eve"), f"table_{club.id}")

    await react(eves, 0)
    await react(anas, 0)

    assert who_reacted(anas) == ["Ana"]


async def test_a_page_cannot_react_in_a_room_that_it_has_not_been_shown_yet(party, open_page):
    club = await party(2).open()
    anas = await open_page(club.people[0])
    bens = await open_page(club.people[1], f"table_{club.id}")
    await asyncio.sleep(60)  # Now the lobby must be read from Redis.

    anas.send({"show": f"table_{club.id}"})
    await react(anas, 0)
    assert who_reacted(bens) == []

    await react(anas, 0)
    assert who_reacted(bens) == ["Ana"]
