"""Wires the parts together, starts them and stops them."""

import asyncio
import gc
import logging
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from typing import NamedTuple, TypeVar
from urllib.parse import urlsplit

from telegram import Bot
from telegram.error import BadRequest, InvalidToken, TelegramError

from lama_bot import diagnosis, platforms, preflight, storage
from lama_bot.admin.quota import Quota
from lama_bot.admin.service import Admin
from lama_bot.botapi.calls import insist, webhook_info
from lama_bot.botapi.client import new_bot
from lama_bot.botapi.errors import is_lasting
from lama_bot.botapi.menus import Menus
from lama_bot.handlers.dispatcher import Dispatcher
from lama_bot.handlers.gates.allowance import Allowances
from lama_bot.intake import keep_awake
from lama_bot.intake.polling import Poller
from lama_bot.intake.webhook import Webhook
from lama_bot.outside import Outside
from lama_bot.page.sessions import Sessions
from lama_bot.screens.buttons import Links
from lama_bot.service.endings import follow_changes
from lama_bot.settings import TELEGRAM, BadSetup, Settings
from lama_bot.store.admin.checkup import channel_of
from lama_bot.store.inbox import Inbox
from lama_bot.store.link.connection import Connection, Unavailable, WrongSetting
from lama_bot.store.schedule import Schedule, StoredLease
from lama_bot.store.spending import StoredSpending
from lama_bot.store.store import Store
from lama_bot.store.wake_ups import PageListener, Subscription
from lama_bot.tables.options import Options
from lama_bot.tables.refusals import Refusal
from lama_bot.workers.delivery.budget import Budget, Rates
from lama_bot.workers.delivery.direct import Cooldowns, DirectSender
from lama_bot.workers.intake_health import IntakeHealth
from lama_bot.workers.jobs import Runtime
from lama_bot.workers.lease import Lease
from lama_bot.workers.supervisor import Supervisor

log = logging.getLogger(__name__)

# A full garbage collection stops a bot with 2,000 tables for over a second, and finds little.
GC_THRESHOLDS = (20_000, 10, 100)
SWITCH_SECONDS = 0.001  # While a thread works, the event loop waits this long after each I/O call.
START_WAIT_SECONDS = 3
LAST_ANSWERS_SECONDS = 1
OWNER_MENU_WAIT_SECONDS = 900

T = TypeVar("T")


async def run(settings: Settings, take_over: bool = False) -> None:
    """Run the bot until cancelled."""
    shorten_pauses()
    storage.refuse_a_second_bot(settings)  # First, since that bot may also hold the port.
    await preflight.check_locally(settings)
    await storage.refuse_to_start_empty(settings)
    async with (
        logged_in(settings) as bot,
        storage.open_store(settings, is_the_bot=True) as connection,
    ):
        checking = asyncio.create_task(diagnosis.log_a_wrong_address(settings))
        try:
            await serve(settings, wire(settings, bot, connection, Outside()), take_over)
        finally:
            checking.cancel()


def shorten_pauses() -> None:
    """Those that the interpreter imposes on the event loop."""
    gc.set_threshold(*GC_THRESHOLDS)
    gc.freeze()  # What has been imported is never garbage.
    sys.setswitchinterval(SWITCH_SECONDS)


@asynccontextmanager
async def logged_in(settings: Settings, wait: bool = True) -> AsyncIterator[Bot]:
    preflight.check_proxy(settings)
    bot = new_bot(settings.token, settings.telegram_api_url)
    try:
        await (
            _retrying(bot.initialize, preflight.network_cure(settings))
            if wait
            else bot.initialize()
        )
        yield bot
    except* InvalidToken:
        also = "" if settings.telegram_api_url == TELEGRAM else ", and check TELEGRAM_API_URL"
        raise BadSetup(
            f"Telegram rejected TELEGRAM_BOT_TOKEN: copy it again from @BotFather{also}"
        ) from None
    finally:
        await bot.request.shutdown()


class Parts(NamedTuple):
    runtime: Runtime
    connection: Connection
    dispatcher: Dispatcher
    supervisor: Supervisor
    admin: Admin
    sessions: Sessions


def wire(settings: Settings, bot: Bot, connection: Connection, outside: Outside) -> Parts:
    holder = outside.random_hex(6)  # This process's name in the lease.
    rates = Rates(settings.lama_rate_global, settings.lama_rate_group, settings.lama_rate_private)
    budget, cooldowns = Budget(rates), Cooldowns()
    direct = DirectSender(bot, budget, cooldowns)
    quota = Quota(connection, settings.lama_redis_quota, outside.now)
    store = Store(connection, outside, partial(follow_changes, on_game_counted=quota.count_game))
    diagnose = partial(diagnosis.of_running_bot, settings, bot, connection)
    admin = Admin(settings, connection, store, quota, direct, outside.now, diagnose)
    audience, page = store.audience, settings.app_url and f"{settings.app_url}/"
    pages = PageListener(audience.on_wake_up, audience.on_notice)
    subscription = Subscription(connection, pages, channel_of(connection, bot.id))

    def check_subscription() -> None:
        if audience.has_peers:
            subscription.rely_on()

    runtime = Runtime(
        bot=bot,
        links=Links(bot.username, page, bool(bot.bot.has_main_web_app)),
        check_subscription=check_subscription,
        budget=budget,
        direct=direct,
        cooldowns=cooldowns,
        menus=Menus(bot, settings.lama_language, settings.lama_owner),
        defaults=Options(language=settings.lama_language, clock=settings.lama_turn_seconds),
        store=store,
        schedule=Schedule(connection, holder),
        pause=settings.lama_pause_seconds,
        outside=outside,
        intake_health=IntakeHealth(bot),
        is_quota_spent=quota.is_spent,
        on_sent=admin.on_sent,
    )
    lease = Lease(StoredLease(connection, holder), budget)
    allowances = Allowances(rates.private, StoredSpending(connection), bot.token)
    dispatcher = Dispatcher(runtime, admin, allowances)
    supervisor = Supervisor(
        runtime, lease, subscription, is_frugal=admin.is_closed, on_verdict=admin.access_list.expire
    )
    sessions = Sessions(runtime, dispatcher, admin.access_list)
    return Parts(runtime, connection, dispatcher, supervisor, admin, sessions)


