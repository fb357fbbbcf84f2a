"""The host exports while people play, and restores. Every backup and every restore is judged."""

import asyncio
import json
from io import BytesIO
from typing import Any

from fakeredis import FakeAsyncRedis

from lama_bot.outside import monotonic
from lama_bot.service import restores
from lama_bot.store.admin import backup
from lama_bot.store.link.client import Client
from lama_bot.store.link.connection import Connection
from tests.harness.memory_redis import memory_connection
from tests.simulation import bot_state
from tests.simulation.network import Route
from tests.simulation.redis_link import RedisLink
from tests.simulation.stage import Stage

RESEND_SECONDS = 30  # After a restore, every message is edited or sent again.

Bodies = dict[str, Any]  # By key, without its prefix.


class Backups:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._rng = stage, stage.chance("backups")
        far = Route(stage.chance("the host to Redis"), self._rng.choice([0.01, 0.1, 0.3]), 0, 0)
        self._far = Connection(RedisLink(stage.redis, far))
        # A restore needs a connection of its own, which only fakeredis's client has.
        self._near = Connection(Client(FakeAsyncRedis(server=stage.redis.fake).connection_pool))

    async def export_and_restore(self) -> None:
        """The running bot gets the backup if that takes back only moves, which people play again.

        Otherwise it is restored over a copy of the store.
        """
        stage = self._stage
        stage.trace.note("host", "exports")
        file, exported_at = await _export(self._far), monotonic()
        self._check_one_moment(saved := _bodies(file))
        await asyncio.sleep(self._rng.uniform(0, self._rng.choice([3, 60])))

        present = await _export(self._near)
        is_live = bot_state.stages_of(saved) == bot_state.stages_of(_bodies(present))
        target = self._near if is_live else memory_connection()
        stage.trace.note("host", f"restores {'the bot' if is_live else 'a copy'}")
        if is_live:
            stage.calm_since = max(stage.calm_since, monotonic() + RESEND_SECONDS)
        else:
            await self._restore(target, present)
        await self._restore(target, file)
        # What the chats show is left out: it lists the erased person's messages, to delete them.
        restored = _bodies(await _export(target))
        restored.get("access-list:all", {}).pop("verdicts", None)  # The host's verdicts stay.
        if not is_live:
            await target.close()
        for person, erased_at in stage.erased.items():
            if erased_at > exported_at and str(person.id) in json.dumps(restored):
                keys = [key for key, body in restored.items() if str(person.id) in json.dumps(body)]
                stage.trace.fail(f"backups: a restore brings back {person.name}, erased, in {keys}")

    async def close(self) -> None:
        await self._near.close()

    async def _restore(self, connection: Connection, file: bytes) -> None:
        with backup.checked(BytesIO(file), self._stage.telegram.now()) as checked:
            await backup.restore(connection, checked, restores.amend, overwrite=True)

    def _check_one_moment(self, saved: Bodies) -> None:
        if self._stage.erasures_begun:  # An erasure may rightly fall between two pieces.
            return
        for mismatch in bot_state.mismatches_in(saved):
            self._stage.trace.fail(f"backups: {mismatch}")


async def _export(connection: Connection) -> bytes:
    await backup.export(connection, file := BytesIO(), now=lambda: 1_800_000_000)
    return file.getvalue()


def _bodies(file: bytes) -> Bodies:
    return {entry["key"]: entry["body"] for entry in json.loads(file)["entries"]}
