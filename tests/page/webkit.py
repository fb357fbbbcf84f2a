"""The card table in WebKit, through Debian's `webkit2gtk-driver` under Xvfb."""

import asyncio
import os
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.harness.processes import HOST, free_port
from tests.support.waiting import poll

PROGRAMS = ("xvfb-run", "WebKitWebDriver")
BROWSER = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
WAIT_SECONDS = 30
# The last button in sight whose name matches, in the dialog if one is open.
FIND_BUTTON = """const scope = document.querySelector("dialog[open]") ?? document;
const nameOf = (one) =>
  one.getAttribute("aria-label") ?? [...one.childNodes].find((node) => node.data)?.data;
return [...scope.querySelectorAll("button:enabled")]
  .filter((one) => one.getClientRects().length && new RegExp("^" + arguments[0]).test(nameOf(one)))
  .pop();"""


def is_installed():
    return all(map(shutil.which, PROGRAMS))


@contextmanager
def driver_port():
    port = free_port()
    # WebKit's own sandbox needs user namespaces, which containers lack. It opens only our page.
    environment = os.environ | {"WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS": "1"}
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=environment, start_new_session=True, **quiet) as process:
        try:
            yield port
        finally:
            os.killpg(process.pid, signal.SIGTERM)


class WebKit:
    """Selenium blocks, so each call runs in a thread while the test's Telegram goes on."""

    def __init__(self, driver):
        self._driver = driver

    @classmethod
    async def start(cls, port):
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(BROWSER)
        options.add_argument("--automation")
        await _until(lambda: socket.create_connection((HOST, port)).close() or True, OSError)
        connection = RemoteConnection(client_config=ClientConfig(f"http://{HOST}:{port}"))
        return cls(await asyncio.to_thread(webdriver.Remote, connection, options=options))

    async def go_to(self, address):
        await asyncio.to_thread(self._driver.get, address)

    async def reload(self):
        await asyncio.to_thread(self._driver.refresh)

    async def quit(self):
        await asyncio.to_thread(self._driver.quit)

    async def run(self, script, *arguments):
        return await asyncio.to_thread(self._driver.execute_script, script, *arguments)

    async def tell(self, event):
        await self.run("Telegram.WebView.receiveEvent(arguments[0])", event)

    async def press(self, pattern):
        pattern = pattern.replace("\\ ", " ")
        await self._click(lambda: self._driver.execute_script(FIND_BUTTON, pattern))

    async def click(self, selector):
        await self._click(lambda: self._driver.find_element(By.CSS_SELECTOR, selector))

    async def wait_for(self, selector, text=""):
        def find():
            found = self._driver.find_elements(By.CSS_SELECTOR, selector)
            return any(one.is_displayed() and text in one.text for one in found)

        await _until(find)

    async def _click(self, find):
        def click():
            if self._driver.find_elements(By.CSS_SELECTOR, ".cover") or not (found := find()):
                return False
            found.click()
            return True

        await _until(click)


async def _until(attempt, passing=WebDriverException):
    async def check():
        try:
            return await asyncio.to_thread(attempt)
        except passing:
            return None

    return await poll(check, WAIT_SECONDS)
