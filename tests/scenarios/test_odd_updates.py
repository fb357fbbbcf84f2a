"""Updates and errors as Telegram really sends them."""

import asyncio
import copy
import math

import pytest

from lama_bot.handlers import updates
from lama_bot.tables.room import Ending
from tests.support.chatting import from_bot, replies, saying
from tests.support.waiting import quiet

pytestmark = pytest.mark.virtual_time


@pytest.mark.parametrize(
    "text",
    [
        "<code>/leave</code> is the one to type",
        "<pre>/leave</pre>",
        "you can type /leave@lama_bot to go",
        "/leave/now",
        "/leaveé",
    ],
)
async def test_speaking_of_a_command_is_not_typing_it(party, host, text):
    club = await party(2).deal()
    club.group.promote_bot()
    ana = club.people[0]

    for chat in (club.group, ana.private):
        await replies(host, ana, chat, text, html=True)

    assert (await club.table()).holds_seat(ana.id)


@pytest.mark.parametrize(
    "text",
    [
        '<a href="tg://bot_command?command=rules">/rules</a>',
        "<b>/RULES</b>",
        "👉 /rules",
        "@lama_bot /rules",
        "what are the /rules@lama_bot",
        "/rules@Llama_Bot",
    ],
)
async def test_a_command_is_whatever_telegram_marks_as_one(party, host, telegram, text):
    telegram.other_usernames = ["llama_bot"]
    await host.restart()
    club = party(1)
    club.group.promote_bot()

    assert "Knizia" in (await club.ask(club.people[0], text, html=True)).text


async def test_a_bot_gets_no_reply_and_no_seat(party, host, telegram):
    club, parrot = await party(1).open(), telegram.person("Parrot")
    parrot.is_bot = True

    assert not await replies(host, parrot, parrot.private, "I answer everything")
    assert not await replies(host, parrot, club.group, "/help@lama_bot")
    parrot.press_nowait(club.lobby, f"j:{club.id}")
    await quiet(host)

    assert len((await club.table()).seats) == 1
    assert await club.ask(club.people[0], "/help@lama_bot", anonymous=True)


async def test_yes_works_on_a_message_that_telegram_withholds(party):
    club = await party(2).deal()
    ana = club.people[0]
    question = await club.ask(ana, "/stop")

    await ana.press_nowait(question, question.button("Yes").data, sent="id").wait()

    assert (await club.settle()).ending is Ending.STOPPED


async def test_a_tap_with_no_message_is_refused(party, host):
    club = party(1)
    greeting = await club.ask(club.people[0], "/start")

    tap = club.people[0].press_nowait(greeting, greeting.buttons[0].data, sent="nothing")

    assert "nothing changed" in (await tap.wait()).text
    assert await host.redis.keys("lama:table:*") == []


def without_each_field(fields, path=()):
    """Gives each field's path, and the whole without it."""
    for name, value in fields.items():
        yield (*path, name), {key: kept for key, kept in fields.items() if key != name}
        if isinstance(value, dict):
            for deeper, inner in without_each_field(value, (*path, name)):
                yield deeper, fields | {name: inner}


def with_unknown_fields(fields):
    if isinstance(fields, list):
        return [with_unknown_fields(item) for item in fields]
    if not isinstance(fields, dict):
        return fields
    return {name: with_unknown_fields(value) for name, value in fields.items()} | {"new": {"a": 1}}


async def test_only_a_field_that_is_needed_matters(party, telegram):
    club = await party(3).open()
    club.group.leave(club.people[2])
    club.group.mute_bot()
    club.group.migrate()
    needed = {"update_id", "message", "callback_query", "my_chat_member", "id", "chat", "from"}
    needed |= {"text", "new_chat_member", "left_chat_member"}
    needed |= {"migrate_to_chat_id", "migrate_from_chat_id"}

    for update in telegram.updates.recent:
        whole = updates.read(update.to_json())
        assert whole
        assert updates.read(with_unknown_fields(update.to_json())) == whole
        for path, lacking in without_each_field(copy.deepcopy(update.to_json())):
            read = updates.read(lacking)
            assert type(read) is type(whole) or path[-1] in needed, path


