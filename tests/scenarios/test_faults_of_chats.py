"""Telegram's errors, and what people do to the bot and its messages."""

import asyncio
import math

import pytest

from lama_bot.outside import monotonic
from lama_bot.tables.room import Ending
from tests.support.chatting import move_buttons, saying
from tests.support.party import Party

told_or_not = pytest.mark.parametrize("announce", [True, False], ids=["told", "not told"])


@pytest.fixture
async def club(party):
    return await (await party(3).deal()).rig((3, 3, 3, 5), (3, 3, 4, 6), (3, 3, 1))


async def play(person, card="3️⃣"):
    assert (await person.tap(person.private, card)).text.startswith("You played")


def calls_to(chat, since=0):
    return [call for call in chat.world.calls if call.chat is chat and call.time >= since]


@pytest.mark.parametrize("after_effect", [False, True], ids=["refused", "answer lost"])
async def test_a_move_whose_edit_fails_stands_and_is_shown_later(club, telegram, after_effect):
    ana, ben, _ = club.people
    for chat in (club.group, ben.private):
        telegram.fail("editMessageText", chat, times=2, after_effect=after_effect)

    await play(ana)

    assert "Ana played 3" in (await club.board()).text
    assert move_buttons(await club.hand(ben))
    assert await club.cards(ana) == [3, 3, 5]


@pytest.mark.virtual_time
async def test_a_429_is_obeyed_by_its_group_alone_and_then_the_latest_table_is_sent(
    club, party, telegram
):
    other = await (await party(2).deal()).rig((3, 3, 5))
    since = monotonic()
    telegram.fail(chat=club.group, retry_after=3)

    for person in club.people:
        await play(person)
    await play(other.people[0])
    await other.group.until(saying("Ana played 3"))

    await club.group.until(saying("Cy played 3"))
    assert [call.status for call in calls_to(club.group, since)] == [429, 200]
    assert telegram.impatient == []


async def test_a_deleted_table_or_hand_is_sent_again(club):
    ana, ben, _ = club.people
    club.group.delete(await club.board())
    ben.private.delete(await club.hand(ben))

    await play(ana)

    assert "Ana played 3" in (await club.board()).text
    await play(ben)


@told_or_not
async def test_a_player_who_blocks_the_bot_is_left_alone_until_they_unblock_it(club, announce):
    ana, ben, cy = club.people
    await club.rig((3, 3, 5), (3, 3, 4), (3, 3, 1), scores=(5, 5, 5), folded=[2])
    cy.block(announce=announce)
    await play(ana)
    await club.until_chat_state(lambda chat: not chat.contact(club.people[2].id).reachable)
    await club.settle()
    before = calls_to(cy.private)

    await play(ben)
    await club.settle()
    assert calls_to(cy.private) == before

    cy.unblock()
    await cy.private.until(saying("Ben · 2 cards · 5 pts · 3"))


@pytest.mark.virtual_time
async def test_the_turn_of_a_player_who_cannot_be_reached_runs_out(party):
    club = await party(2).open()
    await (await club.deal()).rig((3, 3, 5), (3, 3, 4))
    ana, ben = club.people
    ben.block(announce=False)
    await play(ana)

    await club.group.until(saying("Time's up: Ben played"), timeout=61)


@told_or_not
async def test_a_muted_bot_plays_on_in_private(club, announce):
    club.group.mute_bot(announce=announce)

    table = await club.play_out()

    assert table.ending is Ending.FINISHED
    # It tries the group once a round, in case it has been unmuted.
    refused = [call for call in calls_to(club.group) if call.status != 200]
    assert len(refused) <= 6 * (len(table.game.sheets) + 1)


async def test_an_unmuted_bot_shows_the_table_again(club):
    club.group.mute_bot()
    await club.until_chat_state(lambda chat: chat.place.muted)
    await play(club.people[0])

    club.group.unmute_bot()

    await club.group.until(saying("Ana played 3"))


@told_or_not
async def test_a_removed_bot_closes_the_table_and_tells_the_players(club, announce):
    club.group.remove_bot(announce=announce)
    if not announce:
        await play(club.people[0])

    for person in club.people:
        told = await person.private.until(saying("I was removed"))
        assert [button.label for button in told.buttons] == ["Journal", "Review"]
    assert (await club.table()).ending is Ending.REMOVED


