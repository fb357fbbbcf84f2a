"""Remakes screenshot.png by playing in the demo page: `python docs/screenshot.py`."""

import os
import shutil
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Locator, Page, sync_playwright

PICTURE = Path(__file__).with_name("screenshot.png")
FAST = {f"LAMA_RATE_{kind}": "100000" for kind in ("GLOBAL", "GROUP", "PRIVATE")}
TRIES = 30


@contextmanager
def demo() -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    settings = os.environ | FAST | {"PORT": str(port), "LAMA_PAUSE_SECONDS": "0"}
    command = [sys.executable, "-m", "lama_bot", "demo"]
    with subprocess.Popen(command, env=settings, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout
            process.stdout.readline()  # It prints once it listens.
            yield f"http://127.0.0.1:{port}"
        finally:
            process.terminate()


def key(page: Page, chat: str, label: str) -> Locator:
    return page.locator(f"#{chat} .key", has_text=label).last


def deal(page: Page) -> None:
    """Seat Alex and three computers."""
    key(page, "group", "Open a table").click()
    for seats in (2, 3, 4):
        key(page, "group", "Add bot").click()
        page.locator("#group .text", has_text=f"{seats} players").wait_for()
    key(page, "group", "Start").click()


def play_to_a_good_moment(page: Page) -> bool:
    """Stop on a turn of Alex's that shows the game well. False if the game ends first."""
    key(page, "private", "Card table").click()
    table = page.frame_locator("#mini-app iframe")
    fitting = table.locator("#hand button:enabled")
    while True:
        next_step = table.locator("#felt:not([hidden]) #fold:enabled, #panel:not([hidden]) .result")
        if next_step.evaluate("node => node.id") != "fold":
            return False
        has_a_lama = table.get_by_role("button", name="Play Lama").count()
        is_rich = has_a_lama and table.locator(".stack:not([hidden])").count() >= 4
        is_under_way = table.locator(".last").count() == 3
        is_scored = "Round 1" not in table.locator("h1").inner_text()
        if is_rich and is_under_way and is_scored and fitting.count():
            return True
        if fitting.count():
            fitting.first.click()
        else:
            table.get_by_role("button", name="Fold").click()
            table.get_by_role("button", name="Yes").click()


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for _ in range(TRIES):
            with demo() as url:
                page = browser.new_page(
                    viewport={"width": 880, "height": 760}, device_scale_factor=1.25, locale="en-GB"
                )
                page.goto(url)
                deal(page)
                if play_to_a_good_moment(page):
                    page.wait_for_timeout(5000)  # For the cards to land, and the toasts to go.
                    picture = Image.open(BytesIO(page.screenshot())).convert("RGB")
                    picture.save(PICTURE, optimize=True)
                    return
                page.close()
    raise SystemExit(f"No good moment in {TRIES} games.")


if __name__ == "__main__":
    main()
