"""What a host sees when `lama-bot run` starts, or will not."""

import asyncio
import itertools
import math
import socket

import pytest

from lama_bot import app
from lama_bot.sandbox import Sandbox
from lama_bot.settings import BadSetup, Settings
from lama_bot.store.keys import LEASE
from lama_bot.store.link.connection import WrongSetting
from tests.harness.processes import HOST, RedisServer, settings_for
from tests.support.chatting import saying
from tests.support.command import lama_bot
from tests.support.host import Host
from tests.support.tls import tls_redis


@pytest.fixture
def run(telegram, tmp_path):
    async def run(**settings):
        return await lama_bot(tmp_path, "run", **settings_for(telegram, "", PATH="") | settings)

    return run


async def test_a_good_start_logs_one_line_with_the_link_and_sets_the_menus(fleet, telegram):
    bot = await fleet.launch()

    await telegram.until(lambda: sum(c.method == "setMyCommands" for c in telegram.calls) >= 6)
    [line] = bot.log.splitlines()
    assert "https://t.me/lama_bot" in line


async def test_a_missing_token_is_named(run):
    assert "TELEGRAM_BOT_TOKEN is not set" in (await run(TELEGRAM_BOT_TOKEN="")).complaint


async def test_a_rejected_token_is_named_and_not_shown(run):
    complaint = (await run(TELEGRAM_BOT_TOKEN="1:hush-hush")).complaint

    assert "rejected TELEGRAM_BOT_TOKEN" in complaint
    assert "hush" not in complaint


async def test_a_token_revoked_in_play_stops_the_bot_with_one_line(fleet, telegram):
    bot = await fleet.launch()
    await telegram.until(lambda: any(call.method == "getUpdates" for call in telegram.calls))

    telegram.token = "1:another"
    telegram.updates.end_poll()

    assert await fleet.ended(bot) == 1
    assert "rejected TELEGRAM_BOT_TOKEN" in bot.log.splitlines()[-1]
    assert "Traceback" not in bot.log


async def test_telegram_being_away_at_the_start_is_waited_out(fleet, telegram):
    telegram.fail("getMe", times=6)

    assert "Telegram does not answer" in (await fleet.launch()).log


async def test_a_host_that_wipes_its_disk_is_told_without_waiting_for_telegram(run, telegram):
    telegram.fail(times=math.inf)

    assert "REDIS_URL is not set" in (await run(DYNO="worker.1")).complaint


async def test_approval_with_nobody_to_approve_stops_the_start(telegram):
    with pytest.raises(BadSetup, match="needs LAMA_OWNER"):
        await app.run(Settings.of(settings_for(telegram, "redis://unused", LAMA_ACCESS="approved")))
    assert telegram.calls == []


async def test_a_redis_that_rejects_scripts_is_quoted_before_telegram_is_asked(fleet, telegram):
    await fleet.host.redis.execute_command("ACL", "SETUSER", "default", "-@scripting")

    with pytest.raises(WrongSetting, match=r"no permissions to run the 'evalsha'.*allow scripts"):
        await app.run(Settings.of(fleet.settings))
    assert telegram.calls == []


def another_bot(**options):
    other = Sandbox(None, username="other_bot", **options)
    other.bot["id"], other.token = 42, "42:other"
    other.updates.ids = itertools.count(900_001)
    return other


async def test_a_second_bot_on_one_redis_refuses_until_the_first_is_gone(fleet, telegram):
    first, ana = await fleet.launch(), telegram.person("Ana")
    ana.say(ana.private, "/rules")
    await ana.private.until(saying("The goal"))

    async with another_bot() as other:
        with pytest.raises(BadSetup, match=r"7000000001.*REDIS_URL.*a Redis of its own"):
            await app.run(Settings.of(settings_for(other, fleet.server.url)))
        assert [call.method for call in other.calls] == ["getMe"]

        first.kill()
        await fleet.host.redis.delete(LEASE)  # To spare the wait for its end.
        second, ben = Host(other, fleet.host.connection, seed=1), other.person("Ben")
        second.start()
        ben.say(ben.private, "/rules")
        try:
            assert await ben.private.until(saying("The goal"))
        finally:
            await second.stop()


@pytest.mark.virtual_time
async def test_two_bots_that_start_together_do_not_both_run(host, wall_clock):
    rival = Host(another_bot(port=8082, now=wall_clock.now), host.connection, wall_clock, seed=1)
    await host.restart()
    rival.start()
    await asyncio.sleep(5)

    outcomes = await asyncio.gather(host.stop(), rival.stop(), return_exceptions=True)

    assert any(isinstance(outcome, BadSetup) for outcome in outcomes)


@pytest.mark.virtual_time
@pytest.mark.parametrize("gap", [900, -900])
async def test_a_commands_age_is_judged_by_telegrams_clock(host, telegram, wall_clock, gap):
    telegram.now = lambda: wall_clock.now() - gap
    ana = telegram.person("Ana")
    await host.restart()

    ana.say(ana.private, "/help", age=700)
    ana.say(ana.private, "/rules")
    await asyncio.sleep(5)

    [reply] = [message.text for message in ana.private.messages if message.from_bot]
    assert "The goal" in reply


async def test_polling_from_a_web_dyno_is_warned_against(fleet):
    assert "sleeps for good" in (await fleet.launch(DYNO="web.1")).log


async def test_a_wrong_redis_password_is_named_and_not_shown(run, redis_program, tmp_path):
    with RedisServer(tmp_path, "--requirepass", "right") as redis:
        outcome = await run(REDIS_URL=redis.url.replace("//", "//:hush-hush@"))

    assert "password in REDIS_URL" in outcome.complaint
    assert "hush" not in outcome.complaint


async def test_a_self_signed_certificate_gets_its_cure(run, redis_program, tmp_path):
    with tls_redis(tmp_path) as redis:
        assert "LAMA_REDIS_VERIFY_TLS=false" in (await run(REDIS_URL=redis.url)).complaint


async def test_a_busy_port_says_how_to_choose_another(run, fleet):
    with socket.create_server((HOST, 0)) as taken:
        outcome = await run(PORT=str(taken.getsockname()[1]), REDIS_URL=fleet.server.url)

    assert "choose another" in outcome.complaint


async def test_polling_over_a_webhook_needs_take_over(run, fleet, telegram):
    production = await fleet.launch(webhook=True)

    assert "--take-over" in (await run(REDIS_URL=fleet.server.url)).complaint
    assert telegram.webhook.url.startswith(production.url)

    await fleet.launch("--take-over")
    assert telegram.webhook.url == ""


async def test_the_private_redis_keeps_a_game_and_stops_with_the_bot(fleet, telegram, tmp_path):
    bot, ana = await fleet.launch(REDIS_URL=""), telegram.person("Ana")
    try:
        ana.say(ana.private, "/lama")
        hand = await ana.private.until(saying("Your turn"))
        bot.running.terminate()
        assert await fleet.ended(bot) == 0

        bot = await fleet.launch(REDIS_URL="")
        assert "costs you" in (await ana.press(hand, hand.button("Fold").data)).text
    finally:
        bot.running.terminate()
        await fleet.ended(bot)
    assert (tmp_path / "lama-data/redis.log").read_text().count("ready to exit") == 2
