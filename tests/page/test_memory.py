"""What has ended is freed at once: with many pages open, a full garbage collection is rare."""

import asyncio
import gc

import pytest

from lama_bot.page.session import Session

pytestmark = pytest.mark.virtual_time


def garbage_of_the_bot():
    gc.set_debug(gc.DEBUG_SAVEALL)
    gc.collect()
    gc.set_debug(0)
    modules = {f"{type(one).__module__}.{type(one).__name__}" for one in gc.garbage}
    gc.garbage.clear()
    return {name for name in modules if name.startswith("lama_bot.") and ".sandbox." not in name}


async def test_a_game_on_pages_leaves_no_reference_cycle(party, open_page):
    gc.freeze()  # Whatever earlier tests have left.
    gc.disable()
    try:
        club = await party(2).deal()
        pages = [await open_page(person, f"table_{club.id}") for person in club.people]
        await asyncio.gather(*(page.play_out() for page in pages))
        for page in pages:
            await page.close()
        await asyncio.sleep(100)

        assert not any(type(one) is Session for one in gc.get_objects())
        # The first use of a script fails with NOSCRIPT, and that error holds its command.
        assert garbage_of_the_bot() <= {"lama_bot.store.link.client._Command"}
    finally:
        gc.enable()
        gc.unfreeze()
