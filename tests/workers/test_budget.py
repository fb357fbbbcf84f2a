"""The budget against the sandbox's flood model, in virtual time."""

import asyncio
import math
import random
from collections import defaultdict

import pytest

from lama_bot.outside import monotonic
from lama_bot.sandbox import Limits
from lama_bot.sandbox.flood import FloodControl
from lama_bot.workers.delivery.budget import Budget, Rates
from lama_bot.workers.delivery.waiting import Ticket, Urgency
from tests.harness.virtual_time import VirtualLoop

GROUP, ANA = -1, 1


class Post:
    """Makes calls over a jittery network. A call beyond the flood model raises."""

    def __init__(self):
        self.budget, self.flood = Budget(Rates(30, 20, 60)), FloodControl(Limits())
        self.budget.open_until(math.inf)
        self.arrivals, self.rng = defaultdict(list), random.Random(1)
        self.start = monotonic()

    async def send(self, chat, urgency):
        async with self.budget.spend(Ticket(chat, urgency)):
            await asyncio.sleep(self.rng.uniform(0.01, 0.2))
            self.flood.admit(chat, monotonic())
            self.arrivals[chat].append(monotonic() - self.start)
            await asyncio.sleep(self.rng.uniform(0.01, 0.05))

    async def crowd(self, chats, urgency):
        await asyncio.gather(*(self.send(chat, urgency) for chat in chats))


def simulate(scene):
    async def run():
        await scene(post := Post())
        return post.arrivals

    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        return runner.run(run())


def test_no_mix_of_calls_goes_beyond_the_flood_model():
    rng, counted = random.Random(2), list(Urgency)[1:]
    calls = [(rng.randint(1, 30) * rng.choice([1, -1]), rng.choice(counted)) for _ in range(1500)]

    arrivals = simulate(lambda post: asyncio.gather(*(post.send(*call) for call in calls)))

    assert sum(map(len, arrivals.values())) == len(calls)


def test_a_busy_group_is_paced_evenly_and_never_frozen():
    times = simulate(lambda post: post.crowd([GROUP] * 50, Urgency.TABLE))[GROUP]

    assert max(map(float.__sub__, times[1:], times)) < 3.5


def test_the_player_on_turn_goes_before_a_backlog():
    async def scene(post):
        backlog = asyncio.create_task(post.crowd(range(2, 500), Urgency.REST))
        await asyncio.sleep(5)
        await asyncio.gather(post.send(ANA, Urgency.TURN), backlog)

    assert simulate(scene)[ANA][0] < 5.25


def test_tables_are_not_starved_by_turns():
    def scene(post):
        turns = post.crowd(range(1, 1000), Urgency.TURN)
        return asyncio.gather(turns, post.crowd(range(-40, 0), Urgency.TABLE))

    assert max(times[0] for chat, times in simulate(scene).items() if chat < 0) < 12


@pytest.mark.parametrize("urgency", [Urgency.AWAITED, Urgency.TABLE, Urgency.REST, Urgency.BULK])
def test_no_class_is_starved_by_turns_in_other_chats(urgency):
    def scene(post):
        return asyncio.gather(post.crowd(range(2, 2500), Urgency.TURN), post.send(ANA, urgency))

    assert simulate(scene)[ANA][0] < 62


def test_in_one_chat_a_turn_goes_first_and_the_rest_get_every_third_call():
    order = []

    async def send(post, urgency):
        await post.send(GROUP, urgency)
        order.append(urgency)

    async def scene(post):
        post.budget.assume_groups_spent()
        calls = [Urgency.TABLE, Urgency.REST, *[Urgency.TURN] * 5]
        await asyncio.gather(*(send(post, urgency) for urgency in calls))

    simulate(scene)

    turns = [Urgency.TURN] * 2
    assert order == [*turns, Urgency.TABLE, *turns, Urgency.REST, Urgency.TURN]


def test_a_429_holds_its_own_chat_alone():
    def scene(post):
        post.budget.hold(GROUP, 30)
        return post.crowd([GROUP, -2, ANA], Urgency.TABLE)

    arrivals = simulate(scene)

    assert arrivals[GROUP][0] >= 30
    assert max(arrivals[-2] + arrivals[ANA]) < 1


def test_after_a_takeover_a_group_gets_no_burst():
    def scene(post):
        post.budget.assume_groups_spent()
        return post.crowd([GROUP, GROUP], Urgency.TABLE)

    assert [round(time) for time in simulate(scene)[GROUP]] in ([3, 6], [3, 7])


def test_nothing_is_sent_without_the_lease():
    def scene(post):
        post.budget.open_until(0)
        asyncio.get_running_loop().call_later(20, post.budget.open_until, math.inf)
        return post.send(ANA, Urgency.TURN)

    assert simulate(scene)[ANA][0] >= 20


def test_room_that_was_granted_is_not_used_once_the_lease_is_lost():
    async def scene(post):
        sending = asyncio.create_task(post.send(ANA, Urgency.TURN))
        while not post.budget.in_flight:  # noqa: ASYNC110
            await asyncio.sleep(0)
        post.budget.open_until(0)
        await asyncio.sleep(20)
        post.budget.open_until(math.inf)
        await sending

    assert simulate(scene)[ANA][0] >= 20


def test_replies_get_every_third_call_of_a_group_whose_tables_could_use_them_all():
    async def scene(post):
        async def table(urgency):
            while True:
                await post.send(GROUP, urgency)

        urgencies = [Urgency.AWAITED] * 4 + [Urgency.TABLE]
        tables = [asyncio.create_task(table(urgency)) for urgency in urgencies]
        await asyncio.sleep(30)
        async with asyncio.timeout(5 * 3 * 3.2 + 15):
            for _ in range(5):
                await post.send(GROUP, Urgency.REPLY)
        for task in tables:
            task.cancel()

    assert len(simulate(scene)[GROUP]) > 20
