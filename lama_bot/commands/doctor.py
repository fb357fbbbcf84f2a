"""`lama-bot doctor`: checks the setup, and says how to fix each problem."""

import asyncio
import time
from collections.abc import AsyncIterator
from typing import NamedTuple
from urllib.parse import urlsplit

import aiohttp
from telegram import WebhookInfo
from telegram.error import TelegramError

from lama_bot import app, preflight, storage
from lama_bot.botapi.client import telegram_time
from lama_bot.intake.webhook import PATH
from lama_bot.page.requests import PROTOCOL
from lama_bot.settings import BadSetup, Settings, printed
from lama_bot.store.admin import checkup
from lama_bot.store.admin.checkup import Checkup, Memory, examine
from lama_bot.store.admin.usage import StoredUsage, month_of
from lama_bot.store.link.connection import Connection, Unavailable

OK, NOTE, PROBLEM = "ok", "note", "PROBLEM"
RECENT_SECONDS = 3600
CLOCK_SECONDS = 10
NEARLY_FULL = 0.8
MB = 2**20
PAGE_SECONDS = 25  # A sleeping dyno has to wake first.
PAGE_BYTES = 16_384


class Finding(NamedTuple):
    verdict: str
    subject: str
    text: str

    def __str__(self) -> str:
        return f"{self.verdict:8}{self.subject}: {self.text}"


async def run(settings: Settings) -> None:
    conclude(await show(check(settings)))


async def show(findings: AsyncIterator[Finding]) -> list[Finding]:
    shown = []
    async for finding in findings:
        print(finding, flush=True)
        shown.append(finding)
    return shown


def conclude(findings: list[Finding]) -> None:
    if problems := sum(finding.verdict == PROBLEM for finding in findings):
        raise BadSetup(f"{problems} problem{'s' * (problems > 1)} to mend")


async def check(settings: Settings, should_run: bool = True) -> AsyncIterator[Finding]:
    try:
        settings.check_access()
    except BadSetup as problem:
        yield Finding(PROBLEM, "access", str(problem))
    async for finding in _telegram(settings):
        yield finding
    try:
        async with storage.open_store(settings) as connection:
            async for finding in _redis(settings, connection):
                yield finding
            if should_run and settings.telegram_bot_token:
                yield (process := await _process(settings, connection))
                yield await _card_table(settings, is_running=process.verdict == OK)
    except (BadSetup, Unavailable) as problem:
        yield Finding(PROBLEM, _store_subject(settings), str(problem))
    if left := await storage.left_behind(settings):
        yield Finding(PROBLEM if left.would_start_empty else NOTE, "data folder", left.advice)


def _store_subject(settings: Settings) -> str:
    return "Redis" if settings.redis_url else "data folder"


async def _telegram(settings: Settings) -> AsyncIterator[Finding]:
    subject = "proxy"
    try:
        preflight.check_proxy(settings)
        subject = "token"
        async with app.logged_in(settings, wait=False) as bot:
            yield Finding(OK, "token", f"accepted, for {bot.link}")
            if not bot.can_join_groups:
                cure = "send /setjoingroups to @BotFather to allow it"
                yield Finding(NOTE, "groups", f"nobody can add the bot to a new group: {cure}")
            if settings.app_url and not bot.bot.has_main_web_app:
                cure = f"in @BotFather, set the bot's Main Mini App to {settings.app_url}/"
                yield Finding(
                    NOTE, "Mini App", f"from a group, it opens by way of the private chat: {cure}"
                )
            info, own_time = await bot.get_webhook_info(), time.time()
            now = telegram_time(bot, own_time)
            yield _webhook(settings.webhook_url, info, now)
            if abs(own_time - now) > CLOCK_SECONDS:
                yield _clock(own_time - now)
    except BadSetup as problem:
        yield Finding(PROBLEM, subject, str(problem))
    except TelegramError as error:
        cure = preflight.network_cure(settings)
        yield Finding(PROBLEM, "Telegram", f"it does not answer ({error}): {cure}")


def _clock(ahead: float) -> Finding:
    gap = f"{abs(ahead):.0f} s" if abs(ahead) < 120 else f"{abs(ahead) / 60:.0f} minutes"
    text = f"this machine is {gap} {'ahead of' if ahead > 0 else 'behind'} Telegram"
    cure = "switch on its time synchronisation"
    return Finding(PROBLEM, "clock", f"{text}, so the times that players see are off: {cure}")


def _webhook(wanted: str | None, info: WebhookInfo, now: float) -> Finding:
    host = urlsplit(info.url).hostname
    if not wanted and not info.url:
        return Finding(OK, "webhook", "none, so the bot polls")
    if not wanted:
        cure = f"set WEBHOOK_URL to keep it, or use `{printed('run --take-over')}` to poll"
        return Finding(PROBLEM, "webhook", f"one is registered at {host}: {cure}")
    if not info.url:
        return Finding(NOTE, "webhook", f"not registered yet: `{printed('run')}` does that")
    if info.url != wanted + PATH:
        cure = "restart the bot to register WEBHOOK_URL"
        return Finding(PROBLEM, "webhook", f"another address is registered, at {host}: {cure}")
    failed_at = info.last_error_date.timestamp() if info.last_error_date else 0
    if info.pending_update_count and now - failed_at < RECENT_SECONDS:
        waiting = f"{info.pending_update_count} updates wait ({info.last_error_message})"
        cure = "check that the bot runs, and that WEBHOOK_URL leads to its PORT"
        return Finding(PROBLEM, "webhook", f"{waiting}: {cure}")
    return Finding(OK, "webhook", f"registered at {host}")


