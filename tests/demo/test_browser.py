import re

from playwright.async_api import TimeoutError as BrowserTimeout

from lama_bot.sandbox import crowd

TAG = "<img src=x>"
HAND = "#private .message:last-child"


def key(page, chat, label):
    return page.locator(f"#{chat} .key", has_text=label).last


async def start_against_a_computer(page):
    await key(page, "group", "Add bot").click()
    await page.locator("#group .text", has_text="🤖").wait_for()
    await key(page, "group", "Start").click()


async def move(page):
    """Play a card, or else fold. False once the game is over."""
    hand = page.locator(HAND)
    fold, rematch = (hand.locator(".key", has_text=label) for label in ("Fold", "Rematch"))
    await fold.or_(rematch).wait_for()
    if await rematch.count():
        return False
    # On a slow machine a reminder may replace the message, and the click is lost with it.
    state = f"(hand => hand?.dataset.id + hand?.textContent)(document.querySelector('{HAND}'))"
    before, cards = await page.evaluate(state), hand.locator(".key.emoji")
    try:
        await (cards.first if await cards.count() else fold).click(timeout=5000)
    except BrowserTimeout:  # The hand was replaced meanwhile, as it is by the result.
        return await move(page)
    await page.wait_for_function(f"before => {state} !== before", arg=before)
    return True


async def test_a_first_visit_is_three_clicks_from_a_game(demo, page):
    await page.goto(demo().url)

    await key(page, "group", "Open a table").click()
    await start_against_a_computer(page)

    table = page.locator("#group .message", has_text="▶️ Alex")
    assert "Round 1" in await table.inner_text()
    assert await table.locator(".key", has_text="My cards").is_visible()


async def test_a_newcomer_named_like_a_tag_plays_to_the_chart_across_a_reload(demo, page):
    running = demo()
    await page.goto(running.url)
    await key(page, "group", "Open a table").wait_for()
    await page.click("#add-person")
    await page.fill("#newcomer input", TAG)
    await page.click("#newcomer [type=submit]")
    await page.locator("#people [aria-pressed=true]", has_text=TAG).wait_for()
    await key(page, "group", "Open a table").click()
    await page.click("#private .start")
    await page.locator("#private .text", has_text="You have a seat").wait_for()
    await page.click("#tab-group")
    await start_against_a_computer(page)
    await page.click("#tab-private")

    assert await move(page)
    hand = page.locator(HAND, has_text="Your turn")
    _, below_the_clock = (await hand.locator(".text").text_content()).split("\n", 1)
    await page.reload()
    assert (await hand.locator(".text").text_content()).endswith(below_the_clock)
    while await move(page):
        pass

    await page.click("#tab-group")
    result = page.locator("#group .message:has(.photo)")
    caption = await result.locator(".text").inner_text()
    assert caption.startswith("🏆")
    assert f" {TAG} ·" in caption
    assert await result.locator(".photo").evaluate("i => i.decode().then(() => i.naturalWidth)")
    assert await page.locator("img:not(.photo)").count() == 0
    assert "Traceback" not in running.log


async def test_a_first_visitors_private_chat_leads_to_a_game_with_tips(demo, page):
    await page.goto(demo().url)
    await page.click("#tab-private")

    await key(page, "private", "Play now").click()

    assert "🎓" in await page.locator(HAND, has_text="Your turn").inner_text()


async def test_one_click_brings_a_dozen_members_who_join_and_play(demo, page):
    await page.goto(demo().url)

    await page.click("#add-crowd")
    await key(page, "group", "Join").click()
    await page.locator("#group .text", has_text="13 players · 3 tables").wait_for()
    await key(page, "group", "Start").click()

    scoreboard = page.locator("#group .text", has_text="Friday club · 3 tables")
    on_the_scoreboard = await scoreboard.inner_text()
    assert all(name in on_the_scoreboard for name in ("Alex", *crowd.NAMES))
    # By the draw, the only table with a message of its own may be waiting for the visitor.
    under_way = re.compile("played|drew|folded|▶️ Alex")
    await page.locator("#group .text", has_text=under_way).first.wait_for()


async def test_an_invitation_is_shared_in_the_group_where_a_friend_follows_it(demo, page):
    await page.goto(demo().url)
    await page.click("#tab-private")
    await key(page, "private", "Invite a friend").click()
    await page.locator("#private .key.leads-away", has_text="Invite a friend").click()
    await page.click("#add-person")
    await page.fill("#newcomer input", "Mia")
    await page.click("#newcomer [type=submit]")
    await page.locator("#people [aria-pressed=true]", has_text="Mia").wait_for()

    await page.locator("#group .link", has_text="startapp=table").click()
    card_table = page.frame_locator("iframe")
    await card_table.get_by_role("button", name="Join").click()

    await card_table.get_by_role("button", name="Start").wait_for()
    assert await card_table.get_by_text("Alex").is_visible()


async def test_the_card_table_opens_over_the_chat_with_no_network(demo, page):
    url, requested = demo().url, []
    page.on("request", lambda request: requested.append(request.url))
    await page.goto(f"{url}/?chat=private")

    await page.click("#private .app-button")
    table = page.frame_locator("#mini-app iframe")
    await table.get_by_role("button", name="Play now").click()
    await table.locator("#fold:enabled").wait_for()
    await page.click("#mini-app header button")

    await page.locator("#private .text", has_text="Your turn").wait_for()
    assert all(address.startswith(url) for address in requested)
