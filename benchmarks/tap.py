"""How soon a tap on the card table shows, in Chromium with the CPU slowed four times."""

import shutil
from statistics import median

from playwright.async_api import Page, async_playwright

from benchmarks.report import Row, duration
from benchmarks.stage import stage
from lama_bot.sandbox.mini_apps import launch_address, launch_data
from tests.harness.processes import free_port

SLOWDOWN = 4
TAPS = 15  # Of each kind.
# From the finger's release until the next frame has been painted.
STOPWATCH = """addEventListener("click", (click) => {
  window.shown = new Promise((done) => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => done(performance.now() - click.timeStamp);
    channel.port2.postMessage("");
  }));
}, true);"""


async def taps(seconds: int) -> list[Row]:
    port = free_port()
    address, waits = f"http://127.0.0.1:{port}", dict[str, list[float]]()
    async with stage(PORT=str(port), LAMA_APP_URL=address) as on, async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = await browser.new_page(viewport={"width": 360, "height": 640})
        await page.add_init_script(STOPWATCH)
        ana = on.telegram.person("Ana")
        await page.goto(launch_address(f"{address}/", launch_data(on.telegram, ana)))
        session = await page.context.new_cdp_session(page)
        await session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        while min(len(waits.get(kind, ())) for kind in ("a card", "Fold", "Menu")) < TAPS:
            for kind, selector in await _next_taps(page, len(waits.get("Menu", ()))):
                await page.locator(selector).first.click()
                waits.setdefault(kind, []).append(await page.evaluate("shown") / 1000)
                await page.wait_for_timeout(500)
    return [
        {
            "tap": kind,
            "taps": len(its),
            "median": duration(median(its)),
            "longest": duration(max(its)),
        }
        for kind, its in waits.items()
    ]


async def _next_taps(page: Page, menus_opened: int) -> list[tuple[str, str]]:
    main, fold = "#panel:not([hidden]) .main", "#felt:not([hidden]) #fold:enabled"
    await page.locator(f"{main}, {fold}").first.wait_for()
    close, card = ("Close", "dialog > .buttons button"), "#hand button:enabled"
    if await page.locator(main).count():
        return [("Next round", main)]
    if menus_opened < TAPS:
        return [("Menu", "#open-menu"), close, ("Scores", "#open-scores"), close]
    if await page.locator(card).count():
        return [("Fold", fold), ("Close", "dialog .button"), ("a card", card)]
    return [("Fold", fold), ("Yes", "dialog .main")]
