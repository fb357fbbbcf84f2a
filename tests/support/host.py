"""The real bot, run inside the test's process, with a way to look at and rig what it stores."""

import asyncio
from contextlib import suppress
from random import Random

from lama_bot import app
from lama_bot.chats.messages import Shown
from lama_bot.chats.state import RoomDocument
from lama_bot.outside import Outside
from lama_bot.sandbox import markup
from lama_bot.screens.buttons import Links
from lama_bot.settings import Settings
from lama_bot.store import formats, keys
from lama_bot.store.schedule import Schedule
from lama_bot.workers.delivery.layout import layout
from lama_bot.workers.table_job import TableJob
from tests.harness.memory_telegram import MemoryRequest, memory_bot
from tests.harness.processes import NO_BUDGETS, settings_for
from tests.harness.stores import plain_store
from tests.harness.virtual_time import in_virtual_time
from tests.harness.wall_clock import WallClock


class Host:
    def __init__(self, telegram, connection, clock=None, seed=0, **settings):
        """`seed` decides the deals and the ids, so two hosts on one Redis each need their own."""
        self.telegram, self.connection = telegram, connection
        self.settings = settings_for(telegram, "redis://unused", **NO_BUDGETS | settings)
        clock = clock or WallClock()
        self.now, self.step_clock = clock.now, clock.step
        chance = Random(seed)
        self.outside = Outside(clock.now, random_hex=lambda size: chance.randbytes(size).hex())
        self.store = plain_store(connection, self.outside)
        self.schedule = Schedule(connection, "onlooker")
        self.redis = connection.redis
        self.links = Links(telegram.username)  # Of a bot in a process of its own.
        self.parts = None
        self._task = None

    def start(self):
        self.parts = None
        self._task = asyncio.create_task(self._serve(Settings.of(self.settings)))

    async def stop(self):
        """As SIGTERM does."""
        task, self._task = self._task, None
        if task:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task

    async def restart(self, **settings):
        await self.stop()
        self.settings |= settings
        self.start()

    async def read(self, load):
        """`await host.read(lambda tx: tx.person(ana.id))`"""
        return await self.store.change(load)

    async def shown(self, id):
        """A worker at work knows it sooner than Redis."""
        key = keys.of_room(id)
        if job := self._task and self.parts and self.parts.supervisor.jobs.get(key):
            return job.courier.shown
        stored = await self.redis.hget(key, "shown")
        return formats.read(Shown, stored) if stored else Shown()

    async def has_unsent_replies(self):
        return any(value.startswith(b"{") for value in await self.redis.hvals(keys.OUTBOX))

    async def has_shown(self, key):
        """Whether the chats show all that is stored under a key, and its alarm is not ringing."""
        if not self._task:
            return await self._chats_show(key)
        version = int(await self.redis.hget(key, "version") or 0)
        job = self.parts and self.parts.supervisor.jobs.get(key)
        if not job:
            due = await self.redis.zscore(keys.DUE, key)
            return due is None or due > self.now()
        return isinstance(job, TableJob) and job.is_idle_at(version)

    async def _chats_show(self, key):
        """For a bot in a process of its own."""
        room = formats.read(RoomDocument, await self.redis.hget(key, "body"))
        shown = await self.shown(room.id)
        for name, wanted in layout(room, shown, self.links).items():
            posted = shown.messages.get(name)
            message = posted and self.telegram.chats[posted.chat].message(posted.id)
            if wanted and not wanted.final:
                data = [b.callback_data for row in wanted.screen.keyboard for b in row]
                text = markup.parse(wanted.screen.html, "HTML")[0]
                if not message or (message.text, [b.data for b in message.buttons]) != (text, data):
                    return False
        return True

    async def _serve(self, settings):
        in_memory = in_virtual_time()
        login = memory_bot(MemoryRequest(self.telegram)) if in_memory else app.logged_in(settings)
        async with login as bot:
            self.parts = app.wire(settings, bot, self.connection, self.outside)
            await app.serve(settings, self.parts, listens="PORT" in self.settings)
