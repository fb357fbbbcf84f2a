import asyncio
import os
from pathlib import Path

import pytest

from lama_bot.sandbox.mini_apps import launch_data
from tests.harness.pages import MemorySocket, PageReader, serve
from tests.harness.processes import free_port
from tests.page.phone import Phone

ADDRESS = "https://cards.example"


class OpenPage(PageReader):
    """A page on a connection in memory."""

    async def connect(self, host):
        await host.telegram.until(lambda: host.parts and host.parts.supervisor.is_listening)
        self.socket, self.far_end = MemorySocket.pair()
        self.screen = {}
        self.tasks = [
            asyncio.create_task(serve(host.parts.sessions, self.far_end)),
            asyncio.create_task(self.run(self.socket.send, self.socket.receive)),
        ]
        await self.until(lambda _: True)
        return self

    async def close(self):
        self.socket.close()
        await asyncio.gather(*self.tasks)


@pytest.fixture
async def host(host):
    await host.restart(LAMA_APP_URL=ADDRESS)
    return host


@pytest.fixture
async def open_page(host):
    """`await open_page(ana, "table_<id>")` gives her page, once it shows something."""
    pages = []

    async def open_it(person, target="", launch=None, on=host):
        pages.append(OpenPage(launch or launch_data(host.telegram, person), target))
        return await pages[-1].connect(on)

    yield open_it
    for page in pages:
        await page.close()


@pytest.fixture(scope="session")
def node_modules():
    folder = Path(__file__).with_name("tools") / "node_modules"
    if not folder.exists():
        missing = pytest.fail if os.environ.get("CI") else pytest.skip
        missing("no test tools for the card table: `make check` installs them, with npm")
    return folder


@pytest.fixture
async def phone_of(browser, node_modules):
    phones = []

    async def open_it(person, address, **options):
        phones.append(await Phone.open(browser, node_modules, person, address, **options))
        return phones[-1]

    yield open_it
    assert [error for phone in phones for error in phone.errors] == []


@pytest.fixture
async def url(fleet):
    url = f"http://127.0.0.1:{(port := free_port())}"
    await fleet.launch(PORT=str(port), LAMA_APP_URL=url, LAMA_PAUSE_SECONDS="30")
    return url + "/"
