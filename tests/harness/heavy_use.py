"""More ways for one person to cost Redis commands: on pages, by timeouts, and in their group."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from itertools import count, cycle
from random import Random
from typing import Any

from lama_bot.offers.surfaces import Surface
from lama_bot.page.sessions import MOST_A_PERSON, Sessions
from lama_bot.sandbox import Sandbox
from lama_bot.sandbox.mini_apps import launch_data
from lama_bot.tables.people import MOST_OPEN_TABLES
from tests.harness.every_action import example, kinds_on
from tests.harness.neighbour import PATIENCE, Neighbour
from tests.harness.pages import MemorySocket, PageReader, serve

TARGETS = ("games", "replay", "check", "stats", "ranking", "watch", "table")

Way = Callable[[], Coroutine[Any, Any, None]]


class HeavyUser:
    def __init__(self, telegram: Sandbox, sessions: Callable[[], Sessions], pace: float) -> None:
        """`sessions` gives those of the running bot. `pace` is the seconds between two actions."""
        neighbour = Neighbour(telegram, 1 / pace)
        self._telegram, self._sessions, self._pace = telegram, sessions, pace
        self._person, self._group = neighbour.person, neighbour.group
        self.ways: dict[str, Way] = neighbour.ways | {
            "solo games on a page": self._play_alone,
            "four pages, with moves for a later turn": self._send_later_moves,
            "every request of a page, with 30 open games": self._send_everything,
            "pages, opened and closed": self._open_and_close,
            "pages, raised with 30 open games": self._raise_again_and_again,
            "only Resume, at one table": lambda: self._resume(tables=1),
            "only Resume, at 30 tables": lambda: self._resume(MOST_OPEN_TABLES),
            "chatting under a lobby": self._chat_under_a_lobby,
            "leaving a group, again and again": self._leave_again_and_again,
        }

    async def _play_alone(self) -> None:
        rng = Random(0)
        async with self._page() as page:
            while True:
                way_on = page.button("Next round")
                if page.moves:
                    self._press(page, page.choose(rng))
                else:
                    self._press(page, way_on["tap"] if way_on else "n:")
                await asyncio.sleep(self._pace)

    async def _send_later_moves(self) -> None:
        [table] = await self._open_tables(1)

        async def send() -> None:
            async with self._page(f"table_{table}") as page:
                for turn in count(1000):
                    self._press(page, f"m:{table}:{turn}:draw")
                    await asyncio.sleep(self._pace)

        await asyncio.gather(*(send() for _ in range(MOST_A_PERSON)))

    async def _send_everything(self) -> None:
        tables = await self._open_tables(MOST_OPEN_TABLES)
        async with self._page() as page:
            for id in cycle(tables):
                requests: list[dict[str, Any]] = [{"show": f"{kind}_{id}"} for kind in TARGETS]
                requests += [{"react": 1}, {"touched": True}]
                taps = [example(kind, table=id).data for kind in kinds_on(Surface.PAGE)]
                requests += [{"tap": data} for data in [*taps, "junk"]]
                for request in requests:
                    page.send(request | {"id": str(asyncio.get_running_loop().time())})
                    await asyncio.sleep(self._pace)

    async def _open_and_close(self) -> None:
        [table] = await self._open_tables(1)
        while True:
            async with self._page(f"table_{table}"):
                await asyncio.sleep(self._pace / 2)
            await asyncio.sleep(self._pace / 2)

    async def _raise_again_and_again(self) -> None:
        tables = await self._open_tables(MOST_OPEN_TABLES)
        for id in cycle(tables):
            async with self._page(f"table_{id}", hidden_for=600):
                await asyncio.sleep(self._pace / 2)
            await asyncio.sleep(self._pace / 2)

    async def _resume(self, tables: int) -> None:
        """The clocks run out, and the stand-in and five computers play."""
        ids, chat = await self._open_tables(tables), self._person.private
        message = await chat.until(lambda message: message.keyboard, PATIENCE)
        for place in cycle(range(tables)):
            tap = self._person.press_nowait(message, f"b:{ids[place]}")
            await asyncio.sleep(self._pace)
            if tap.answer and "is over" in tap.answer.text:
                with suppress(TimeoutError):
                    [ids[place]] = await self._open_tables(1)
            for old in chat.messages[: -3 * MOST_OPEN_TABLES]:  # A long chat is slow to search.
                chat.delete(old)

    async def _chat_under_a_lobby(self) -> None:
        self._group.promote_bot()
        for number in count():
            self._person.say(self._group, "hello" if number % 40 else "/lama")
            for old in self._group.messages[:-20]:
                self._group.delete(old)
            await asyncio.sleep(self._pace)

    async def _leave_again_and_again(self) -> None:
        await self._open_tables(1)
        for step in cycle([self._group.leave, self._group.join]):
            step(self._person)
            await asyncio.sleep(self._pace)

    async def _open_tables(self, tables: int) -> list[str]:
        """Each has five computers, and the usual clock."""
        ids = []
        async with self._page() as page:
            for _ in range(tables):
                self._press(page, "invite:")
                lobby = await page.until(lambda screen: screen["type"] == "lobby")
                ids.append(id := lobby["target"].partition("_")[2])
                for data in [f"a:{id}"] * 5 + [f"s:{id}"]:
                    self._press(page, data)
                    await asyncio.sleep(1)
        return ids

    def _press(self, page: PageReader, data: str) -> None:
        """Unlike a real page, it sends nothing again after a reconnection."""
        page.send({"tap": data, "id": str(asyncio.get_running_loop().time())})

    @asynccontextmanager
    async def _page(self, target: str = "", hidden_for: int = 0) -> AsyncIterator[PageReader]:
        page = PageReader(launch_data(self._telegram, self._person), target)
        page.keeps_messages, page.hidden_for = False, hidden_for
        staying = asyncio.create_task(self._stay_connected(page))
        try:
            await page.until(lambda _: True, self._pace + 10)
            yield page
        finally:
            staying.cancel()

    async def _stay_connected(self, page: PageReader) -> None:
        while True:
            theirs, ours = MemorySocket.pair()
            sessions = self._sessions()
            serving = asyncio.create_task(serve(sessions, ours))

            async def receive(socket: MemorySocket = theirs, its: Sessions = sessions) -> str:
                if self._sessions() is not its:  # The bot has been restarted.
                    raise ConnectionError
                return await socket.receive()

            try:
                await page.run(theirs.send, receive)
            finally:
                theirs.close()
            await serving
            await asyncio.sleep(1)
