"""Faults that come from people and from other work, rather than from machines."""

import asyncio
from contextlib import suppress

from lama_bot.handlers.gates.allowance import PER_MINUTE
from lama_bot.sandbox import Message, Person
from lama_bot.store.link.connection import Unavailable
from lama_bot.store.store import Store
from tests.harness.neighbour import PER_SECOND
from tests.simulation import bot_state
from tests.simulation.browsing import IN_PRIVATE
from tests.simulation.hosting import Hosting
from tests.simulation.stage import Stage

HARMLESS = ("/rules", "/help", "/stats", "/hand", "/privacy", "/language")
LONGEST_FLOOD = 250  # Updates: more than Telegram shows in one poll.
CROWD = 120
MOST_REPLIES = PER_MINUTE + 1  # To a flood, from one process: the last says to slow down.


class PeopleFaults:
    def __init__(self, stage: Stage, hosting: Hosting) -> None:
        self._stage, self._hosting = stage, hosting
        self._rng = stage.chance("people_faults")
        self.kinds = [self.flood, self.nagging, self.bulk_work, self.heap_at_a_stop]
        self.kinds.append(self.crowd_at_a_stop)
        self._crowd_has_come = False

    async def flood(self) -> None:
        """One person sends, forwards or taps without pause."""
        mal, way = self._stranger("Mal"), self._rng.choice(["sends", "forwards", "taps"])
        self._note(f"Mal {way} {PER_SECOND} times a second")
        since = len(self._hosting.started) - len(self._hosting.alive)
        for _ in range(self._rng.randrange(LONGEST_FLOOD)):
            if way == "taps":
                mal.press_nowait(Message(mal.private, mal.user), "u:")
            else:
                mal.say(mal.private, self._rng.choice(HARMLESS), forwarded=way == "forwards")
            await asyncio.sleep(1 / PER_SECOND)
        await asyncio.sleep(20)
        replies = sum(message.from_bot for message in mal.private.messages)
        replies += bot_state.replies_waiting(self._stage.redis, mal.id)
        if replies > MOST_REPLIES * (len(self._hosting.started) - since + 1):
            self._stage.trace.fail(f"allowance: Mal gets {replies} replies")

    async def nagging(self) -> None:
        if players := self._players():
            player = self._rng.choice(players)
            self._note(f"{player.name} keeps asking for their hand")
            for _ in range(self._rng.randrange(40)):
                player.say(player.private, "/hand")
                await asyncio.sleep(0.25)

    async def bulk_work(self) -> None:
        self._note("notices fall due, and every table counts as restored")
        bot_state.make_bulk_work(self._stage.redis)
        readers = [self._stranger("Ned").id for _ in range(self._rng.randrange(1, 20))]
        for process in self._hosting.alive[:1]:
            if process.parts:
                process.spawn(self._post_notices(process.parts.runtime.store, readers))

    async def _post_notices(self, store: Store, readers: list[int]) -> None:
        with suppress(Unavailable):
            await bot_state.post_notices(store, readers)
            self._stage.noticed += readers

    async def heap_at_a_stop(self) -> None:
        asker = self._stranger("Ask")
        self._note("several replies wait while a process stops")
        for command in IN_PRIVATE:
            self._ask(asker, command)
        await self._stop_a_process()

    async def crowd_at_a_stop(self) -> None:
        """More commands than Telegram shows in one poll. It is slow to simulate, so it is rare."""
        if self._crowd_has_come or self._stage.chance("crowd").random() > 0.3:
            return
        self._crowd_has_come = True
        self._note("a crowd asks for the rules while a process stops")
        for _ in range(CROWD):
            self._ask(self._stranger("Ask"), "/rules")
        await self._stop_a_process()

    def _ask(self, person: Person, command: str) -> None:
        typed = person.say(person.private, command)
        if not self._stage.needs_approval:
            self._stage.expect_answer(person, typed, IN_PRIVATE[command])

    async def _stop_a_process(self) -> None:
        await asyncio.sleep(self._rng.uniform(0, 2))
        if self._hosting.alive:
            self._rng.choice(self._hosting.alive).stop()

    def _players(self) -> list[Person]:
        people = self._stage.telegram.people.values()
        return [p for p in people if p.private.newest(lambda message: message.button("Fold"))]

    def _stranger(self, name: str) -> Person:
        person = self._stage.telegram.person(name)
        self._stage.strangers.add(person.id)
        return person

    def _note(self, what: str) -> None:
        self._stage.trace.note("fault", what)
