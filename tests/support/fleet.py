"""Real `lama-bot run` processes on a Redis of their own."""

from contextlib import ExitStack

from lama_bot.screens.buttons import Links
from lama_bot.store.keys import LEASE
from lama_bot.store.link.connection import Connection
from tests.harness.processes import (
    HOST,
    LAMA_BOT,
    NO_BUDGETS,
    Process,
    RedisServer,
    free_port,
    settings_for,
)
from tests.support.host import Host
from tests.support.party import Party
from tests.support.waiting import poll

START_SECONDS = 40


class Fleet(ExitStack):
    def __init__(self, telegram, folder):
        super().__init__()
        self.telegram, self.folder = telegram, folder
        self.server = self.enter_context(RedisServer(folder, "--appendonly", "yes"))
        self.host = Host(telegram, Connection.to(self.server.url))
        self.settings = settings_for(telegram, self.server.url, **NO_BUDGETS)

    async def launch(self, *arguments, webhook=False, command=(LAMA_BOT, "run"), **settings):
        """Start a bot, and wait until it runs. Its `url` serves `/healthz` and any webhook."""
        port = free_port()
        url = f"http://{HOST}:{port}"
        settings = {"PORT": str(port), "WEBHOOK_URL": url if webhook else ""} | settings
        if address := settings.get("LAMA_APP_URL"):
            self.host.links = Links(self.telegram.username, f"{address}/")
        bot = Process([*command, *arguments], self.folder, self.settings | settings)
        self.enter_context(bot).url = url
        await self.logs(bot, "Running at")
        return bot

    async def look_at(self, redis_url):
        await self.host.connection.close()
        self.host = Host(self.telegram, Connection.to(redis_url, verify_tls=False))

    async def logs(self, bot, text):
        await self.telegram.until(
            lambda: text in bot.log or bot.running.poll() is not None, START_SECONDS
        )
        assert text in bot.log, bot.log

    async def ended(self, bot):
        """Its exit status."""
        await self.telegram.until(lambda: bot.running.poll() is not None, START_SECONDS)
        return bot.running.returncode

    async def holder(self):
        return await self.host.redis.get(LEASE)

    async def takeover_from(self, holder, timeout):
        """Until this, what a chat shows may be the work of calls that a dead process had sent."""

        async def has_changed_hands():
            return await self.holder() not in (holder, None)

        await poll(has_changed_hands, timeout)

    def party(self, seats=2, language="en"):
        people = [self.telegram.person(f"Player {n}", language) for n in "ABCDEF"[:seats]]
        return Party(self.host, people, self.telegram.group("Friday club", people))
