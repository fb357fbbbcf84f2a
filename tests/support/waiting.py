"""Waiting for the bot, or for time to pass."""

import asyncio

SHORTEST_PAUSE = 0.005
LONGEST_PAUSE = 0.1


async def poll(check, timeout):
    """Give the first true result of `check`. The longer it takes, the less often it asks."""
    pause = SHORTEST_PAUSE
    async with asyncio.timeout(timeout):
        while not (result := await check()):
            await asyncio.sleep(pause)
            pause = min(1.1 * pause, LONGEST_PAUSE)
    return result


async def quiet(host, timeout=10):
    """Wait until the bot has taken every update and has nothing left to send."""
    await poll(lambda: _has_done_all(host), timeout)


async def _has_done_all(host):
    if host.telegram.updates.pending or await host.has_unsent_replies():
        return False
    due = await host.schedule.due_before(host.now())
    shown = all([await host.has_shown(key) for key in due])
    is_same = await host.schedule.due_before(host.now()) == due
    return shown and is_same and not await host.has_unsent_replies()


async def let_pass(host, seconds):
    """With the bot stopped, since a day of its idling takes a while even in virtual time."""
    await quiet(host)
    await host.stop()
    host.step_clock(seconds)
    host.start()
    await asyncio.sleep(10)
    await quiet(host)