async def _redis(settings: Settings, connection: Connection) -> AsyncIterator[Finding]:
    checkup = await examine(connection)
    store = storage.name_of_store(settings)
    if not settings.redis_url:
        store += f", with {'the built-in store' if checkup.is_built_in else 'a private Redis'},"
    yield Finding(OK, _store_subject(settings), f"{store} can be read and written")
    if not checkup.relays:
        cure = "choose a server with publish and subscribe"
        yield Finding(PROBLEM, "wake-ups", f"none arrives, so every move shows late: {cure}")
    if checkup.is_built_in:
        size = f"{(checkup.memory.used or 0) / MB:.1f} MB"
        yield Finding(OK, "memory", f"the file has {size}, and the bot keeps a copy in memory")
        yield Finding(OK, "persistence", "each change is on the disk before it is confirmed")
    else:
        yield _memory(checkup.memory)
        yield _persistence(checkup)
    if quota := settings.lama_redis_quota:
        spent = (await StoredUsage(connection).read(month_of(time.time()))).commands
        yield _quota(spent, quota)


async def _process(settings: Settings, connection: Connection) -> Finding:
    running = await checkup.running_bots(connection)
    try:
        preflight.refuse_to_share(settings.bot_id, running)
    except BadSetup as problem:
        return Finding(PROBLEM, "bot", str(problem))
    if running is None:
        return Finding(NOTE, "bot", "Redis does not tell whether it is running: send it /help")
    if running:
        return Finding(OK, "bot", "it is running")
    dyno = "web" if settings.webhook_url else "worker"
    cure = f"start it with `{printed('run')}`, or on Heroku `heroku ps:scale {dyno}=1`"
    if not await checkup.has_been_used(connection):
        return Finding(NOTE, "bot", f"it is not running yet: {cure}")
    if settings.webhook_url:
        return Finding(NOTE, "bot", f"it is not running: unless it is a sleeping web dyno, {cure}")
    return Finding(PROBLEM, "bot", f"it is not running, so nobody is answered: {cure}")


async def _card_table(settings: Settings, is_running: bool) -> Finding:
    try:
        settings.check_app_url()
    except BadSetup as problem:
        return Finding(PROBLEM, "card table", str(problem))
    if not (address := settings.app_url):
        return Finding(OK, "card table", "none, as LAMA_APP_URL is not set or is off")
    if not (trouble := await why_no_card_table(address)):
        return Finding(OK, "card table", f"{address}/ serves it")
    if not is_running:
        return Finding(NOTE, "card table", f"{address}/ {trouble}: check again once the bot runs")
    cure = f"make that address lead to port {settings.listening_port} of the bot, WebSockets too"
    return Finding(PROBLEM, "card table", f"{address}/ {trouble}, so its buttons fail: {cure}")


async def why_no_card_table(address: str) -> str | None:
    """Open the page and its WebSocket as a phone would, but with no launch data."""
    trouble = "does not answer"
    try:
        async with asyncio.timeout(PAGE_SECONDS), aiohttp.ClientSession() as browser:
            async with browser.get(f"{address}/") as page:
                if b"<title>Lama</title>" not in await page.content.read(PAGE_BYTES):
                    return f"answers with something else (HTTP {page.status})"
            trouble = "serves the page, but not its WebSocket"
            async with browser.ws_connect(f"{address}/live") as socket:
                await socket.send_json({"launch": "", "protocol": PROTOCOL})
                await socket.receive_json()
    except aiohttp.ClientConnectorCertificateError:
        return "has a certificate that is not valid"
    except (aiohttp.ClientError, TimeoutError, TypeError, ValueError):
        return trouble
    return None


def _quota(spent: int, quota: int) -> Finding:
    usage = f"{spent:,} of {quota:,} commands spent this month ({spent / quota:.0%})"
    if spent < NEARLY_FULL * quota:
        return Finding(OK, "quota", usage)
    cure = "move to a larger plan, and raise LAMA_REDIS_QUOTA"
    return Finding(PROBLEM, "quota", f"{usage}, and from 95% no table opens: {cure}")


def _memory(memory: Memory) -> Finding:
    used, limit, evicts = memory
    if used is None:
        return Finding(NOTE, "memory", "the server does not tell: see your provider's dashboard")
    usage = f"{used / MB:.1f} MB used" + (
        f" of {limit / MB:.0f} MB ({used / limit:.0%})" if limit else ""
    )
    if limit and used > NEARLY_FULL * limit:
        return Finding(PROBLEM, "memory", f"{usage}: raise maxmemory or move to a larger plan")
    if limit and evicts:
        cure = "set maxmemory-policy to noeviction"
        return Finding(PROBLEM, "memory", f"{usage}, and games are dropped when it is full: {cure}")
    return Finding(OK, "memory", usage)


def _persistence(checkup: Checkup) -> Finding:
    if checkup.persists:
        return Finding(OK, "persistence", "the data is written to disk")
    cure = (
        f"set appendonly yes, or choose a plan that persists, or back up with `{printed('export')}`"
    )
    if checkup.persists is None:
        return Finding(NOTE, "persistence", f"the server does not tell. If it has none, {cure}")
    return Finding(PROBLEM, "persistence", f"a restart of Redis loses everything: {cure}")
