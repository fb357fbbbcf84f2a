"""Who is shown what: launch data, links, bans, the quota and limits."""

import asyncio
import json
import subprocess
from urllib.parse import unquote

import pytest

from lama_bot.page import launch
from lama_bot.page.link import MESSAGES_A_SECOND, SEND_SECONDS
from lama_bot.page.sessions import MOST_A_PERSON, SWEEP_SECONDS
from lama_bot.sandbox import Sandbox
from lama_bot.sandbox.mini_apps import launch_data
from lama_bot.tables.model import DAY
from tests.support.club import members, newcomer, tables_of
from tests.support.owned import give_owner, hears
from tests.support.party import solo

pytestmark = pytest.mark.virtual_time
OPEN_AGAIN = {"type": "closed", "text": "Please close this page, and open it again from the chat."}


@pytest.fixture
async def club(party):
    return await (await party(2).deal()).rig((3, 3, 5), (4, 6))


def of_another_bot(telegram, ana):
    other = Sandbox(now=telegram.now)
    other.token = "1:another"
    return launch_data(other, ana)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda telegram, ana: "x",
        lambda telegram, ana: launch_data(telegram, ana).partition("&hash")[0],
        lambda telegram, ana: launch_data(telegram, ana)[:-1] + "é",
        lambda telegram, ana: launch_data(telegram, ana).replace(str(ana.id), str(ana.id + 1)),
        lambda telegram, ana: launch_data(telegram, ana) + "&start_param=table_1",
        lambda telegram, ana: "user=%7B%22id%22%3A1%7D&" + launch_data(telegram, ana),
        lambda telegram, ana: launch_data(telegram, ana, age=DAY + 5),
        of_another_bot,
    ],
    ids=["junk", "unsigned", "bad hash", "other user", "added", "doubled", "old", "another bot's"],
)
async def test_launch_data_that_proves_nothing_shows_nothing(club, open_page, telegram, spoil):
    ana = club.people[0]

    page = await open_page(ana, f"table_{club.id}", launch=spoil(telegram, ana))

    assert list(map(json.loads, page.received)) == [OPEN_AGAIN]


async def test_an_open_page_ends_when_its_launch_data_is_a_day_old(club, open_page, telegram):
    ana = club.people[0]
    page = await open_page(ana, launch=launch_data(telegram, ana, age=DAY - 30))

    assert await page.until(lambda screen: screen == OPEN_AGAIN, timeout=40)


async def test_launch_data_agrees_with_another_implementation(node_modules, telegram):
    zoe = telegram.person("Zoé & <co> 🦙+=", "fr")
    script = """
      import { sign, validate } from "@tma.js/init-data-node";
      const [token, ours] = process.argv.slice(1);
      validate(ours, token, { expiresIn: 0 });
      const user = { id: 7, first_name: "Zoé & <co> 🦙+=", language_code: "fr" };
      console.log(sign({ user, start_param: "table_1", signature: "s" }, token, new Date(5000000)));
    """
    command = [
        "node",
        "--input-type=module",
        "-e",
        script,
        telegram.token,
        launch_data(telegram, zoe),
    ]

    theirs = subprocess.check_output(command, cwd=node_modules, text=True).strip()  # noqa: ASYNC221

    user, start, _ = launch.read(theirs, telegram.token, now=5000)
    assert (user.id, user.name, user.language, start) == (7, zoe.name, "fr", "table_1")


async def test_a_member_watches_every_table_of_the_group_and_sees_no_hand(party, open_page):
    club = await party(*members(8)).deal()
    page = await open_page(newcomer(club, "Wes"), f"table_{club.id}")

    listed = (await page.show(f"games_{club.id}"))["sections"][0]["rows"]

    assert {row["show"] for row in listed} == {f"watch_{t.id}" for t in await tables_of(club)}
    for row in listed:
        screen = await page.show(row["show"])
        assert (len(screen["seats"]), screen["me"], "hand" in screen) == (4, None, False)


async def test_a_forwarded_link_shows_an_outsider_nothing(club, open_page, telegram, host):
    alone = await solo(host, club.people[0])
    page = await open_page(telegram.person("Eve"))
    turn = (await club.table()).turn

    for id in (club.id, alone.id):
        for target in ("table", "watch", "replay", "games"):
            await page.show(f"{target}_{id}")
        for data in (f"m:{id}:{turn}:3", f"take:{id}", f"j:{id}", f"h:{id}", f"r:{club.id}"):
            assert (await page.press(data))["refused"]

    assert not any("Ana" in text or "Friday" in text for text in page.received)


async def test_whoever_only_looked_at_a_friends_lobby_does_not_see_its_game(open_page, telegram):
    ana = await open_page(telegram.person("Ana"))
    await ana.tap("Invite")
    lobby = await ana.until(lambda screen: screen["type"] == "lobby")
    eve = await open_page(telegram.person("Eve"), lobby["target"])
    assert eve.button("Join")

    for label in ("Add bot", "Start"):
        await ana.tap(label)

    assert "has begun" in (await eve.until(lambda screen: screen["type"] == "notice"))["text"]
    assert not any('"type":"table"' in text for text in eve.received)


