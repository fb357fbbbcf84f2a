"""A backup whose entry is filed under the wrong key, as after a careless edit."""

import json

import pytest

from tests.support.owned import give_owner, reply_to

pytestmark = pytest.mark.virtual_time


@pytest.mark.parametrize("kind", ["person", "ranking", "game"])
async def test_an_entry_under_another_id_is_named_and_no_restore_is_offered(host, party, kind):
    owner, club = await give_owner(host), await party(2).deal()
    await club.finish(10, 45)
    backup = json.loads((await reply_to(host, owner, "/backup")).document)
    entry = next(one for one in backup["entries"] if one["key"].startswith(f"{kind}:"))
    entry["key"] = f"{kind}:12345"

    sent = owner.say(owner.private, "", file=json.dumps(backup).encode())
    reply = await owner.private.until(lambda message: message.from_bot and message.id > sent.id)

    assert f"damaged at '{kind}:12345'" in reply.text
    assert reply.buttons == []
