"""People who change over to the card table for a while, and somebody who only watches there."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from lama_bot.outside import monotonic
from lama_bot.sandbox.mini_apps import launch_data
from tests.harness.pages import Json, PageReader
from tests.simulation import quitting
from tests.simulation.playing import think
from tests.simulation.visitors import Visitor, latest

SILENCE_SECONDS = 12
LATENCY = 0.04
WAYS_ON = ("I'm back", "Join again", "Resume", "Next round")


async def play_on_the_page(visitor: Visitor) -> bool:
    hand = latest(visitor.person.private)
    button = hand and hand.button("Journal") and not hand.button("Rematch") and hand.button("Card")
    if not (button and button.web_app and visitor.is_time_to("page", every=30)):
        return False
    async with _open(visitor, button.web_app.partition("show=")[2]) as page:
        leave_at = monotonic() + visitor.rng.uniform(2, 90)
        if visitor.rng.random() < 0.25:
            visitor.stage.trace.note(visitor.person.name, "leaves the page unwatched")
            page.is_attended = False
            await asyncio.sleep(leave_at - monotonic())
            return True
        with suppress(TimeoutError):
            while "result" not in page.screen:
                await page.until(lambda s: "result" in s or _offer(page), leave_at - monotonic())
                await think(visitor)
                await _take_offer(visitor, page)
    return True


async def join_on_the_page(visitor: Visitor, target: str) -> None:
    async with _open(visitor, target) as page:
        with suppress(TimeoutError):
            await page.tap("Join")


async def watch(visitor: Visitor) -> bool:
    board = visitor.newest(lambda message: message.button("Card table"))
    button = board and board.button("Card table")
    if not (button and button.url and visitor.is_time_to("watch", every=60)):
        return False
    async with _open(visitor, button.url.rpartition("=")[2]) as page:
        for _ in range(visitor.rng.randrange(10)):
            await asyncio.sleep(4)
            page.send({"react": visitor.rng.randrange(6)})
    return True


def _offer(page: PageReader) -> Json | None:
    return next(filter(None, [*page.moves, *map(page.button, WAYS_ON), *_answers(page)]), None)


def _answers(page: PageReader) -> list[Json]:
    rows = page.screen.get("question", {}).get("rows", ())
    return [button for row in rows for button in row["buttons"]]


async def _take_offer(visitor: Visitor, page: PageReader) -> None:
    if not (offer := _offer(page)):
        return
    data = page.choose(visitor.rng) if page.moves else offer["tap"]
    quits = quitting.use_the_menu in visitor.behaviours and visitor.rng.random() < 0.05
    if others := _answers(page) or [
        one for one in page.screen.get("menu", ()) if quits and "tap" in one
    ]:
        data = visitor.rng.choice(others)["tap"]
    visitor.stage.trace.note(visitor.person.name, f"taps {data} on the page")
    visitor.stage.page_taps.add((visitor.person.id, data))
    if visitor.rng.random() < 0.08:
        page.press(data)
    await asyncio.wait([page.press(data)], timeout=SILENCE_SECONDS)


@asynccontextmanager
async def _open(visitor: Visitor, target: str) -> AsyncIterator[PageReader]:
    stage, person = visitor.stage, visitor.person
    page = PageReader(launch_data(stage.telegram, person), target)
    page.keeps_messages = False
    page.on_message = lambda message: stage.on_page_message(person, message)
    stage.trace.note(person.name, f"opens the page at {target}")
    staying = asyncio.create_task(_stay_connected(visitor, page))
    try:
        yield page
    finally:
        stage.trace.note(person.name, "closes the page")
        staying.cancel()


async def _stay_connected(visitor: Visitor, page: PageReader) -> None:
    while True:
        await _connect(visitor, page)
        await asyncio.sleep(visitor.rng.uniform(0.2, 3))


async def _connect(visitor: Visitor, page: PageReader) -> None:
    if not (socket := visitor.stage.connect_page()):
        return

    async def send(text: str) -> None:
        await asyncio.sleep(LATENCY)
        if '"touched"' in text:
            visitor.stage.touches[visitor.person.id].append(monotonic())
        await socket.send(text)

    async def receive() -> str:
        async with asyncio.timeout(SILENCE_SECONDS):
            return await socket.receive()

    try:
        await page.run(send, receive)
    finally:
        if (
            visitor.rng.random() < 0.8
        ):  # Otherwise the phone has lost its network, and says nothing.
            socket.close()
