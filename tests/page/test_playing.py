"""Playing on the card table, and changing over between it and the chat."""

import asyncio
from random import Random

import pytest

from lama_bot.handlers.gates.allowance import PER_DAY
from lama_bot.outside import monotonic
from lama_bot.tables.model import HOUR
from lama_bot.tables.room import Ending
from tests.support.chatting import from_bot, move_buttons, saying
from tests.support.club import figures, members, newcomer, tables_of
from tests.support.waiting import quiet

pytestmark = pytest.mark.virtual_time


@pytest.fixture
async def club(party):
    """It is Ana's turn, on a 3."""
    return await (await party(2).deal()).rig((3, 3, 5), (4, 6))


def calls_to(telegram, person):
    sent = (call for call in telegram.calls if call.chat is person.private)
    return [call for call in sent if call.method.startswith(("sendM", "sendP", "edit"))]


async def test_a_whole_game_from_the_lobby_to_a_rematch_needs_no_chat(party, open_page, telegram):
    club = await party(1).open()
    [ana], ben = club.people, newcomer(club, "Ben")
    pages = [await open_page(person, f"table_{club.id}") for person in (ana, ben)]
    await quiet(club.host)
    before = from_bot(ana.private)

    for label in ("Join", "Add bot", "Start"):
        await pages[1].tap(label)
    results = await asyncio.gather(*(page.play_out() for page in pages))
    await pages[0].tap("Rematch")
    await pages[1].until(lambda screen: "A rematch is waiting" in str(screen))
    await pages[1].tap("Rematch")

    assert results[0]["result"]["title"].startswith("🏆")
    for page in pages:
        await page.until(lambda screen: screen["id"] != club.id and "hand" in screen)
    await quiet(club.host)
    assert (await figures(club))[0][0] == (await club.stats(ben)).games == 1
    assert (from_bot(ana.private), calls_to(telegram, ben)) == (before, [])


async def test_while_the_page_is_open_the_chat_is_left_alone_and_then_it_calls(
    club, open_page, telegram
):
    ana, ben = club.people
    page = await open_page(ben, f"table_{club.id}")
    before = len(calls_to(telegram, ben))

    await club.tap(ana, "3")
    await asyncio.sleep(30)
    assert page.button("Play 4")
    assert len(calls_to(telegram, ben)) == before

    seen = set(map(id, ben.private.messages))
    await page.close()

    call = await ben.private.until(lambda message: id(message) not in seen, timeout=2)
    assert call.text.startswith("Your turn")
    assert not call.silent


async def test_the_chat_takes_over_within_10_s_of_a_page_going_silent(club, open_page):
    ana, ben = club.people
    page = await open_page(ben, f"table_{club.id}")
    page.socket.is_stalled = True
    silent_at = monotonic()

    await ana.tap(ana.private, "3")
    await ben.private.until(move_buttons)

    assert monotonic() - silent_at < 10
    await asyncio.sleep(55)  # The clock did not run while only the silent page had the turn.
    assert (await club.table()).on_turn.user == ben.id


async def test_the_clock_runs_on_the_page_and_a_stand_in_can_be_sent_away(club, open_page):
    page = await open_page(club.people[0], f"table_{club.id}")
    assert page.screen["clock"]["of"] == 60

    await page.until(lambda _: page.button("I'm back") or page.button("Resume"), timeout=400)
    await page.tap("I'm back" if page.button("I'm back") else "Resume")

    assert (await club.table()).seats[0].presence == "here"


@pytest.mark.parametrize("how", ["a move", "/hand"])
async def test_somebody_who_goes_on_in_the_chat_gets_it_back_at_once(club, open_page, how):
    ana, ben = club.people
    hand = await club.hand(ana)
    page = await open_page(ana, f"table_{club.id}")

    if how == "/hand":
        hand = await club.ask(ana, "/hand", ana.private)
    await club.tap(ana, "3", hand)

    assert "Ben's turn" in hand.text
    await club.tap(ben, "4")
    await page.tap("Play 5")
    await quiet(club.host)
    assert "Your turn" in hand.text  # She is back on the page, so the hand is left alone.


async def test_a_move_that_is_sent_twice_is_made_once(club, open_page):
    page = await open_page(club.people[0], f"table_{club.id}")
    move = page.button("Play 3")["tap"]
    for _ in range(2):
        page.send({"tap": move, "id": "same"})

    late = await page.press(move)

    assert await club.cards(club.people[0]) == [3, 5]
    assert late["refused"]
    assert sum('"id":"same","text":"","refused":false' in text for text in page.received) == 2


async def test_another_tap_with_the_same_id_is_not_taken_for_a_repeat(club, open_page):
    ana, ben = [await open_page(person, f"table_{club.id}") for person in club.people]
    ana.send({"tap": ana.button("Play 3")["tap"], "id": "same"})
    await ben.tap("Draw")
    await ana.until(lambda _: ana.moves)

    ana.send({"tap": ana.button("Play 3")["tap"], "id": "same"})

    assert await ben.until(lambda screen: screen["seats"][0]["cards"] == 1)


async def test_a_page_that_waits_costs_no_redis_command(party, open_page, host):
    club = await party(2).open()
    await club.choose(club.people[0], "Time", "24 h")
    await club.deal()

    async def commands_in_ten_minutes():
        await asyncio.sleep(720)  # By then a page counts as unattended.
        before = host.connection.meter.spent
        await asyncio.sleep(600)
        return host.connection.meter.spent - before

    without = await commands_in_ten_minutes()
    pages = [await open_page(person, f"table_{club.id}") for person in club.people]

    assert await commands_in_ten_minutes() == without
    assert all(page.is_connected for page in pages)


