"""The card table in Chromium, opened as Telegram would open it."""

import asyncio
import re
from pathlib import Path

from lama_bot.sandbox.mini_apps import launch_address, launch_data

# Stands in for the app around the page, and keeps what the page tells it.
APP = """window.told = [];
window.TelegramWebviewProxy = { postEvent: (name, data) => window.told.push([name, data]) };"""
IN_SIGHT = Path(__file__).with_name("in_sight.js").read_text()
NO_INSETS = {"top": 0, "right": 0, "bottom": 0, "left": 0}


class Phone:
    def __init__(self, page, node_modules):
        self.page, self._node_modules = page, node_modules
        self.loads, self.errors, self.requested = 0, [], set()
        self._insets = NO_INSETS

    @classmethod
    async def open(cls, browser, node_modules, person, address, prepare=None, age=0, **options):
        """`prepare` is given the page before it loads. `age` is that of the launch data."""
        page = await browser.new_page(viewport={"width": 360, "height": 640}, **options)
        phone = cls(page, node_modules)
        page.set_default_timeout(30_000)
        page.on("load", phone._count_load)
        page.on("pageerror", lambda error: phone.errors.append(error))
        page.on("console", lambda line: "Policy" in line.text and phone.errors.append(line.text))
        page.on("request", lambda request: phone.requested.add(request.url))
        await page.add_init_script(APP)
        if prepare:
            await prepare(page)
        await page.goto(launch_address(address, launch_data(person.world, person, age=age)))
        return phone

    def button(self, name):
        scope = self.page.locator("dialog[open], header:not([inert]), main:not([inert]), #trouble")
        return scope.get_by_role("button", name=re.compile(f"^{name}"))

    async def press(self, *labels):
        for label in labels:
            await self.button(label).last.click()

    async def click(self, selector):
        await self.page.locator(selector).first.click()

    async def wait_for(self, selector, text=""):
        await self.page.locator(selector, has_text=text or None).first.wait_for()

    async def tell(self, event, **details):
        script = "([name, details]) => Telegram.WebView.receiveEvent(name, details)"
        await self.page.evaluate(script, [event, details])

    async def told(self, event):
        """What the page has said with each event of this name."""
        return [data for name, data in await self.page.evaluate("told") if name == event]

    async def resize(self, width, height, **insets):
        """The top inset is reported in two parts, as by an app that is in full screen."""
        self._insets = NO_INSETS | insets
        half = self._insets["top"] / 2
        await self.page.set_viewport_size({"width": width, "height": height})
        await self.tell("content_safe_area_changed", **NO_INSETS | {"top": half})
        await self.tell("safe_area_changed", **self._insets | {"top": half})

    async def move(self):
        """Play a card if one fits, or else fold."""
        await self.page.locator("#felt:not([hidden]) #fold:enabled").wait_for()
        if await (cards := self.page.locator("#hand button:enabled")).count():
            await cards.first.click()
        else:
            await self.press("Fold", "Yes")

    async def serious_faults(self):
        """What axe finds."""
        if not await self.page.evaluate("'axe' in window"):
            await self.page.evaluate((self._node_modules / "axe-core/axe.min.js").read_text())
        found = await self.page.evaluate("axe.run().then(result => result.violations)")
        return [
            (fault["id"], [node["html"] for node in fault["nodes"]])
            for fault in found
            if fault["impact"] in ("serious", "critical")
        ]

    async def out_of_sight(self):
        await self.page.locator(".cover").wait_for(state="detached")
        return await self.page.evaluate(IN_SIGHT, self._insets)

    def _count_load(self, _):
        self.loads += 1


async def rig(club, *hands, **position):
    """`Party.rig` also waits for the chats, which are left alone while a page is open."""
    club.settle = lambda: asyncio.sleep(0)
    await club.rig(*hands, **position)