async def serve(
    settings: Settings, parts: Parts, take_over: bool = False, listens: bool = True
) -> None:
    """Handle updates and run the workers, until cancelled. The demo listens by itself."""
    runtime, connection, dispatcher, supervisor, admin, _ = parts
    bot = runtime.bot
    is_ours = await preflight.check_redis_is_ours(connection, bot.id)
    webhook = Webhook(bot, dispatcher) if settings.webhook_url else None

    def health() -> dict[str, bool]:
        return {"redis": connection.trouble is None, "workers": supervisor.is_listening}

    async with AsyncExitStack() as stack:
        stack.push_async_callback(admin.save_count)
        stack.push_async_callback(runtime.direct.finish, LAST_ANSWERS_SECONDS)
        if listens and (port := settings.listening_port):
            await stack.enter_async_context(listening(port, parts, health, webhook))
        if webhook and settings.webhook_url:
            await _register(webhook, settings.webhook_url)
        else:
            await _clear_the_way_to_poll(bot, take_over)
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(_work(parts, is_ours))
                tasks.create_task(admin.run())
                tasks.create_task(_present_the_bot(parts))
                if platforms.is_a_web_dyno() and (
                    address := settings.webhook_url or settings.app_url
                ):
                    call_self = partial(keep_awake.request_health, address)
                    tasks.create_task(
                        keep_awake.keep_awake(runtime.schedule.has_deadlines, call_self)
                    )
                log.info("Running at %s (%s)", bot.link, "webhook" if webhook else "polling")
                # Not in the task group, so that at shutdown the intake stops before the workers.
                await (webhook or poller(parts)).run()
        except* (BadSetup, WrongSetting) as problems:
            raise _first(problems) from None


def poller(parts: Parts) -> Poller:
    runtime, on_outcome = parts.runtime, partial(parts.admin.telegram_alarm.on_call, "polling")
    return Poller(
        runtime.bot, parts.dispatcher, Inbox(parts.connection), runtime.outside.now, on_outcome
    )


@asynccontextmanager
async def listening(
    port: int, parts: Parts, health: Callable[[], dict[str, bool]], webhook: Webhook | None
) -> AsyncIterator[None]:
    from lama_bot.intake.server import listen  # Saves 2 MB in a bot that only polls.
    from lama_bot.page.site import Site

    site = Site(parts.sessions, address) if (address := parts.runtime.links.page) else None
    async with AsyncExitStack() as stack:
        try:
            await stack.enter_async_context(listen(port, health, webhook, site))
        except OSError as error:
            raise preflight.port_refused(port, error) from None
        yield


async def _present_the_bot(parts: Parts) -> None:
    """Set the menus and the profile. Not in parallel, since parsing catalogues blocks the loop."""
    if owner := parts.admin.owner.id:
        language = ""
        with suppress(Unavailable, Refusal):
            person = await parts.runtime.store.change(lambda tx: tx.person(owner))
            language = person.language or ""
        await parts.runtime.menus.set_for_chat(owner, language, OWNER_MENU_WAIT_SECONDS)
    await parts.runtime.menus.publish()
    await parts.admin.profile.publish(parts.runtime.links.page)


async def _work(parts: Parts, redis_is_ours: bool) -> None:
    if not redis_is_ours:
        await preflight.wait_until_redis_is_ours(parts.connection, parts.runtime.bot.id)
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(preflight.recheck_for_other_bots(parts.connection, parts.runtime.bot.id))
        tasks.create_task(parts.supervisor.run())
        if parts.runtime.links.page:
            tasks.create_task(parts.runtime.store.audience.run())


def _first(error: BaseException) -> BaseException:
    return _first(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error


async def _register(webhook: Webhook, address: str) -> None:
    try:
        await _retrying(lambda: webhook.register(address))
    except BadRequest as error:
        raise BadSetup(f"Telegram refused WEBHOOK_URL ({error})") from None


async def _clear_the_way_to_poll(bot: Bot, take_over: bool) -> None:
    if address := (await _retrying(lambda: webhook_info(bot))).get("url"):
        if not take_over:
            raise BadSetup(
                f"This bot already runs by webhook at {urlsplit(address).hostname}, and polling "
                "would cut that off: use another token, or run with --take-over"
            )
        await _retrying(bot.delete_webhook)
    if platforms.is_a_web_dyno():
        log.warning(
            "Polling from a web dyno, which sleeps for good after 30 minutes without requests: "
            "run it as a worker, or set WEBHOOK_URL"
        )


async def _retrying(call: Callable[[], Awaitable[T]], cure: str = "check the network") -> T:
    """Retry temporary errors for ever: platforms restart a crashing process ever more slowly."""
    try:
        return await insist(call, START_WAIT_SECONDS)
    except TelegramError as error:
        if is_lasting(error):
            raise
        log.warning("Telegram does not answer (%s): if that lasts, %s", error, cure)
    return await insist(call, float("inf"))
