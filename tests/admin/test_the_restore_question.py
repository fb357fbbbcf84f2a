"""The question before a restore says what would be lost, and its Yes counts while that is true."""

import asyncio

import pytest

from lama_bot.service import people
from tests.support.backups import export, restore
from tests.support.chatting import from_bot, saying
from tests.support.owned import give_owner
from tests.support.waiting import quiet

pytestmark = pytest.mark.virtual_time


@pytest.fixture
async def owner(host):
    return await give_owner(host)


async def question_about(owner, file):
    sent = owner.say(owner.private, "", file=file)
    return await owner.private.until(lambda message: message.id > sent.id and message.button("Yes"))


async def answer(host, owner, *taps):
    """Tap these buttons at once, and give the texts that the bot then sends."""
    last = from_bot(owner.private)[-1].id
    for question, data in [(question, question.button(label).data) for question, label in taps]:
        owner.press_nowait(question, data)
    await asyncio.sleep(30)
    await quiet(host)
    return [message.text for message in from_bot(owner.private) if message.id > last]


@pytest.mark.parametrize("since", ["cancelled", "another restore", "a new game"])
async def test_an_outdated_yes_changes_nothing_and_asks_again(party, host, owner, since):
    empty = await export(host.connection)
    club = await party(2).deal()
    await club.finish(3, 45)
    question = await question_about(owner, empty)
    if since == "another restore":
        await restore(host.connection, await export(host.connection), host.now(), overwrite=True)
    if since == "a new game":
        club.id = None
        await club.deal()
    taps = [(question, "Cancel")] * (since == "cancelled") + [(question, "Yes")]

    [again] = await answer(host, owner, *taps)

    assert "out of date, so nothing changed" in again
    assert ("Friday club" in again) == (since == "a new game")
    assert (await club.stats(club.people[0])).games == 1
    await owner.tap(owner.private, "Yes")
    await owner.private.until(saying("is restored"))
    assert (await club.stats(club.people[0])).games == 0


async def test_of_two_questions_answered_at_once_one_restores(host, owner):
    file = await export(host.connection)
    questions = [await question_about(owner, file) for _ in range(2)]

    told = await answer(host, owner, *((question, "Yes") for question in questions))

    assert sum("is restored" in text for text in told) == 1
    assert "out of date" in told[-1]


async def test_it_says_which_records_would_be_lost(party, host, owner):
    empty = await export(host.connection)
    await (await party(2).deal()).finish(3, 45)
    earlier = await export(host.connection)
    assert "⚠️" not in (await question_about(owner, earlier)).text
    await (await party(3).deal()).finish(3, 45, 20)

    of_empty, of_earlier = [(await question_about(owner, file)).text for file in (empty, earlier)]

    assert "⚠️ It holds no records, so all of mine would be lost." in of_empty
    assert "would be lost. People: 3 · Rankings: 1" in of_earlier


async def test_people_who_were_erased_since_are_not_counted(party, host, owner):
    club = await party(3).deal()
    await club.finish(3, 45, 20)
    file = await export(host.connection)
    await host.store.change(lambda tx: people.erase(tx, club.people[1].id))

    question = await question_about(owner, file)

    assert question.text.splitlines()[0].endswith("People: 2 · Rankings: 1")
    contents = await restore(host.connection, file, host.now(), overwrite=True)
    assert "persons: 2" in contents.summary()
