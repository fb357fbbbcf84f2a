"""A second tap, 250 ms after the first, does no harm."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.page.phone import Phone, rig
from tests.page.tour import Tour
from tests.support.club import newcomer

# The page's own timer makes the second tap, so that a busy machine cannot stretch the gap. While
# `isDry` is set, the page's handlers get neither tap.
TAP_AGAIN = """() => {
  window.secondTap = new Promise((done) => addEventListener("click", ({ clientX, clientY }) => {
    setTimeout(() => {
      const under = document.elementFromPoint(clientX, clientY);
      under.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 2, clientX, clientY }));
      done(under.closest(".cover, [data-repeats]") ? "harmless" : under.outerHTML);
    }, 250);
  }, { capture: true, once: true }));
}"""
DRY = 'document.addEventListener("click", (click) => window.isDry && click.stopPropagation(), true)'


async def tap_twice(phone, locator):
    """Return what the second tap landed on."""
    await locator.wait_for()
    await phone.page.locator(".cover").wait_for(state="detached")
    await phone.page.evaluate(TAP_AGAIN)
    await locator.click()
    return await phone.page.evaluate("secondTap")


class Impatient(Phone):
    async def press(self, *labels):
        for label in labels:
            assert await tap_twice(self, self.button(label).last) == "harmless"

    async def click(self, selector):
        if selector == "#pile":  # Its second tap is asked for.
            await super().click(selector)
        else:
            assert await tap_twice(self, self.page.locator(selector).first) == "harmless"


@pytest.mark.timeout(400)
async def test_on_every_button_of_every_screen(fleet, url, phone_of, size):
    """The way through the screens is taken with double taps. Other buttons get them dry."""
    tried = set()

    async def try_each_button(screen):
        await phone.page.evaluate("window.isDry = true")
        for button in await phone.button("").locator("visible=true").all():
            name = await button.evaluate("one => one.getAttribute('aria-label') ?? one.textContent")
            kind = size(full=name, short=await button.get_attribute("class"))
            if kind not in tried and await button.is_enabled():
                tried.add(kind)
                assert await tap_twice(phone, button) == "harmless", (screen, name)
        await phone.page.evaluate("window.isDry = false")

    tour = Tour(fleet, "en", try_each_button)
    phone = await phone_of(
        tour.people[0],
        f"{url}?show={await tour.begin()}",
        prepare=lambda page: page.add_init_script(DRY),
    )
    phone.__class__ = Impatient

    await tour.walk(phone)

    assert len(tried) > size(full=100, short=5)


async def test_join_deals_nothing_and_add_bot_adds_one(fleet, url, phone_of):
    club = await fleet.party(1).open()
    phone = await phone_of(newcomer(club, "Ben"), f"{url}?show=table_{club.id}")

    for label in ("Join", "Add bot"):
        await tap_twice(phone, phone.button(label))

    await expect(phone.page.locator(".guests .name")).to_have_count(3)
    lobby = await club.table()
    assert (lobby.is_dealt, len(lobby.players), len(lobby.computers)) == (False, 2, 1)


KEY_PRESS = """(button, value) => button.dispatchEvent(
  Object.defineProperty(new MouseEvent("click", { bubbles: true }), "timeStamp", { value }))"""


@pytest.mark.parametrize("by", ["finger", "key"])
async def test_the_last_one_in_plays_one_card(fleet, url, phone_of, by):
    club = await fleet.party(2).deal()
    phone = await phone_of(club.people[0], f"{url}?show=table_{club.id}")
    await rig(club, (3, 3, 3, 6), folded=(1,))
    card = phone.button("Play 3 \\(×3")

    if by == "finger":
        await tap_twice(phone, card)
    else:
        await card.evaluate(KEY_PRESS, 1000)
        await expect(card := phone.button("Play 3 \\(×2")).to_be_enabled()
        await card.evaluate(KEY_PRESS, 1250)

    await asyncio.sleep(0.5)
    assert await club.cards(club.people[0]) == [3, 3, 6]


async def test_the_pile_takes_a_second_tap_only_while_a_card_fits(fleet, url, phone_of):
    club = await fleet.party(2).deal()
    phone = await phone_of(club.people[0], f"{url}?show=table_{club.id}")
    await rig(club, (3, 6), pile=(1, 2))

    await phone.press("Draw")
    await phone.wait_for("#tip", "Tap again")
    assert not (await club.table()).game.history
    await phone.press("Draw")
    await phone.wait_for(".stack.drawn")
    await rig(club, (6,), pile=(1, 2))
    await phone.press("Draw")

    await club.until(lambda table: len(table.game.hands[0]) == 2)
