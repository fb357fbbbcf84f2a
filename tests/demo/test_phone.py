"""Every screen on a narrow phone."""

import re
import time
from base64 import b64encode

import pymupdf_fonts

from lama_bot.locales import LANGUAGES
from lama_bot.sandbox import Sandbox
from tests.screens import gallery

BARS = 130  # Pixels: the phone's status bar, and Telegram's title and message box.
# Each label that is cut, and each line of a player that takes more than one line's height.
TOO_WIDE = r"""chat => {
  const cut = [...chat.querySelectorAll(".key")].filter((key) => key.scrollWidth > key.clientWidth);
  const row = /^(▶️|▫️|💤|🟢|🟦|🔶|🔺|💜|➕|🥇|🥈|🥉|\d+\. .*\d$)| → /u;
  const found = cut.map((key) => key.textContent);
  for (const text of chat.querySelectorAll(".text")) {
    const probe = Object.assign(document.createElement("div"), { textContent: "🦙" });
    const lines = text.innerText.split("\n");
    text.append(probe);
    const height = probe.offsetHeight;
    for (const line of lines.filter((line) => row.test(line))) {
      probe.textContent = line;
      if (probe.offsetHeight > 1.5 * height) found.push(line);
    }
    probe.remove();
  }
  return found;
}"""
# Noto Sans is close to a phone's font in width. It has no Arabic, and FiraGO has.
FONTS = [
    ("Test Latin", "normal", "notos"),
    ("Test Latin", "bold", "notosbo"),
    ("Test Arabic", "normal", "figo"),
    ("Test Arabic", "bold", "figbo"),
]
ADD_FONT = """async ([family, weight, base64]) => {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  document.fonts.add(await new FontFace(family, bytes, { weight }).load());
  document.body.style.fontFamily = '"Test Latin", "Test Arabic"';
}"""


async def open_demo(page, telegram):
    """With fonts of the test's own, so that the sizes do not depend on this machine's."""
    await page.goto(telegram.url)
    for family, weight, name in FONTS:
        await page.evaluate(
            ADD_FONT, [family, weight, b64encode(pymupdf_fonts.myfont(name)).decode()]
        )


async def show(telegram, chat, screens):
    for screen in screens:
        rows = [[{k: v for k, v in b._asdict().items() if v} for b in r] for r in screen.keyboard]
        fields = {"text": screen.html, "parse_mode": "HTML", "chat_id": chat.id}
        keyboard = {"reply_markup": {"inline_keyboard": rows}}
        assert (await telegram.call(telegram.token, "sendMessage", fields | keyboard)).status == 200


async def test_no_row_wraps_and_no_label_is_cut_at_360_px(page):
    await page.set_viewport_size({"width": 360, "height": 760})
    async with Sandbox(None, name="Lama", username="lama_bot", page=True) as telegram:
        await open_demo(page, telegram)
        await page.locator("body[data-person]").wait_for()
        [visitor] = telegram.people.values()
        group = next(chat for chat in telegram.chats.values() if chat.id < 0)
        for language in LANGUAGES:
            await show(telegram, group, gallery.in_a_group(language, time.time()))
            await show(telegram, visitor.private, gallery.in_private(language, time.time()))
        too_wide = []
        for name, chat in (("group", group), ("private", visitor.private)):
            await page.click(f"#tab-{name}")
            await page.locator(f'#{name} [data-id="{chat.messages[-1].id}"]').wait_for()
            too_wide += await page.locator(f"#{name}").evaluate(TOO_WIDE)

        assert not too_wide, "\n".join(sorted(set(too_wide)))
        time_left = await page.locator("#private .relative-time").last.inner_text()
        assert re.fullmatch(r"in \d+ sec\.?", time_left)


async def test_a_turn_at_four_seats_fits_a_360_by_640_screen_with_its_buttons(page):
    await page.set_viewport_size({"width": 360, "height": 640})
    async with Sandbox(None, name="Lama", username="lama_bot", page=True) as telegram:
        await open_demo(page, telegram)
        await page.click("#tab-private")
        [visitor] = telegram.people.values()
        for language in LANGUAGES:
            await show(telegram, visitor.private, [gallery.longest_turn(language, time.time())])
            hand = page.locator(f'#private [data-id="{visitor.private.messages[-1].id}"]')

            assert (await hand.bounding_box())["height"] <= 640 - BARS, language