@pytest.mark.parametrize("data", ["f::1", "own::1:1:en", "p:{id}", "end:{id}:1:nothing", "junk"])
async def test_a_page_cannot_press_a_button_that_only_chats_have(club, open_page, data):
    page = await open_page(club.people[0], f"table_{club.id}")

    answer = await page.press(data.format(id=club.id))

    assert "I do not know that button" in answer["text"]


async def test_a_chat_cannot_send_what_only_a_page_may(club):
    ana = club.people[0]

    answer = await ana.press(await club.hand(ana), f"room:{club.id}:1")

    assert "I do not know that button" in answer.text


async def test_a_ban_reaches_a_page_that_is_open(host, party, open_page):
    owner = await give_owner(host)
    club = await (await party(2).deal()).rig((3, 3, 5), (4, 6))
    wes = newcomer(club, "Wes")
    page = await open_page(wes, f"table_{club.id}")

    await hears(host, owner, f"/ban {wes.id}")
    await club.tap(club.people[0], "3")

    assert "not opened this bot to you" in page.screen["text"]


async def test_a_stranger_needs_the_owners_approval_on_the_page_too(host, open_page, telegram):
    owner = await give_owner(host, LAMA_ACCESS="approved")
    page = await open_page(telegram.person("Zoe"))
    assert "This bot is private" in page.screen["text"]
    assert (await page.press("n:"))["refused"]

    await owner.tap(owner.private, "Allow")

    assert (await page.show("games"))["type"] == "games"


@pytest.mark.settings(LAMA_RATE_PRIVATE="60")
async def test_past_the_allowance_a_page_can_only_move(club, open_page):
    page = await open_page(club.people[0], f"table_{club.id}")

    answers = await asyncio.gather(*(page.press(f"b:{club.id}") for _ in range(100)))

    assert "Slow down" in answers[-1]["text"]
    assert not (await page.tap("Play 3"))["refused"]


async def test_a_persons_oldest_page_makes_room_for_a_new_one(club, open_page):
    pages = [await open_page(club.people[0]) for _ in range(MOST_A_PERSON + 1)]

    assert "too many windows" in (await pages[0].until(lambda s: s["type"] == "closed"))["text"]
    assert all(page.is_connected for page in pages[1:])


async def test_a_flood_of_messages_is_read_slowly_and_most_reactions_are_dropped(club, open_page):
    page, other = [await open_page(person, f"table_{club.id}") for person in club.people]

    for _ in range(1000):
        page.send({"react": 1})
        page.press("junk")
    await asyncio.sleep(5.5)

    assert sum('"answer"' in text for text in page.received) <= 4 * MESSAGES_A_SECOND
    assert sum('"type":"reaction"' in text for text in other.received) == 6


async def test_a_reader_who_takes_nothing_is_dropped_and_holds_nobody_up(club, open_page):
    ana, ben = [await open_page(person, f"table_{club.id}") for person in club.people]
    slow = await open_page(newcomer(club, "Wes"), f"table_{club.id}")
    slow.far_end.is_stalled = True

    await ana.tap("Play 3", timeout=0.1)
    await ben.tap("Play 4", timeout=0.1)

    await asyncio.sleep(SEND_SECONDS + SWEEP_SECONDS + 0.5)
    assert (slow.is_connected, ana.is_connected) == (False, True)


@pytest.mark.parametrize("junk", ["{", "[]", '{"tap": 7}', '{"tap": "' + "x" * 65 + '"}'])
async def test_a_message_that_no_page_sends_ends_the_connection(club, open_page, junk):
    page = await open_page(club.people[0])

    await page.socket.send(junk)

    await asyncio.wait_for(asyncio.gather(*page.tasks), 1)
    assert not page.is_connected


async def shared_replay(club, open_page):
    await club.play_out()
    own = await open_page(club.people[0], f"replay_{club.id}")
    return own.screen, unquote(own.button("Share")["url"]).partition("start=")[2].partition("&")[0]


async def test_a_shared_replay_shows_anybody_the_sharers_game(party, open_page, telegram):
    club = await party(2).deal()
    own, target = await shared_replay(club, open_page)
    eve = telegram.person("Eve")

    eve.follow(f"https://t.me/lama_bot?start={target}")
    button = (await eve.private.until(lambda m: m.button("Card table"))).button("Card table")
    page = await open_page(eve, button.web_app.partition("show=")[2])

    assert page.screen["frames"] == own["frames"]
    assert len(own["frames"]) == len((table := await club.table()).game.history) + table.game.round
    assert any("chances" in frame for frame in own["frames"])
    as_ben = target.replace("_0_", "_1_")
    assert (await page.show(as_ben))["type"] == "notice"


async def test_a_shared_replay_ends_with_its_sharers_erasure(party, open_page, telegram):
    club = await party(2).deal()
    ana = club.people[0]
    _, target = await shared_replay(club, open_page)

    await club.tap(ana, "Yes", await club.ask(ana, "/forgetme", ana.private))

    assert (await open_page(telegram.person("Eve"), target)).screen["type"] == "notice"


async def test_a_running_game_has_no_replay(club, open_page):
    page = await open_page(club.people[0], f"replay_{club.id}")

    assert "once the game is over" in page.screen["text"]
