import asyncio

import pytest

from lama_bot.offers.actions import SetWordsOnly
from lama_bot.store.admin.usage import StoredUsage, Usage
from tests.simulation.month import simulate_month
from tests.support.chatting import saying
from tests.support.club import lobby_of
from tests.support.owned import give_owner, hears, reply_to, texts
from tests.support.waiting import quiet

QUOTA = 100_000


@pytest.fixture(autouse=True)
def quota_is_logged(expect_log):
    expect_log("Redis commands are spent|LAMA_REDIS_QUOTA is near")


async def spend(host, share):
    host.connection.meter.add(round(share * QUOTA) - host.parts.admin.quota.spent)
    await asyncio.sleep(10)


def test_a_month_that_outruns_the_quota_loses_no_game_and_no_record():
    month = simulate_month(quota=24_000, days=0.15, clubs=1, games_a_day=120, spent=19_000)

    assert month.by_the_bot == pytest.approx(month.by_the_server, abs=100)
    assert 0.95 * 24_000 < month.by_the_server < 24_000
    assert month.warnings == 1
    assert month.refused > 0
    assert month.ended == month.begun > 0
    assert month.restored == month.records >= 6
    assert month.plays_next_month


async def test_the_count_is_a_real_servers_own(host, party, redis_url):
    if not redis_url:
        pytest.skip("fakeredis keeps no count")
    club = await party(2).deal()

    async def counts():
        return host.connection.meter.spent, (await host.redis.info())["total_commands_processed"]

    ours, theirs = await counts()
    await club.finish(3, 45)
    ours_now, theirs_now = await counts()

    assert ours_now - ours == pytest.approx(theirs_now - theirs, rel=0.05)


@pytest.mark.virtual_time
async def test_the_warning_comes_once_with_a_backup_however_often_the_bot_restarts(host, party):
    owner = await give_owner(host, LAMA_REDIS_QUOTA=str(QUOTA))
    await (await party(2).deal()).finish(3, 45)

    await spend(host, 0.79)
    assert texts(owner.private) == []
    await spend(host, 0.80)
    await host.restart()
    await asyncio.sleep(2000)

    warning, backup = owner.private.messages
    assert "80% of this month's Redis commands" in warning.text
    assert b'"person:' in backup.document


@pytest.mark.virtual_time
async def test_near_the_limit_nothing_opens_and_a_running_game_ends(host, party):
    owner = await give_owner(host, LAMA_REDIS_QUOTA=str(QUOTA))
    playing, waiting, late = await party(2).deal(), await party(2).open(), party(2)
    ana = late.people[0]

    await spend(host, 0.95)

    assert "next month" in (await reply_to(host, ana, "/lama", late.group)).text
    assert "next month" in (await reply_to(host, ana, "/lama")).text
    assert "next month" in (await waiting.people[0].tap(waiting.group, "Start")).text
    await spend(host, 0.99)
    assert (await playing.finish(3, 45)).game.winners
    assert sum("I open no new table. Running" in text for text in texts(owner.private)) == 1


@pytest.mark.virtual_time
async def test_the_last_of_the_quota_is_spent_neither_on_idling_nor_on_chat(host, telegram):
    await give_owner(host, LAMA_REDIS_QUOTA=str(QUOTA))
    ana = telegram.person("Ana")
    await spend(host, 0.98)
    await asyncio.sleep(1000)
    before = host.connection.meter.spent

    for _ in range(20):
        ana.say(ana.private, "/stats")
        await asyncio.sleep(180)

    assert host.connection.meter.spent - before < 15
    assert "next month" in texts(ana.private)[0]


@pytest.mark.virtual_time
async def test_a_larger_quota_opens_tables_again_and_no_owner_is_needed(host, telegram):
    ana = telegram.person("Ana")
    await StoredUsage(host.connection).add(host.now(), Usage(commands=QUOTA))
    await host.restart(LAMA_REDIS_QUOTA=str(QUOTA))
    assert "next month" in (await reply_to(host, ana, "/lama")).text

    await host.restart(LAMA_REDIS_QUOTA=str(2 * QUOTA))
    await quiet(host)
    ana.say(ana.private, "/lama")

    assert await ana.private.until(saying("Your cards"))


@pytest.mark.virtual_time
async def test_the_last_of_the_quota_still_serves_a_hand_and_a_typed_move(host, party):
    await give_owner(host, LAMA_REDIS_QUOTA=str(QUOTA))
    club = party(2)
    ana = club.people[0]
    await ana.press(await club.ask(ana, "/settings", ana.private), SetWordsOnly(True).data)
    await (await club.deal()).rig((4, 4, 7))
    await spend(host, 0.99)

    hand = await club.ask(ana, f"/start hand_{club.id}", ana.private)
    assert "Your turn" in hand.text
    await club.ask(ana, "4", ana.private)
    assert await club.cards(ana) == [4, 7]


@pytest.mark.virtual_time
async def test_forgetme_can_be_confirmed_in_the_last_2_percent(host, telegram, expect_log):
    expect_log("Redis commands are spent|LAMA_REDIS_QUOTA is near")
    await give_owner(host, LAMA_REDIS_QUOTA="100000")
    ana = telegram.person("Ana")
    host.connection.meter.add(99_000)
    await hears(host, ana, "/forgetme")
    assert "next month" not in (await ana.tap(ana.private, "Yes")).text


@pytest.mark.virtual_time
async def test_the_last_2_percent_serve_no_review(host, party):
    await give_owner(host, LAMA_REDIS_QUOTA=str(QUOTA))
    club = await party(2).deal()
    await club.play_out()
    ana = club.people[0]
    result = ana.private.newest(lambda message: message.button("Review"))
    await spend(host, 0.99)
    await asyncio.sleep(1000)
    before = host.connection.meter.spent

    for _ in range(20):
        answer = await ana.press(result, result.button("Review").data)
        await asyncio.sleep(30)

    assert "nearly used up" in answer.text
    assert host.connection.meter.spent - before < 15


@pytest.mark.virtual_time
@pytest.mark.parametrize("share", [0.95, 0.99])
async def test_the_last_invitee_can_decline_a_rematch_near_the_limit(host, party, share):
    await give_owner(host, LAMA_REDIS_QUOTA=str(QUOTA))
    club = await party(3).deal()
    ana, ben, cy = club.people
    await club.finish(3, 45, 20)
    for person in (ana, ben):
        await person.tap(person.private, "Rematch")
    await spend(host, share)

    await cy.tap(cy.private, "No, thanks")

    assert (await lobby_of(club)).awaited == []
