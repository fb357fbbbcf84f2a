import asyncio
import io

import aiohttp
import pytest

from tests.support.chatting import saying


@pytest.fixture
async def http():
    async with aiohttp.ClientSession() as session:
        yield session


async def test_only_telegram_is_heard_and_no_bad_update_blocks_the_rest(fleet, telegram, http):
    bot = await fleet.launch(webhook=True)

    async def post(body, secret=telegram.webhook.secret):
        headers = {"X-Telegram-Bot-Api-Secret-Token": secret}
        async with http.post(telegram.webhook.url, data=io.BytesIO(body), headers=headers) as reply:
            return reply.status

    assert [await post(b"{}", secret) for secret in ("", "wrong", "é")] == [403] * 3
    assert await post(b" " * (10**6 + 1)) == 413
    bad = [b"", b"[1]", b"{}", b'{"update_id": 1, "message": 5}', b'{"update_id": 2, "poll": {}}']
    assert [await post(body) for body in bad] == [200] * len(bad)
    assert (await (await fleet.party().deal()).table()).game
    assert telegram.webhook.secret not in bot.log


async def test_a_command_is_confirmed_only_once_it_is_saved(fleet, telegram):
    await fleet.launch(webhook=True)
    telegram.webhook.retry_seconds = 0.1
    ana = telegram.person("Ana")
    fleet.server.kill()

    ana.say(ana.private, "/rules")
    await telegram.until(lambda: "503" in telegram.webhook.info({}).get("last_error_message", ""))
    assert len(telegram.updates.pending) == 1

    fleet.server.start()
    await ana.private.until(saying("The goal"))


async def test_healthz_follows_redis_and_the_workers(fleet, http):
    bot = await fleet.launch()

    async def until(status, health):
        async with asyncio.timeout(20):
            while True:
                async with http.get(f"{bot.url}/healthz") as reply:
                    if (reply.status, await reply.json()) == (status, health):
                        return True
                await asyncio.sleep(0.05)

    assert await until(200, {"redis": True, "workers": True})
    fleet.server.kill()
    assert await until(503, {"redis": False, "workers": False})
    fleet.server.start()
    assert await until(200, {"redis": True, "workers": True})


async def test_a_process_opens_eight_redis_connections_at_most(fleet):
    clubs = [fleet.party(4) for _ in range(20)]
    await fleet.launch(webhook=True)
    for club in clubs:
        club.people[0].say(club.group, "/lama")

    await asyncio.gather(*(club.group.until(lambda m: m.button("Join")) for club in clubs))

    assert 2 <= len(await fleet.host.redis.client_list()) - 1 <= 8


async def test_an_unreadable_update_does_not_stop_polling(host, telegram, expect_log):
    expect_log("an update was dropped")
    ana = telegram.person("Ana")

    telegram.updates.add("message", ana.id, {"text": "/help"})
    ana.say(ana.private, "/rules")

    assert await ana.private.until(saying("The goal"))