@told_or_not
async def test_everything_follows_a_group_that_becomes_a_supergroup(party, announce):
    club = await party(2).open()
    ana, ben = club.people
    await ana.press(club.lobby, f"set:{club.id}:rules:official")
    await (await club.deal()).play_out()
    club.id = None
    await (await club.deal()).rig((3, 3, 5), (3, 3, 4))

    club.group.migrate(announce=announce)
    await play(ana)

    await club.group.until(saying("Ana played 3"))
    await ben.tap(club.group, "My cards")
    assert (await ben.tap(club.group, "3️⃣")).text.startswith("You played")
    ana.say(club.group, "/top")
    await club.group.until(saying("Rating · 2 players"))
    assert not club.group.newest(saying("Hello"))
    group = await club.host.read(lambda tx: tx.group(club.group.id, follow=False))
    assert (group.choices, group.open) == ({"rules": "official"}, {club.id: None})


async def test_each_topic_keeps_its_own_game_even_when_it_is_closed(host, telegram):
    people = [telegram.person(f"Player {letter}") for letter in "ABCDEF"]
    forum = telegram.group("Forum", people, forum=True)
    topics = [forum.open_topic("One"), forum.open_topic("Two"), None]
    clubs = [Party(host, people[2 * n : 2 * n + 2], forum, t) for n, t in enumerate(topics)]
    for club in clubs:
        await club.deal()

    forum.close_topic(topics[0])
    tables = [await club.play_out() for club in clubs]

    assert [table.ending for table in tables] == [Ending.FINISHED] * 3
    for club in clubs:
        theirs = [m for m in forum.messages if m.from_bot and club.people[0].name in m.text]
        assert {message.topic for message in theirs} == {club.topic}
    assert {message.topic for message in forum.messages if message.photo} == set(topics[1:])


async def test_a_game_whose_topic_is_deleted_goes_on_in_the_chat(party):
    club = party(2, forum=True)
    club.topic = club.group.open_topic("Games")
    await club.deal()

    club.group.delete_topic(club.topic)

    assert (await club.play_out()).ending is Ending.FINISHED
    assert club.group.newest(lambda message: message.photo).topic is None


@pytest.mark.parametrize(
    ("status", "description"),
    [
        (403, "Forbidden: bot can't initiate conversation with a user"),
        (400, "Bad Request: chat not found"),
    ],
)
async def test_a_private_chat_that_is_gone_is_given_up_alone(club, telegram, status, description):
    ana, ben, cy = club.people
    telegram.fail(chat=cy.private, times=math.inf, status=status, description=description)

    await play(ana)
    await play(ben)

    await club.settle()
    assert [contact.reachable for contact in await club.contacts()] == [True, True, False]


async def test_a_late_answer_does_not_undo_the_move(club, telegram):
    ana = club.people[0]
    telegram.answer_seconds = 0
    hand = await club.hand(ana)

    ana.press_nowait(hand, hand.button("3️⃣").data)

    await club.group.until(saying("Ana played 3"))


async def test_a_hand_too_old_to_delete_loses_its_buttons(club, telegram):
    ana = club.people[0]
    old = await club.hand(ana)
    old.date -= 3 * 24 * 3600

    ana.say(ana.private, "/hand")

    await telegram.until(lambda: not old.buttons)
    assert move_buttons(await club.hand(ana))


async def test_an_update_that_is_stuck_does_not_hold_up_play(club, telegram, monkeypatch):
    stuck, ana = asyncio.Event(), club.people[0]

    async def hang(*_):
        stuck.set()
        await asyncio.Event().wait()

    monkeypatch.setattr("lama_bot.botapi.lookups.is_reachable", hang)
    await club.keypad()
    ana.say(club.group, "/notify")
    await stuck.wait()

    assert (await ana.tap(club.group, "3️⃣")).text.startswith("You played")

    assert telegram.updates.pending[0].content["text"] == "/notify"


async def test_a_link_to_a_group_that_the_bot_is_not_in_is_refused(host, telegram):
    ana = telegram.person("Ana")

    ana.follow("https://t.me/lama_bot?start=notify_-42")

    await ana.private.until(saying("only for the members"))
    assert await host.redis.keys("lama:group:*") == []
