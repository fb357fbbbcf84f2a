"""Waiting for something that sends no signal."""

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
