"""The owner restores a backup while one of its games is being played."""

import pytest

from tests.support.backups import export
from tests.support.chatting import saying
from tests.support.owned import give_owner

pytestmark = pytest.mark.virtual_time


def silence_subscriptions(host):
    """As when a router forgets an idle connection, and tells neither end."""
    server = host.redis.connection_pool.connection_kwargs["server"]
    for socket in server.subscribers[b"lama:wake"]:
        socket.put_response = lambda message: None


@pytest.mark.parametrize("is_silent", [False, True], ids=["subscribed", "silent subscription"])
async def test_the_hands_go_back_to_the_backups_position_at_once(host, party, is_silent):
    owner = await give_owner(host)
    club = await (await party(2).deal()).rig((3, 3, 5), (4, 6))
    ana, ben = club.people
    owner.say(owner.private, "", file=await export(host.connection))
    await owner.private.until(lambda message: message.button("Yes"))
    await club.tap(ana, "3")
    assert not ana.private.newest(saying("Your turn"))
    if is_silent:
        silence_subscriptions(host)

    await owner.tap(owner.private, "Yes")
    await owner.private.until(saying("is restored"))

    hand = await ana.private.until(saying("Your turn"), timeout=1)
    assert "3️⃣ 3️⃣ 5️⃣" in hand.text
    await club.tap(ana, "3", hand)
    assert ben.private.newest(saying("Your turn"))
