"""The card table in Chromium, opened as Telegram would open it."""

import re

from lama_bot.page.site import TELEGRAM_SCRIPT
from lama_bot.sandbox.mini_apps import launch_address, launch_data

# Stands in for the app around the page, and keeps what Telegram's script tells it.
APP = """window.told = [];
window.TelegramWebviewProxy = { postEvent: (name, data) => window.told.push([name, data]) };"""


class Phone:
    def __init__(self, page, node_modules):
        self.page, self._node_modules = page, node_modules
        self.loads, self.errors, self.requested = 0, [], set()

    @classmethod
    async def open(cls, browser, node_modules, person, address, has_script=True, **options):
        page = await browser.new_page(viewport={"width": 360, "height": 640}, **options)
        phone, script = (
            cls(page, node_modules),
            node_modules / "@twa-dev/sdk/src/telegram-web-apps.js",
        )
        page.set_default_timeout(30_000)
        page.on("load", phone._count_load)
        page.on("pageerror", lambda error: phone.errors.append(error))
        page.on("console", lambda line: "Policy" in line.text and phone.errors.append(line.text))
        page.on("request", lambda request: phone.requested.add(request.url))
        await page.add_init_script(APP)
        await page.route(
            TELEGRAM_SCRIPT, lambda r: r.fulfill(path=script) if has_script else r.abort()
        )
        await page.goto(launch_address(address, launch_data(person.world, person)))
        return phone

    def button(self, name):
        return self.page.get_by_role("button", name=re.compile(f"^{name}"))

    async def tell(self, event, **details):
        script = "([name, details]) => Telegram.WebView.receiveEvent(name, details)"
        await self.page.evaluate(script, [event, details])

    async def move(self):
        """Play a card if one fits, or else fold."""
        await self.page.locator("#felt:not([hidden]) #fold:enabled").wait_for()
        if await (cards := self.page.locator("#hand button:enabled")).count():
            await cards.first.click()
        else:
            await self.button("Fold").click()
            await self.button("Yes").click()

    async def serious_faults(self):
        """What axe finds."""
        await self.page.evaluate((self._node_modules / "axe-core/axe.min.js").read_text())
        found = await self.page.evaluate("axe.run().then(result => result.violations)")
        return [
            (fault["id"], [node["html"] for node in fault["nodes"]])
            for fault in found
            if fault["impact"] in ("serious", "critical")
        ]

    async def is_all_in_sight(self):
        return await self.page.evaluate("""() => [...document.querySelectorAll("button, .seat, li")]
          .map(node => node.getBoundingClientRect())
          .every(box => box.left >= 0 && box.top >= 0 && box.right <= 360 && box.bottom <= 640)""")

    def _count_load(self, _):
        self.loads += 1
