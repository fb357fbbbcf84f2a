"""Who may enter a championship, who may win it, and in which groups a night is dealt."""

import asyncio

import pytest

from lama_bot.tables.model import MINUTE
from tests.support.chatting import saying
from tests.support.club import newcomer, tables_of
from tests.support.owned import give_owner, hears
from tests.support.waiting import quiet

pytestmark = [pytest.mark.virtual_time, pytest.mark.settings(LAMA_PAUSE_SECONDS="1.5")]


async def win(table, winner):
    """End the game with this person first."""
    others = iter((25, 16, 12, 10))
    await table.finish(*(8 if person is winner else next(others) for person in table.people))


async def test_a_forwarded_link_enters_a_member_in_a_running_championship_and_no_outsider(
    championship, telegram
):
    club = await championship(4)
    member, outsider = newcomer(club, "Zed"), telegram.person("Eve")

    await club.ask(outsider, f"/start join_{club.id}", outsider.private)
    member.say(member.private, f"/start join_{club.id}")
    [table] = await tables_of(club)
    await win(table, table.people[0])
    await club.group.until(saying("game 2 of 3"), MINUTE)

    assert [set(table.people) for table in await tables_of(club)] == [{*club.people, member}]


async def test_a_leader_who_withdraws_before_the_end_is_not_the_champion(championship):
    club = await championship(8, games=2, has_final=False)
    leader = club.people[1]
    for table in await tables_of(club):
        await win(table, leader if leader in table.people else table.people[0])
    await club.group.until(saying("game 2 of 2"), MINUTE)
    own, other = sorted(await tables_of(club), key=lambda table: leader not in table.people)
    await win(own, leader)
    await club.ask(leader, "/leave")

    await other.finish(25, 16, 12, 10)

    announcement = await club.group.until(lambda message: message.photo)
    standings = club.group.newest(saying("Standings")).text
    assert f"{leader.name} (out) · 20\n" in standings
    assert "is the champion" in announcement.text
    assert f"{leader.name} is the champion" not in announcement.text


@pytest.mark.parametrize("is_banned", [False, True])
async def test_a_night_is_not_dealt_in_a_group_that_is_banned_during_its_roll_call(
    party, host, is_banned
):
    owner, club = await give_owner(host), await party(3).open()
    ana, ben, _ = club.people
    await ana.press(club.lobby, f"when:{club.id}:fix:{int(host.now() + MINUTE)}")
    for person in (ana, ben):
        await person.tap(person.private, "Join", timeout=2 * MINUTE)

    if is_banned:
        await hears(host, owner, f"/ban {club.group.id}")
    await asyncio.sleep(3 * MINUTE + 5)
    await quiet(host)

    assert bool(ana.private.newest(saying("Your cards"))) is not is_banned
