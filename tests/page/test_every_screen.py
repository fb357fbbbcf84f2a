"""Every screen and dialog, in every size of window. `LAMA_PICTURES=<folder>` keeps pictures."""

import os

import pytest

from tests.page.tour import Tour

WINDOWS = {
    "narrow": (280, 500, {"top": 44, "bottom": 20}),
    "phone": (360, 640, {"top": 44, "bottom": 34}),
    "sideways": (844, 340, {"left": 47, "right": 47, "bottom": 21}),
    "low": (640, 290, {}),
    "desktop": (1280, 800, {}),
}


@pytest.mark.timeout(600)
@pytest.mark.parametrize("language", ["en", "de", "ar"])
async def test_no_control_is_out_of_sight_and_axe_finds_nothing(
    fleet, url, phone_of, language, size
):
    faults, pictures = [], os.environ.get("LAMA_PICTURES")
    audited = size(
        full=list(WINDOWS), short=[{"en": "phone", "de": "narrow", "ar": "sideways"}[language]]
    )

    async def look(screen):
        for number, (window, (width, height, insets)) in enumerate(WINDOWS.items()):
            background = "#18222d" if (number + (language == "de")) % 2 else "#ffffff"
            await phone.tell("theme_changed", theme_params={"bg_color": background})
            await phone.resize(width, height, **insets)
            found = await phone.out_of_sight()
            found += await phone.serious_faults() if window in audited else []
            faults.extend(f"{screen}, {window}: {fault}" for fault in found)
            if pictures:
                await phone.page.screenshot(path=f"{pictures}/{screen}.{language}.{window}.png")
        assert not await phone.page.locator("img").count()

    tour = Tour(fleet, language, look)
    address = f"{url}?show={await tour.begin()}"
    phone = await phone_of(tour.people[0], address, reduced_motion="reduce")

    await tour.walk(phone)

    assert not faults, "\n".join(faults)
    assert [address for address in phone.requested if not address.startswith(url)] == []