async def test_answers_need_only_the_fields_that_are_used(party, host, telegram):
    methods = telegram._methods
    send = methods["sendMessage"]
    methods["sendMessage"] = lambda params: {"message_id": send(params)["message_id"], "new": 1}
    methods["getWebhookInfo"] = methods["getChatMember"] = lambda params: {"new": 1}
    await host.restart()
    club = await party(2).deal()

    assert "Only the player" in (await club.ask(club.people[1], "/stop")).text
    assert (await club.run_out_of_time()).game.moves


async def test_a_game_goes_on_in_the_chat_when_topics_are_switched_off(party, host):
    club = party(2, forum=True)
    club.topic = club.group.open_topic("Games")
    await club.deal()

    club.group.switch_off_topics()

    assert (await club.ask(club.people[0], "/lama")).button("My cards")
    assert "Knizia" in (await club.ask(club.people[0], "/rules")).text
    assert (await club.play_out()).ending is Ending.FINISHED
    assert club.group.newest(lambda message: message.photo)


async def test_a_private_thread_that_is_refused_gives_way_to_the_chat(host, telegram):
    ana = telegram.person("Ana")

    [rules] = await replies(host, ana, ana.private, "/rules", topic=7)
    await replies(host, ana, ana.private, "/lama", topic=7)

    assert "Knizia" in rules.text
    assert await ana.private.until(lambda message: message.button("Fold"))


async def test_a_game_in_the_comments_stays_under_its_post(party, host):
    club = party(2, supergroup=True)
    (ana, ben), (first, second) = club.people, map(club.group.post_from_channel, "AB")

    lobby = await club.ask(ana, "/lama", reply_to=first)
    other = await club.ask(ben, "/lama", reply_to=second)
    club.id, club.lobby = lobby.button("Join").data.split(":")[1], lobby
    await ben.press(lobby, f"j:{club.id}")
    await club.deal()
    question = await club.ask(ana, "/stop", reply_to=lobby)
    assert club.id in question.button("Yes").data
    await club.play_out()

    assert (question.text, question.buttons) == ("That game is over.", [])
    assert other.thread == second.id
    assert {m.thread for m in from_bot(club.group) if m is not other} == {first.id}


@pytest.mark.parametrize("opened_in_a_reply", [False, True])
async def test_a_reply_in_an_ordinary_group_means_the_same_table(party, host, opened_in_a_reply):
    club = party(2, supergroup=True)
    ana = club.people[0]
    remark = ana.say(club.group, "Anyone for cards?")

    for in_a_reply in (opened_in_a_reply, not opened_in_a_reply):
        await replies(host, ana, club.group, "/lama", reply_to=remark if in_a_reply else None)

    assert len(await host.redis.keys("lama:table:*")) == 1


async def test_after_another_bots_post_only_a_command_that_names_this_one_arrives(party, telegram):
    club, other = party(1), telegram.person("Weather")
    other.is_bot = True
    other.say(club.group, "Rain later")

    assert not await replies(club.host, club.people[0], club.group, "/lama")
    assert (await club.ask(club.people[0], "/lama@lama_bot")).button("Join")


async def test_a_group_that_forbids_plain_text_counts_as_muted(party, telegram):
    club = await party(2).deal()
    telegram.fail(chat=club.group, times=math.inf, description="CHAT_SEND_PLAIN_FORBIDDEN")

    assert (await club.play_out()).ending is Ending.FINISHED


async def test_a_group_that_has_become_private_counts_as_left(party, telegram):
    club = await (await party(2).deal()).rig((3, 3, 5))
    telegram.fail(chat=club.group, times=math.inf, description="CHANNEL_PRIVATE")

    await club.tap(club.people[0], "3")

    assert (await club.table()).ending is Ending.REMOVED


async def test_a_long_wait_for_the_menus_is_waited_out(host, telegram):
    await host.stop()
    telegram.menus.commands.clear()
    telegram.fail("setMyCommands", retry_after=686)

    host.start()

    await asyncio.sleep(700)
    assert telegram.menus.commands
    assert not telegram.impatient


async def test_a_passing_fault_at_the_start_is_waited_out(host, telegram, expect_log):
    expect_log("does not answer")
    await host.stop()
    reason = (
        "Bad Request: bad webhook: Failed to resolve host: Temporary failure in name resolution"
    )
    telegram.fail("getWebhookInfo", times=10, description=reason)

    host.start()

    ana = telegram.person("Ana")
    ana.say(ana.private, "/rules")
    assert await ana.private.until(saying("Knizia"), timeout=120)