async def test_the_menu_lists_waiting_games_first_and_plays_solo_with_tips(club, party, open_page):
    ana = club.people[0]
    other = party(1, title="The porch")
    other.group.join(ana)
    await other.open()
    await ana.tap(other.group, "Join")
    await club.host.store.change(lambda tx: reverse_tables(tx, ana))

    page = await open_page(ana)

    rows = page.screen["sections"][0]["rows"]
    assert [(row["label"], row["main"]) for row in rows] == [
        ("Friday club", True),
        ("The porch", False),
    ]
    await page.tap("Play now")
    await page.until(lambda _: page.moves)
    assert page.screen["tipAt"]
    assert "I would" in (await page.tap("💡 Hint"))["text"]
    sent = len(from_bot(ana.private))
    await page.play_out()
    await page.close()
    await asyncio.sleep(10)
    assert not any("wins" in message.text for message in from_bot(ana.private)[sent:])


async def reverse_tables(tx, person):
    (await tx.person(person.id)).tables.reverse()


async def test_somebody_who_never_started_the_bot_plays_and_is_called_in_the_group(
    party, open_page
):
    club = await party(1).open()
    zoe = newcomer(club, "Zoe", started=False)
    page = await open_page(zoe, f"table_{club.id}")
    await page.tap("Join")
    await (await club.deal()).rig((3, 5), (4, 6), turn=1)
    await page.until(lambda _: page.button("Play 4"))

    await page.close()

    assert await club.group.until(saying("Zoe, your turn!"), timeout=15)


async def test_a_large_lobby_leads_each_page_to_its_own_table(party, open_page):
    club = await party(*members(8)).open()
    pages = [await open_page(person, f"table_{club.id}") for person in club.people]

    await pages[0].tap("Start")

    own = {person: table.id for table in await tables_of(club) for person in table.people}
    assert len(set(own.values())) == 2
    for person, page in zip(club.people, pages, strict=True):
        assert (await page.until(lambda screen: "hand" in screen))["id"] == own[person]


async def test_a_page_gets_the_whole_state_after_a_restart(club, open_page, host):
    ana, ben = club.people
    page = await open_page(ben, f"table_{club.id}")
    await page.close()
    await host.restart()
    await club.tap(ana, "3")

    await page.connect(host)

    assert not (await page.tap("Play 4"))["refused"]
    _, table = await asyncio.gather(page.play_out(), club.play_out([ana]))
    assert table.ending is Ending.FINISHED


async def test_a_tap_on_a_hand_that_the_page_has_left_behind_brings_it_up_to_date(club, open_page):
    ana, ben = club.people
    hand = await club.hand(ana)
    page = await open_page(ana, f"table_{club.id}")
    await page.tap("Play 3")
    await club.tap(ben, "4")

    assert "moved on" in (await club.tap(ana, "3", hand)).text

    assert "You played" in (await club.tap(ana, "5", hand)).text


async def test_the_daily_deal_is_played_on_the_page_and_its_replay_waits_for_midnight(
    host, telegram, open_page
):
    ana = telegram.person("Ana")
    page = await open_page(ana, "games")
    await page.tap("Daily deal")
    await page.until(lambda screen: "hand" in screen)
    assert not page.button("💡 Hint")

    ended = await page.play_out()

    assert "Days in a row: 1" in str(ended["result"]["notes"])
    assert "hidden until midnight" in str((await open_page(ana, f"replay_{ended['id']}")).screen)
    again = await open_page(ana, "games")
    await again.tap("Daily deal")
    await again.until(lambda screen: "You have had today's deal" in str(screen))


@pytest.mark.settings(LAMA_PAUSE_SECONDS="0.1")
async def test_a_championship_leads_each_page_to_its_next_table_and_the_rest_watch_the_final(
    party, open_page
):
    club = await party(5).open()
    await club.people[0].press(club.lobby, f"plan:{club.id}:2:1")
    pages = [await open_page(person, f"table_{club.id}") for person in club.people]
    await pages[0].tap("Start")

    for _ in range(2):
        for page in pages:
            await page.until(lambda screen: "hand" in screen)
        await asyncio.gather(*(page.play_out() for page in pages))
    await asyncio.sleep(5)

    [out] = [page for page in pages if "hand" not in page.screen]
    await out.until(lambda screen: "Final of four" in screen.get("heading", ""))
    await out.show(out.screen["sections"][0]["rows"][0]["show"])
    await out.until(lambda screen: screen.get("me", 0) is None and "discards" in screen)
    assert ("hand" in out.screen, out.screen["buttons"]) == (False, [])
    await asyncio.gather(*(page.play_out() for page in pages if page is not out))
    assert await club.group.until(saying("is the champion"))


@pytest.mark.virtual_time
@pytest.mark.settings(LAMA_RATE_PRIVATE="60", LAMA_PAUSE_SECONDS="1.5")
async def test_an_hour_of_quick_play_and_browsing_is_never_refused(host, open_page, size):
    """A move every 0.7 s, and the list and the replay after each game."""
    page, rng = await open_page(host.telegram.person("Ana")), Random(1)
    hours = size(full=1, short=0.1)
    page.keeps_messages, end = False, monotonic() + hours * HOUR

    while monotonic() < end:
        assert not (await page.press("n:"))["refused"]
        id = (await page.until(lambda s: s["type"] == "table"))["target"].partition("_")[2]
        while "result" not in page.screen:
            data = page.choose(rng) if page.moves else page.button("Next round")["tap"]
            assert not (await page.press(data))["refused"]
            await asyncio.sleep(0.7)
        for kind in ("games", "replay", "games"):
            assert (await page.show(f"{kind}_{id}"))["type"] == kind
            await asyncio.sleep(1)

    assert host.connection.meter.spent < hours * PER_DAY
