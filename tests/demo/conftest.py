import time
from contextlib import ExitStack

import pytest

from tests.harness.processes import LAMA_BOT, NO_BUDGETS, Process, free_port

PATIENCE = 60


@pytest.fixture
def demo(tmp_path):
    """`demo(**settings)` runs `lama-bot demo` until it has said where to play, or has ended."""
    with ExitStack() as stack:

        def start(**more):
            settings = NO_BUDGETS | {"PORT": str(free_port()), "LAMA_PAUSE_SECONDS": "0"} | more
            process = stack.enter_context(Process([LAMA_BOT, "demo"], tmp_path, settings))
            process.url = f"http://127.0.0.1:{settings['PORT']}"
            deadline = time.monotonic() + PATIENCE
            while process.url not in process.log and process.running.poll() is None:
                assert time.monotonic() < deadline, process.log
                time.sleep(0.02)
            return process

        yield start


@pytest.fixture
async def page(browser):
    """A phone. An error in its console fails the test."""
    page = await browser.new_page(viewport={"width": 390, "height": 760}, locale="en-GB")
    page.set_default_timeout(PATIENCE * 1000)
    errors = []
    page.on("console", lambda line: line.type == "error" and errors.append(line.text))
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    await page.close()
    assert errors == []
