import asyncio

import pytest

from tests.support.party import repeat_last_update

pytestmark = pytest.mark.virtual_time


@pytest.mark.parametrize("command", ["/rules", "/help", "/privacy"])
@pytest.mark.parametrize(("seconds_later", "replies"), [(60, 2), (0, 1)])
async def test_a_command_that_is_delivered_again_does_not_change_who_is_answered(
    host, party, command, seconds_later, replies
):
    club = party(2)
    ana = club.people[0]
    answer = await club.ask(ana, command)
    await asyncio.sleep(seconds_later)

    await repeat_last_update(host)
    ana.say(answer.chat, command)
    await asyncio.sleep(10)

    assert [message.text for message in answer.chat.messages].count(answer.text) == replies
