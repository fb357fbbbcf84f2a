"""A message that Telegram delivers again gets no second reply, and silences no later message."""

import asyncio

import pytest

from lama_bot.sandbox import Limits
from tests.support.chatting import from_bot, repeat_last_update, replies
from tests.support.waiting import quiet


async def test_a_repeated_command_gets_one_reply(host, telegram):
    ana = telegram.person("Ana")
    for command in ("/rules", "/top"):
        await replies(host, ana, ana.private, command)
        await repeat_last_update(host)

    assert len(from_bot(ana.private)) == 2


@pytest.mark.virtual_time
@pytest.mark.telegram(limits=Limits(), latency=0.04)
async def test_a_command_that_comes_again_after_a_restart_gets_no_second_reply(host, telegram):
    ana = telegram.person("Ana")
    ana.say(ana.private, "/rules")
    await quiet(host)
    await host.restart()

    await repeat_last_update(host)

    assert len(from_bot(ana.private)) == 1


@pytest.mark.virtual_time
@pytest.mark.parametrize("command", ["/rules", "/help", "/privacy"])
@pytest.mark.parametrize(("seconds_later", "answers"), [(60, 2), (0, 1)])
async def test_a_command_that_is_delivered_again_does_not_change_who_is_answered(
    host, party, command, seconds_later, answers
):
    club = party(2)
    ana = club.people[0]
    answer = await club.ask(ana, command)
    await asyncio.sleep(seconds_later)

    await repeat_last_update(host)
    ana.say(answer.chat, command)
    await asyncio.sleep(10)

    assert [message.text for message in answer.chat.messages].count(answer.text) == answers


@pytest.mark.virtual_time
@pytest.mark.parametrize(("seconds_later", "answers"), [(60, 2), (0, 1)])
async def test_plain_text_that_is_delivered_again_does_not_change_who_is_answered(
    host, telegram, seconds_later, answers
):
    ana = telegram.person("Ana")
    await replies(host, ana, ana.private, "hello")
    await asyncio.sleep(seconds_later)

    await repeat_last_update(host)
    ana.say(ana.private, "hello?")
    await asyncio.sleep(10)

    assert len(from_bot(ana.private)) == answers


@pytest.mark.virtual_time
@pytest.mark.parametrize(("text", "in_private"), [("/rules", False), ("hello", True)])
async def test_a_new_message_that_arrives_together_with_a_repeat_is_answered(
    host, party, telegram, text, in_private
):
    club = party(2)
    ana = club.people[0]
    chat = ana.private if in_private else club.group
    [answer] = await replies(host, ana, chat, text)
    await host.stop()
    await asyncio.sleep(60)
    telegram.redeliver()
    ana.say(chat, text)

    host.start()

    await asyncio.sleep(10)
    assert [message.text for message in from_bot(chat)].count(answer.text) == 2
